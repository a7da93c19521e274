import { continueRuns, fillSeries, type Run } from "../../../core/project/gestures/fill.ts";
import { commit } from "../../state/history.ts";
import type { Grid } from "../grid.ts";
import { type Area, columnsIn, mainArea, rowsIn, selectionOf } from "../selection.ts";
import { editableColumns } from "./cells.ts";

/** With one row selected it copies from the row above, as Excel does. */
export function fillDown(grid: Grid): void {
  const { top, bottom } = mainArea(grid.selection);
  const fromAbove = () =>
    openColumns(grid).map((column) =>
      [top - 1, top].flatMap((row) => grid.cellAt({ row, column }) ?? []),
    );
  const runs = top === bottom ? fromAbove() : editableColumns(grid);
  commit("Fill down", (project) => continueRuns(project, runs));
}

/** Selects an area and what lies below it, down to a row. */
export function growDown(grid: Grid, { top, bottom, left, right }: Area, row: number): void {
  const reach = { row: Math.max(bottom, row), column: right };
  grid.select(selectionOf({ row: top, column: left }, reach), { row: reach.row });
}

/** Fills the selection from the area at its top. */
export function continueDown(grid: Grid, { top, bottom }: Area): void {
  commit("Fill down", (project) => continueRuns(project, editableColumns(grid), bottom - top + 1));
}

export function fillRight(grid: Grid): void {
  commit("Fill right", (project) => continueRuns(project, runsAcross(grid)));
}

/** A series runs down the selection, or across it where that is too short for one. */
export function fillBetweenEnds(grid: Grid, kind: "linear" | "geometric"): void {
  const runs = rowsIn(grid.selection).length > 2 ? editableColumns(grid) : runsAcross(grid);
  commit(`Fill a ${kind} series`, (project) => fillSeries(project, runs, kind));
}

function openColumns({ selection, view }: Grid): number[] {
  return columnsIn(selection).filter((column) => !view.columns[column]?.field.locked);
}

function runsAcross(grid: Grid): Run[] {
  const columns = openColumns(grid);
  return rowsIn(grid.selection).map((row) =>
    columns.flatMap((column) => grid.cellAt({ row, column }) ?? []),
  );
}
