import { useEffectEvent, useLayoutEffect, useMemo } from "react";
import { useStore } from "zustand";
import { everyRow } from "../../../core/table/index.ts";
import type { Grid, ScrollTarget } from "../store/grid.ts";
import type { CellPosition } from "../store/selection.ts";
import type { PlacedColumn } from "../view/use-columns.ts";
import { useViewport } from "./use-viewport.ts";

export const ROW_HEIGHT = 26;
export const HEADER_HEIGHT = 36;
/** Browsers cap an element's height. Past this many rows, scrolling by one passes several. */
const MAX_SLOTS = 500_000;
/** A table this small is drawn whole, so that all of it is there for a screen reader. */
const CELLS_DRAWN_WHOLE = 600;
/** Columns are unfrozen if they would leave fewer pixels than this for the scrolling ones. */
const LEAST_SCROLLING_WIDTH = 120;

/** A column that is drawn. */
export interface Drawn extends PlacedColumn {
  readonly index: number;
  /** Its distance from the grid's left edge, if it is frozen. */
  readonly stuckAt: number | undefined;
  readonly isLastFrozen: boolean;
}

function rowsWithin(height = 0): number {
  return Math.max(1, Math.floor((height - HEADER_HEIGHT) / ROW_HEIGHT));
}

/** The cell a screenful to the left or right of one. */
export function pageAcross({ view, scroller }: Grid, from: CellPosition, step: 1 | -1) {
  const frozen = view.columns.findLast(({ header }) => header.column.getIsPinned());
  const room = (scroller.current?.clientWidth ?? 0) - (frozen ? frozen.left + frozen.width : 0);
  const goal =
    (view.columns[from.column]?.left ?? 0) + step * Math.max(room, LEAST_SCROLLING_WIDTH);
  const column = view.columns.findLastIndex(({ left }) => left <= goal);
  return { ...from, column: column === from.column ? column + step : column };
}

export function rowsPerPage({ scroller }: Grid): number {
  return rowsWithin(scroller.current?.clientHeight);
}

/** Works out which rows and columns are in view, and scrolls to those that the grid seeks. */
export function useWindow(grid: Grid) {
  const { columns, order, table } = useStore(grid.store, (state) => state.view);
  const scrollTarget = useStore(grid.store, (state) => state.scrollTarget);

  const count = order.rows.length;
  const slots = Math.min(count, MAX_SLOTS);
  const gutter = Math.max(32, String(table.rowCount).length * 7 + 14);
  const isSmall = count * columns.length <= CELLS_DRAWN_WHOLE && columns.length <= 60;
  const [spareRows, spareColumns] = isSmall ? [count, columns.length] : [2, 1];
  const last = columns.at(-1);
  const fullWidth = gutter + (last ? last.left + last.width : 0);
  const columnAt = (x: number) => columns.findLastIndex(({ left }) => gutter + left <= x);
  const shown = useViewport(grid.scroller, ({ left, top, width, height }) => ({
    topSlot: Math.max(0, Math.min(slots - 1, Math.floor(top / ROW_HEIGHT))),
    leftColumn: columnAt(left),
    rightColumn: columnAt(left + width),
    hasMore: width > 0 && left + width < fullWidth - 2,
    width,
    height,
  }));

  const room = shown.width - LEAST_SCROLLING_WIDTH - gutter;
  const loose = columns.findIndex(
    ({ header, left, width }) => !header.column.getIsPinned() || left + width > room,
  );
  const frozen = loose < 0 ? columns.length : loose;
  const frozenWidth = gutter + (columns[frozen]?.left ?? 0);
  const from = Math.max(frozen, shown.leftColumn - spareColumns);
  const to = Math.min(columns.length - 1, shown.rightColumn + spareColumns);
  const drawn = useMemo(
    () =>
      [...everyRow(frozen), ...everyRow(to + 1).subarray(from)].map((index): Drawn => {
        const placed = columns[index]!;
        const stuckAt = index < frozen ? gutter + placed.left : undefined;
        return { ...placed, index, stuckAt, isLastFrozen: index === frozen - 1 };
      }),
    [columns, frozen, from, to, gutter],
  );

  const firstSlot = Math.max(0, shown.topSlot - spareRows);
  const endSlot = Math.min(slots, shown.topSlot + rowsWithin(shown.height) + 2 + spareRows);
  const lastTop = Math.max(1, slots - rowsWithin(shown.height) - 3);
  const passedAt = (slot: number) => Math.round(Math.min(1, slot / lastTop) * (count - slots));
  const passed = passedAt(shown.topSlot);

  function scrollTo({ row, column, scrollsToStart }: ScrollTarget): void {
    const scroller = grid.scroller.current;
    if (!scroller) return;
    const placed = column === undefined || column < frozen ? undefined : columns[column];
    if (placed) {
      const start = gutter + placed.left;
      const least = start + placed.width - scroller.clientWidth;
      scroller.scroll({
        left: Math.min(start - frozenWidth, Math.max(least, scroller.scrollLeft)),
      });
    } else if (scrollsToStart) scroller.scroll({ left: 0 });
    if (row === undefined) return;
    const start = (row - passedAt(Math.floor(scroller.scrollTop / ROW_HEIGHT))) * ROW_HEIGHT;
    const least = start + ROW_HEIGHT + HEADER_HEIGHT - scroller.clientHeight;
    if (scroller.scrollTop >= least && scroller.scrollTop <= start) return;
    const middle = ((row - rowsPerPage(grid) / 2) * lastTop) / (lastTop + count - slots);
    const top =
      count > slots
        ? Math.ceil(middle) * ROW_HEIGHT
        : Math.min(start, Math.max(least, scroller.scrollTop));
    scroller.scroll({ top });
  }
  const seek = useEffectEvent(scrollTo);
  // An edit draws twice. Waiting for both has the page laid out once.
  useLayoutEffect(() => queueMicrotask(() => seek(scrollTarget)), [scrollTarget, grid]);

  /** The cell at a point of the page, or the nearest one if the point is outside the grid. */
  function spotAt({ clientX, clientY }: { clientX: number; clientY: number }): CellPosition {
    const scroller = grid.scroller.current;
    const { left = 0, top = 0 } = scroller?.getBoundingClientRect() ?? {};
    const { scrollLeft = 0, scrollTop = 0 } = scroller ?? {};
    const x = clientX - left + (clientX - left < frozenWidth && clientX > left ? 0 : scrollLeft);
    const slot = Math.floor((clientY - top - HEADER_HEIGHT + scrollTop) / ROW_HEIGHT);
    return {
      row: Math.max(0, Math.min(count - 1, slot + passedAt(Math.floor(scrollTop / ROW_HEIGHT)))),
      column: Math.max(0, columnAt(x)),
    };
  }

  const widths = drawn.map(({ width }) => `${width}px`);
  const gap = Math.max(0, gutter + (columns[from]?.left ?? 0) - frozenWidth);
  return {
    drawn,
    frozen,
    spotAt,
    /** The first row to draw, by its place on screen. */
    first: firstSlot + passed,
    count: endSlot - firstSlot,
    top: firstSlot * ROW_HEIGHT,
    height: slots * ROW_HEIGHT,
    width: fullWidth,
    /** Whether columns lie beyond the right edge. */
    hasMore: shown.hasMore,
    template: [`${gutter}px`, ...widths.toSpliced(frozen, 0, `${gap}px`)].join(" "),
  };
}
