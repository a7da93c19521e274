import type { KeyboardEvent } from "react";
import { isBlank } from "../../../core/formula/index.ts";
import { valueAt } from "../../../core/table/index.ts";
import type { Grid } from "../store/grid.ts";
import {
  type CellPosition,
  isSamePosition,
  isSingle,
  nearestWithin,
  nextIn,
  selectionOf,
  withNextActive,
} from "../store/selection.ts";

export function goTo(
  grid: Grid,
  spot: CellPosition,
  scrollsToStart = spot.column < grid.selection.active.column,
): void {
  const active = nearestWithin(spot, grid.last);
  grid.select(selectionOf(active), { ...active, scrollsToStart });
}

export function extendTo(grid: Grid, spot: CellPosition): void {
  const { selection } = grid;
  const { row, column } = nearestWithin(spot, grid.last);
  grid.select({ ...selection, reach: spot }, row === selection.reach.row ? { column } : { row });
}

export function selectAll(grid: Grid): void {
  grid.select(selectionOf({ row: 0, column: 0 }, grid.last, grid.selection.active), {});
}

/** Widens the selection to whole rows, or to whole columns. */
export function selectWhole(grid: Grid, along: keyof CellPosition): void {
  const { anchor, reach, active } = grid.selection;
  grid.select(grid.whole(along, anchor, reach, active), {});
}

/** Where Ctrl and an arrow lead: to the end of a run of filled cells, or the start of the next. */
export function edgeFrom(grid: Grid, from: CellPosition, along: keyof CellPosition, step: number) {
  const { columns, order } = grid.view;
  const end = step > 0 ? grid.last[along] : 0;
  if (from[along] === end || order.rows.length === 0) return from;
  const isFilled = (position: number) => {
    const { field } = columns[along === "column" ? position : from.column]!;
    return !isBlank(valueAt(field.values(), order.rows[along === "row" ? position : from.row]!));
  };
  let position = from[along] + step;
  if (isFilled(from[along]) && isFilled(position)) {
    while (position !== end && isFilled(position + step)) position += step;
  } else while (position !== end && !isFilled(position)) position += step;
  return { ...from, [along]: position };
}

/** Enter and Tab. They go round within a selection, and Enter ends a run of Tabs as in Excel. */
export function advance(grid: Grid, along: keyof CellPosition, step: number): void {
  const { selection, last, tabbedFrom } = grid;
  const { active } = selection;
  if (!isSingle(selection)) return grid.select(withNextActive(selection, along, step));
  if (along === "row")
    return goTo(grid, { row: active.row + step, column: tabbedFrom ?? active.column });
  if (isAtEnd(grid, step)) return;
  const everything = { top: 0, left: 0, bottom: last.row, right: last.column };
  const next = nextIn(everything, active, along, step);
  goTo(grid, next);
  if (next.row === active.row) grid.tabbedFrom = tabbedFrom ?? active.column;
}

function isAtEnd({ selection: { active }, last }: Grid, step: number): boolean {
  const end = step > 0 ? last : { row: 0, column: 0 };
  return last.row < 0 || isSamePosition(active, end);
}

/** Tab leaves the grid from its first or last cell, and from any cell straight after Escape. */
export function leavesGrid(grid: Grid, { key, shiftKey }: KeyboardEvent): boolean {
  if (key !== "Tab") return false;
  return grid.canTabOut || (isSingle(grid.selection) && isAtEnd(grid, shiftKey ? -1 : 1));
}
