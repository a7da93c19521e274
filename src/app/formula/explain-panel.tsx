import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import {
  explainCell,
  explainFormula,
  type Explanation,
  type Filled,
  isError,
  writeLiteral,
} from "../../core/formula/index.ts";
import {
  atPlace,
  cellLabel,
  peek,
  type Project,
  rowLabel,
  samePlace,
} from "../../core/project/index.ts";
import {
  type CellAddress,
  fail,
  findNamed,
  getOrMake,
  type Value,
} from "../../core/table/index.ts";
import { countOf, formatIn, formatNumber } from "../../core/text/index.ts";
import { WhenReady } from "../results/when-ready.tsx";
import { useProposedProject } from "../state/proposal.ts";
import { ShownSide, useRevealShown } from "../state/reveal.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useDeferredProject, useProject } from "../state/workspace.ts";
import { LinkButton } from "../ui/button.tsx";
import { sentence, showValue } from "./field/show-value.ts";
import styles from "./explain-panel.module.css";

/** A computed or driven cell's formula with its values filled in, as a tree down to the files. */
export function ExplainPanel({ cell }: { readonly cell: CellAddress }) {
  const [own, deferred, proposed] = [useProject(), useDeferredProject(), useProposedProject()];
  const place = proposed && peek(() => samePlace(own, proposed, cell).place);
  if (place && place.row === undefined) return <p>The proposal does not have this row.</p>;
  return (
    <ShownSide value="preview">
      <Explained project={proposed ?? deferred} {...cell} {...place} />
    </ShownSide>
  );
}

function explain({ catalog }: Project, table: string, row: number, column: string): Explanation {
  const shape = catalog.shape(table);
  const found = shape && row < shape.rowCount ? findNamed(shape.columns, column) : undefined;
  const cell = { table, row, column: found?.name ?? fail({ table }, "this cell is gone.") };
  const driven = found?.driven;
  if (driven === undefined) return explainCell(cell, catalog);
  const label = `${cell.column} by its formula`;
  return { ...atPlace(cell, () => explainFormula(driven, cell, catalog)), label };
}

const createToggles = () => new Map<string, Toggles>();

/** Kept for each column, so that following a link and coming back finds the tree as it was. */
function togglesOf({ runtime }: Project, ...column: string[]): Toggles {
  return getOrMake(runtime.shared(createToggles), JSON.stringify(column), () => new Map());
}

function Explained({ project, table, row, column }: CellAddress & { readonly project: Project }) {
  const outcome = useOutcome(project, explain, table, row, column);
  return (
    <section className={styles.panel} aria-label="Explanation">
      <WhenReady outcome={outcome} subject="how this value is made">
        {(root) => (
          <ExplanationTree
            key={`${table} ${column}`}
            toggles={togglesOf(project, table, column)}
            {...{ project, root, table, row }}
          />
        )}
      </WhenReady>
    </section>
  );
}

/** A value and how it is made. Each part opens in turn, and links to its cell. */
export function ExplanationTree({ root, ...scope }: TreeScope & { readonly root: Explanation }) {
  return (
    <ul>
      <Branch node={root} scope={scope} path="" depth={0} startsOpen />
    </ul>
  );
}

/** The way to an error may lead through thousands of columns. It opens by itself only this far. */
const MAX_OPENED_DEPTH = 20;

/** Whether each branch that the designer has opened or closed is open, by its path. */
type Toggles = Map<string, boolean>;

interface TreeScope {
  readonly project: Project;
  readonly toggles?: Toggles;
  /** The row that is being explained, whose own cells need no long address. */
  readonly table?: string;
  readonly row?: number;
}

interface BranchProps {
  readonly node: Explanation;
  readonly scope: TreeScope;
  readonly path: string;
  readonly depth: number;
  readonly startsOpen: boolean;
}

