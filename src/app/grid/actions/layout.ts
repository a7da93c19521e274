import type { Grid } from "../grid.ts";
import { mainArea } from "../selection.ts";
import type { Filter } from "../view/arrangement.ts";
import { fittingWidth, type Placed } from "../view/use-columns.ts";

const ROWS_FITTED = 2000;
const WIDEST = 600;

export function fitColumns({ view }: Grid, columns: readonly Placed[]): void {
  const rows = view.order.rows.subarray(0, ROWS_FITTED);
  const widths = columns.map(({ field }) => [
    field.id,
    Math.min(WIDEST, fittingWidth(field, rows)),
  ]);
  view.arrange((now) => ({ columnSizing: { ...now.columnSizing, ...Object.fromEntries(widths) } }));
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
