import {
  continueRuns,
  fillSeries,
  inSequenceOfSteps,
  setCellsInSteps,
  type Project,
  repeatFirst,
} from "../../../core/project/index.ts";
import type { Grid } from "../store/grid.ts";
import {
  areasOf,
  type CellPosition,
  type CellRange,
  columnsIn,
  lengthOfSpans,
  mainArea,
  rowSpans,
  selectionOver,
  sizeOf,
} from "../store/selection.ts";
import { commitEntries, editableRuns } from "./cells.ts";

/** Fills each area. One that is a single row or column copies from the one before, as in Excel. */
export function fillOnward(grid: Grid, along: keyof CellPosition): void {
  const [start, end] =
    along === "row" ? (["top", "bottom"] as const) : (["left", "right"] as const);
  const fills = areasOf(grid.selection)
    .sort((first, second) => first[start] - second[start])
    .map(
      (area) =>
        function* (now: Project) {
          const from = area[start] === area[end] ? Math.max(0, area[start] - 1) : area[start];
          const runs = yield* editableRuns(grid, along, selectionOver({ ...area, [start]: from }));
          return yield* setCellsInSteps(now, repeatFirst(now, runs));
        },
    );
  commitEntries(along === "row" ? "Fill down" : "Fill right", (now) =>
    inSequenceOfSteps(now, fills),
  );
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
  const { others } = grid.selection;
  commitEntries("Fill", function* (now) {
    const all = yield* editableRuns(grid, along);
    const [known] = yield* editableRuns(grid, along, { ...selectionOver(source), others });
    if (!known?.length) return [];
    const runs = all.map((run) => (isBackward ? run.toReversed() : run));
    return yield* setCellsInSteps(now, continueRuns(now, runs, known.length));
  });
}

/** A series runs down the selection, or across it where that is too short for one. */
export function seriesDirection({ selection }: Grid): keyof CellPosition | undefined {
  const spans = rowSpans(selection);
  if (lengthOfSpans(spans) > 2) return "row";
  return columnsIn(selection).length > 2 ? "column" : undefined;
}

export function fillBetweenEnds(grid: Grid, kind: "linear" | "geometric"): void {
  commitEntries(`Fill a ${kind} series`, function* (now) {
    const runs = yield* editableRuns(grid, seriesDirection(grid) ?? "row");
    return yield* setCellsInSteps(now, fillSeries(now, runs, kind));
  });
}
