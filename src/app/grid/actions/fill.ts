import {
  continueRuns,
  type FillRun,
  fillSeries,
  repeatFirst,
} from "../../../core/project/index.ts";
import type { Grid } from "../store/grid.ts";
import {
  type CellPosition,
  type CellRange,
  mainArea,
  type Selection,
  selectionOf,
  sizeOf,
} from "../store/selection.ts";
import { commitEntries, editableRuns } from "./cells.ts";

/** With one row or column selected it copies from the one before, as Excel does. */
export function fillOnward(grid: Grid, along: keyof CellPosition): void {
  const { anchor, reach } = grid.selection;
  const selection: Selection =
    anchor[along] === reach[along]
      ? selectionOf({ ...anchor, [along]: Math.max(0, anchor[along] - 1) }, reach)
      : grid.selection;
  const label = along === "row" ? "Fill down" : "Fill right";
  commitEntries(grid, label, (now) => repeatFirst(now, editableRuns(grid, along, selection)));
}

/** Selects an area and what lies beyond it up to a cell, in the one direction that leads furthest. */
export function stretch(
  grid: Grid,
  { top, bottom, left, right }: CellRange,
  { row, column }: CellPosition,
): void {
  const isDown = Math.max(top - row, row - bottom) >= Math.max(left - column, column - right);
  const [from, to] = [
    { row: top, column: left },
    { row: bottom, column: right },
  ];
  const [along, end] = isDown ? (["row", row] as const) : (["column", column] as const);
  grid.select(
    selectionOf(
      { ...from, [along]: Math.min(from[along], end) },
      { ...to, [along]: Math.max(to[along], end) },
      from,
    ),
    { [along]: end },
  );
}

/** Fills a selection that was stretched from `source`. */
export function continueFrom(grid: Grid, source: CellRange): void {
  const area = mainArea(grid.selection);
  const along = sizeOf(area).row > sizeOf(source).row ? "row" : "column";
  const isBackward = area.top < source.top || area.left < source.left;
  const runs = editableRuns(grid, along).map((run): FillRun =>
    isBackward ? run.toReversed() : run,
  );
  const known = editableRuns(grid, along, {
    ...grid.selection,
    anchor: { row: source.top, column: source.left },
    reach: { row: source.bottom, column: source.right },
  })[0]?.length;
  if (known) commitEntries(grid, "Fill", (now) => continueRuns(now, runs, known));
}

/** A series runs down the selection, or across it where that is too short for one. */
export function fillBetweenEnds(grid: Grid, kind: "linear" | "geometric"): void {
  const runs = editableRuns(grid, sizeOf(mainArea(grid.selection)).row > 2 ? "row" : "column");
  commitEntries(grid, `Fill a ${kind} series`, (now) => fillSeries(now, runs, kind));
}
