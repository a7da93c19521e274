import {
  cellNamedIn,
  freeColumns,
  numberCells,
  rowsInPlayFor,
  scaleOfCell,
  sourcesOfQuantity,
  targetName,
} from "../../core/analysis/index.ts";
import { type Project, validOrThrow } from "../../core/project/index.ts";
import type { CellAddress, ColumnAddress } from "../../core/table/index.ts";
import { WhenReady } from "../results/when-ready.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { optionsOf } from "../ui/options.ts";
import { QuantitySweep, useVariable } from "./quantity-sweep.tsx";
import { SpanFields, SweptChoice, useSpan } from "./sweep-controls.tsx";
import styles from "./survey.module.css";

/** The columns of numbers behind a target, and the cell in them that is asked for, or else the first. */
function cellsBehind(project: Project, target: number, asked: string) {
  const columns = freeColumns(project, sourcesOfQuantity(project, { target })).filter(
    (column) => numberCells(project, column).length > 0,
  );
  const targets = [validOrThrow(project.config.targets[target]!)];
  const cellAt = (text: string) =>
    cellNamedIn(project, text, columns, (table) => rowsInPlayFor(project, targets, table));
  const [first] = columns;
  return { columns, cell: cellAt(asked) ?? (first && cellAt(`${first.table}.${first.column}`)) };
}

/** Any target against any cell behind it. */
export function TargetSweep({ project }: { readonly project: Project }) {
  const names = project.config.targets.map(targetName);
  const target = Math.max(0, names.indexOf(useParameter("target") ?? ""));
  const outcome = useOutcome(project, cellsBehind, target, useParameter("sweep") ?? "");
  return (
    <>
      <div className={styles.choices}>
        <label>
          Target
          <Select
            value={names[target]!}
            options={optionsOf(new Set(names))}
            onChange={(name) => navigate({ target: name })}
          />
        </label>
      </div>
      <WhenReady outcome={outcome} subject="this sweep">
        {({ columns, cell }) =>
          cell ? (
            <CellSweep project={project} target={target} columns={columns} cell={cell} />
          ) : (
            <Message title="No column of numbers lies behind this target">
              <p>Choose another target to sweep.</p>
            </Message>
          )
        }
      </WhenReady>
    </>
  );
}

interface CellSweepProps {
  readonly project: Project;
  readonly target: number;
  readonly columns: readonly ColumnAddress[];
  readonly cell: CellAddress;
}

function CellSweep({ project, target, columns, cell }: CellSweepProps) {
  const span = useSpan(scaleOfCell(useVariable(project, cell)));
  const label = project.config.targets[target]?.value?.value ?? "";
  return (
    <>
      <div className={styles.choices}>
        <SweptChoice project={project} columns={columns} swept={cell} />
        <SpanFields span={span} />
      </div>
      <QuantitySweep
        key={JSON.stringify([target, cell])}
        project={project}
        quantity={{ target }}
        label={label}
        cell={cell}
        span={span}
      />
    </>
  );
}
