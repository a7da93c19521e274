import { fillFromFirst, fillSeries, type Run } from "../../../core/project/gestures/fill.ts";
import { commit } from "../../state/history.ts";
import type { Grid } from "../grid.ts";
import { columnsIn, mainArea, rowsIn } from "../selection.ts";
import { editableColumns } from "./cells.ts";

/** With one row selected it copies from the row above, as Excel does. */
export function fillDown(grid: Grid): void {
  const { top, bottom } = mainArea(grid.selection);
  const fromAbove = () =>
    openColumns(grid).map((column) =>
      [top - 1, top].flatMap((row) => grid.cellAt({ row, column }) ?? []),
    );
  const runs = top === bottom ? fromAbove() : editableColumns(grid);
  commit("Fill down", (project) => fillFromFirst(project, runs));
}

export function fillRight(grid: Grid): void {
  commit("Fill right", (project) => fillFromFirst(project, runsAcross(grid)));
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