function Branch({ startsOpen, ...branch }: BranchProps) {
  const { node, scope, path } = branch;
  const reveal = useRevealShown();
  const [toggled, setToggled] = useState(scope.toggles?.get(path));
  const isOpen = node.open !== undefined && (toggled ?? startsOpen);
  const { label, value, cell, isUnused } = node;
  const { catalog } = scope.project;
  const place = cell ?? node.row;
  const unit = cell && findNamed(catalog.shape(cell.table)?.columns ?? [], cell.column)?.unit;
  const named = cell && typeof value !== "object" && catalog.link(cell.table, cell.column);
  return (
    <li>
      <div className={styles.line} data-unused={isUnused}>
        {node.open ? (
          <button
            type="button"
            className={styles.toggle}
            aria-label={`How ${label} is made`}
            aria-expanded={isOpen}
            onClick={() => {
              scope.toggles?.set(path, !isOpen);
              setToggled(!isOpen);
            }}
          >
            <ChevronRight aria-hidden />
          </button>
        ) : (
          <span className={styles.toggle} />
        )}
        <code title={label}>{label}</code>
        <span className={clsx(styles.value, isError(value) && styles.error)}>
          = {named ? cellLabel(catalog, cell.table, cell.column, cell.row) : showValue(value)}
        </span>
        {unit && typeof value === "number" && (
          <span className={styles.aside}>{formatIn(unit) ? formatNumber(value, unit) : unit}</span>
        )}
        {isUnused && <span className={styles.aside}>not used here</span>}
        {place && (
          <LinkButton
            className={styles.place}
            title="Go to this cell"
            onClick={() => reveal(place)}
          >
            {place.table === scope.table && place.row === scope.row
              ? "this row"
              : `${place.table} › ${peek(() => rowLabel(catalog, place.table, place.row)) ?? place.row + 1}`}
          </LinkButton>
        )}
      </div>
      {isOpen ? <Inside {...branch} /> : !node.open && <Cause value={value} />}
    </li>
  );
}

function Inside({ node, scope, path, depth }: Omit<BranchProps, "startsOpen">) {
  const { formulas, parts, unlisted } = node.open!();
  // The way to an error opens by itself, and its cause is told where it begins.
  const failingPart =
    depth < MAX_OPENED_DEPTH &&
    isError(node.value) &&
    parts.find((part) => isError(part.value) && !part.isUnused);
  return (
    <div className={styles.parts}>
      {formulas.length > 0 && (
        <div className={styles.working}>
          {formulas.map((pieces, index) => (
            <Formula key={index} pieces={pieces} label={node.label} />
          ))}
        </div>
      )}
      {!failingPart && <Cause value={node.value} />}
      <ul>
        {parts.map((part, index) => (
          <Branch
            key={`${index} ${part.label}`}
            node={part}
            scope={scope}
            path={`${path}/${index} ${part.label}`}
            depth={depth + 1}
            startsOpen={part === failingPart}
          />
        ))}
      </ul>
      {unlisted > 0 && (
        <p className={clsx(styles.note, styles.aside)}>and {countOf(unlisted, "more row")}</p>
      )}
    </div>
  );
}

function Cause({ value }: { readonly value: Value }) {
  const reveal = useRevealShown();
  if (!isError(value)) return null;
  const { cause, cell } = value;
  return (
    <p className={clsx(styles.note, styles.error)}>
      {sentence(cause)}{" "}
      {cell && <LinkButton onClick={() => reveal(cell)}>Go to the cause</LinkButton>}
    </p>
  );
}

/** As it is written, unless the line above says that, and again with its values. */
function Formula({ pieces, label }: { readonly pieces: Filled; readonly label: string }) {
  const written = pieces.map((piece) => (typeof piece === "string" ? piece : piece.text)).join("");
  if (pieces.every((piece) => typeof piece === "string")) return <code>{written}</code>;
  return (
    <>
      {written !== label && <code className={styles.written}>{written}</code>}
      <code>
        {pieces.map((piece, index) =>
          typeof piece === "string" ? (
            piece
          ) : (
            <b key={index} title={piece.text}>
              {piece.value && typeof piece.value === "string"
                ? writeLiteral(piece.value)
                : showValue(piece.value)}
            </b>
          ),
        )}
      </code>
    </>
  );
}
