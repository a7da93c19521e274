import type { Grid } from "../store/grid.ts";
import { mainArea } from "../store/selection.ts";
import type { Filter } from "../view/arrangement.ts";
import type { PlacedColumn } from "../view/use-columns.ts";
import { fittingWidth, isClipped, WIDEST, WIDEST_UNASKED } from "../view/widths.ts";

const ROWS_FITTED = 2000;
const ROWS_CHECKED = 100;

export function fitColumns(grid: Grid, columns: readonly PlacedColumn[]): void {
  resize(grid, columns, grid.view.order.rows.subarray(0, ROWS_FITTED), WIDEST);
}

function resize({ view }: Grid, columns: readonly PlacedColumn[], rows: Int32Array, most: number) {
  const widths = columns.map(({ field }) => [field.id, Math.min(most, fittingWidth(field, rows))]);
  view.arrange((now) => ({ columnSizing: { ...now.columnSizing, ...Object.fromEntries(widths) } }));
}

/** Returns a function that widens the selected columns to fit, unless the designer narrowed them. */
export function widener(grid: Grid): () => void {
  const { top, bottom, left, right } = mainArea(grid.selection);
  return () => {
    const { order, columns } = grid.view;
    const rows = order.rows.subarray(top, Math.min(bottom + 1, top + ROWS_CHECKED));
    const cramped = columns
      .slice(left, right + 1)
      .filter(
        ({ width, header }) => width < WIDEST_UNASKED && width >= header.column.columnDef.size!,
      )
      .filter(({ field, width }) => rows.some((row) => isClipped(field, row, width)));
    if (cramped.length > 0) resize(grid, cramped, rows, WIDEST_UNASKED);
  };
}

/** Freezes every column up to the last selected one. */
export function freezeColumns({ view, selection }: Grid): void {
  const start = view.columns.slice(0, mainArea(selection).right + 1).map(({ field }) => field.id);
  view.arrange(() => ({ columnPinning: { start, end: [] } }));
}

/** Replaces the filter of one column. One that asks nothing is taken away. */
export function setFilter({ view }: Grid, filter: Filter): void {
  view.arrange(({ filters }) => ({
    filters: [
      ...filters.filter(({ id }) => id !== filter.id),
      ...(filter.condition || filter.texts ? [filter] : []),
    ],
  }));
}
