import { flushSync } from "react-dom";
import {
  assigning,
  type Assignments,
  setCellsInSteps,
  whyTooManyCells,
  nudger,
  type Project,
  setCells,
  storedValue,
  withKeysFollowed,
} from "../../../core/project/index.ts";
import {
  type CellAddress,
  type Edit,
  everyRow,
  finished,
  mapInSteps,
  type Plain,
  type Steps,
  withProgressRange,
} from "../../../core/table/index.ts";
import { commit, commitInSteps, type WrapCommit } from "../../state/history.ts";
import { currentProject, useWorkspace } from "../../state/workspace.ts";
import { notify } from "../../ui/notices.ts";
import type { Grid } from "../store/grid.ts";
import {
  type CellPosition,
  columnsIn,
  isSelected,
  lengthOfSpans,
  rowsIn,
  rowSpans,
} from "../store/selection.ts";
import { lockOn } from "../view/field.ts";

/**
 * Commits and redraws, so that the caller can go on to select what it made. In a sorted view, new
 * rows show at `insertAt`.
 */
export function redrawnAfter<Result>(grid: Grid, change: () => Result, insertAt?: number): Result {
  grid.insertAt = insertAt;
  const result = flushSync(change);
  grid.insertAt = undefined;
  return result;
}

/** Commits what is entered in cells, and says what that did to whatever uses a key among them. */
export function commitEntries(
  label: string,
  plan: (project: Project) => Steps<readonly Edit[]>,
  wrapCommit: WrapCommit = (change) => change(),
): boolean {
  const earlier = () => useWorkspace.getState().past.flatMap(({ edits }) => edits);
  let notes: readonly string[] = [];
  function* entering(project: Project) {
    const edits = yield* withProgressRange(0, 0.9, plan(project));
    const entered = yield* withProgressRange(0.9, 1, withKeysFollowed(project, edits, earlier));
    notes = entered.notes;
    return entered.edits;
  }
  return commitInSteps(label, entering, (change, edits) => {
    wrapCommit(change, edits);
    if (notes.length > 0) notify(notes.join("\n"), "info", "keys");
  });
}

/** As `commitEntries`, for a gesture that only sets cells. */
export function commitCells(
  label: string,
  assignmentsIn: (project: Project) => Assignments,
  wrapCommit?: WrapCommit,
): boolean {
  return commitEntries(label, (now) => setCellsInSteps(now, assignmentsIn(now)), wrapCommit);
}

/** The selected cells that can be edited, in runs that go down each column or across each row. */
export function* editableRuns(
  grid: Grid,
  along: keyof CellPosition,
  selection = grid.selection,
): Steps<CellAddress[][]> {
  const { view, activeField } = grid;
  const open = columnsIn(selection).filter((column) => !view.columns[column]?.field.locked);
  if (open.length === 0 && activeField?.locked) notify(activeField.locked);
  const spans = open.flatMap((column) => rowSpans(selection, column));
  const excess = whyTooManyCells(lengthOfSpans(spans));
  if (excess) notify(excess, "error");
  if (excess) return [];
  let isTold = false;
  const isOpen = ({ row, column }: CellPosition) => {
    const lock = lockOn(view.columns[column]!.field, view.order.rows[row]!);
    if (lock && !isTold) notify(`Read-only cells stay as they are. ${lock}`, "info", "read-only");
    isTold ||= lock !== undefined;
    return !lock;
  };
  const openCellAt = (row: number, column: number) => {
    const cell = grid.cellAt({ row, column });
    return cell && isOpen({ row, column }) ? cell : undefined;
  };
  if (along === "column") {
    const runOf = (row: number) =>
      open
        .filter((column) => isSelected(selection, { row, column }))
        .flatMap((column) => openCellAt(row, column) ?? []);
    return yield* withProgressRange(0, 0, mapInSteps(rowsIn(selection), runOf));
  }
  const runs = [];
  for (const column of open) {
    const parts = [];
    for (const [top, bottom] of rowSpans(selection, column)) {
      const cells = mapInSteps(everyRow(bottom - top + 1, top), (row) => openCellAt(row, column));
      parts.push(yield* withProgressRange(0, 0, cells));
    }
    runs.push(joined(parts));
  }
  return runs;
}

const joined = (runs: CellAddress[][]) => new Array<CellAddress>().concat(...runs);

export function editableCells(grid: Grid): CellAddress[] {
  return joined(finished(editableRuns(grid, "row")));
}

export function allSetTo(cells: readonly CellAddress[], value: Plain): Assignments {
  return assigning([cells], () => (cell) => [cell, value]);
}

export function clearCells(grid: Grid, label = "Clear cells"): void {
  commitEntries(label, function* (now) {
    const cells = joined(yield* editableRuns(grid, "row"));
    return yield* setCellsInSteps(now, allSetTo(cells, null));
  });
}

/** Ticks every selected checkbox, or clears them if the active one is ticked. */
export function toggleCells(grid: Grid): void {
  const active = grid.cellAt(grid.selection.active);
  const truths = grid.view.table.columns.filter(({ type }) => type === "boolean");
  const cells = editableCells(grid).filter(({ column }) =>
    truths.some(({ name }) => name === column),
  );
  if (!active || cells.length === 0) return;
  commitCells(`Edit ${active.column}`, (now) => allSetTo(cells, storedValue(now, active) !== true));
}

/** Returns a function that offsets the selected numbers by some steps, all as one undo step. */
export function startScrub(grid: Grid, gesture: unknown = {}): (steps: number) => void {
  const valuesAt = nudger(currentProject(), editableCells(grid));
  let reached = 0;
  return (steps) => {
    if (steps === reached) return;
    reached = steps;
    const label = `Scrub ${grid.activeField?.column.name}`;
    commit(label, (project) => setCells(project, valuesAt(steps)), gesture);
  };
}
