import { flushSync } from "react-dom";
import { nudger } from "../../../core/project/gestures/calculate.ts";
import { excessOf, setCells, storedValue } from "../../../core/project/gestures/cells.ts";
import type { CellAddress } from "../../../core/table/problem.ts";
import { commit, type Plan } from "../../state/history.ts";
import { notify } from "../../state/notices.ts";
import { currentProject } from "../../state/workspace.ts";
import type { Grid } from "../grid.ts";
import { columnsIn, rowsIn, rowSpans } from "../selection.ts";

/**
 * Commits and redraws, so that the caller can go on to select what it made. In a sorted view, new
 * rows show at `arrival`.
 */
export function commitNow(
  grid: Grid,
  label: string,
  plan: Plan,
  { arrival, gesture }: { arrival?: number; gesture?: unknown } = {},
): boolean {
  grid.arrival = arrival;
  const isDone = flushSync(() => commit(label, plan, gesture));
  grid.arrival = undefined;
  return isDone;
}

/** For each selected column that can be edited, its selected cells from top to bottom. */
export function editableColumns(grid: Grid): CellAddress[][] {
  const { selection, view, activeField } = grid;
  const open = columnsIn(selection).filter((column) => !view.columns[column]?.field.locked);
  if (open.length === 0 && activeField?.locked) notify(activeField.locked);
  const spans = open.flatMap((column) => rowSpans(selection, column));
  const excess = excessOf(spans.reduce((count, [top, bottom]) => count + bottom - top + 1, 0));
  if (excess) notify(excess, "error");
  return (excess ? [] : open).map((column) =>
    rowsIn(selection, column).flatMap((row) => grid.cellAt({ row, column }) ?? []),
  );
}

export function editableCells(grid: Grid): CellAddress[] {
  return editableColumns(grid).flat();
}

export function clearCells(grid: Grid, label = "Clear cells"): void {
  commit(label, (project) =>
    setCells(
      project,
      editableCells(grid).map((cell) => [cell, null]),
    ),
  );
}

/** Ticks every selected checkbox, or clears them if the active one is ticked. */
export function toggleCells(grid: Grid): void {
  const active = grid.cellAt(grid.selection.active);
  const truths = grid.view.table.columns.filter(({ type }) => type === "boolean");
  const cells = editableCells(grid).filter(({ column }) =>
    truths.some(({ name }) => name === column),
  );
  if (!active || cells.length === 0) return;
  commit(`Edit ${active.column}`, (project) => {
    const truth = storedValue(project, active) !== true;
    return setCells(
      project,
      cells.map((cell) => [cell, truth]),
    );
  });
}

/** Gives a way to put the selected numbers some steps from where they are now, as one undo step. */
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
