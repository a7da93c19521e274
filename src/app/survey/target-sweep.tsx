import { useCallback } from "react";
import { sourcesOfQuantity } from "../../core/analysis/impact/quantity.ts";
import { usualSpan } from "../../core/analysis/sweep/sweep.ts";
import { targetName } from "../../core/analysis/targets/verdicts.ts";
import { freeColumns, numberCells, valueOf } from "../../core/analysis/variables/variable.ts";
import type { Project } from "../../core/project/state/project.ts";
import type { CellAddress, ColumnAddress } from "../../core/table/problem.ts";
import { navigate, useParameter } from "../state/address.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { WhenReady } from "../results/when-ready.tsx";
import { SubjectSweep } from "./subject-sweep.tsx";
import { SpanFields, SweptChoice, useSpan, useSweptCell } from "./sweep-controls.tsx";
import { useKnob } from "./use-knob.ts";
import styles from "./survey.module.css";

/** Any target against any cell behind it. */
export function TargetSweep({ project }: { readonly project: Project }) {
  const names = project.config.targets.map(targetName);
  const target = Math.max(0, names.indexOf(useParameter("target") ?? ""));
  const read = useCallback(
    (current: Project) =>
      freeColumns(current, sourcesOfQuantity(current, { target })).filter(
        (column) => numberCells(current, column).length > 0,
      ),
    [target],
  );
  const outcome = useOutcome(project, read);
  const columns = outcome.status === "ready" ? outcome.value : [];
  const cell =
    useSweptCell(project, columns) ?? (columns[0] && numberCells(project, columns[0])[0]);
  return (
    <>
      <div className={styles.choices}>
        <label>
          Target
          <Select
            value={names[target]!}
            options={[...new Set(names)].map((name) => ({ value: name, label: name }))}
            onChange={(name) => navigate({ target: name })}
          />
        </label>
      </div>
      <WhenReady outcome={outcome} subject="this sweep">
        {() =>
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
  const knob = useKnob(project, cell);
  const span = useSpan(usualSpan(knob), [valueOf(knob, knob.least), valueOf(knob, knob.most)]);
  const label = project.config.targets[target]?.value?.value ?? "";
  return (
    <>
      <div className={styles.choices}>
        <SweptChoice project={project} columns={columns} swept={cell} />
        <SpanFields span={span} />
      </div>
      <SubjectSweep
        key={JSON.stringify([target, cell])}
        project={project}
        subject={{ target }}
        label={label}
        cell={cell}
        span={span}
      />
    </>
  );
}
