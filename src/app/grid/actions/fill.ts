import { continueRuns, fillSeries, repeatFirst } from "../../../core/project/index.ts";
import type { Grid } from "../store/grid.ts";
import {
  type CellPosition,
  type CellRange,
  mainArea,
  selectionOf,
  selectionOver,
  sizeOf,
} from "../store/selection.ts";
import { commitEntries, editableRuns } from "./cells.ts";

/** With one row or column selected it copies from the one before, as Excel does. */
export function fillOnward(grid: Grid, along: keyof CellPosition): void {
  const { anchor, reach } = grid.selection;
  const selection =
    anchor[along] === reach[along]
      ? selectionOf({ ...anchor, [along]: Math.max(0, anchor[along] - 1) }, reach)
      : grid.selection;
  const label = along === "row" ? "Fill down" : "Fill right";
  commitEntries(grid, label, (now) => repeatFirst(now, editableRuns(grid, along, selection)));
}

/** Selects an area and what lies beyond it up to a cell, in the one direction that leads furthest. */
export function stretch(grid: Grid, area: CellRange, { row, column }: CellPosition): void {
  const { top, bottom, left, right } = area;
  const isDown = Math.max(top - row, row - bottom) >= Math.max(left - column, column - right);
  const stretched = isDown
    ? { ...area, top: Math.min(top, row), bottom: Math.max(bottom, row) }
    : { ...area, left: Math.min(left, column), right: Math.max(right, column) };
  grid.select(selectionOver(stretched, { row: top, column: left }), isDown ? { row } : { column });
}

/** Fills a selection that was stretched from `source`. */
export function continueFrom(grid: Grid, source: CellRange): void {
  const area = mainArea(grid.selection);
  const along = sizeOf(area).row > sizeOf(source).row ? "row" : "column";
  const isBackward = area.top < source.top || area.left < source.left;
  const runs = editableRuns(grid, along).map((run) => (isBackward ? run.toReversed() : run));
  const { others } = grid.selection;
  const known = editableRuns(grid, along, { ...selectionOver(source), others })[0]?.length;
  if (known) commitEntries(grid, "Fill", (now) => continueRuns(now, runs, known));
}

/** A series runs down the selection, or across it where that is too short for one. */
export function fillBetweenEnds(grid: Grid, kind: "linear" | "geometric"): void {
  const runs = editableRuns(grid, sizeOf(mainArea(grid.selection)).row > 2 ? "row" : "column");
  commitEntries(grid, `Fill a ${kind} series`, (now) => fillSeries(now, runs, kind));
}
