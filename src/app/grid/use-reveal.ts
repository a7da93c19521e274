import { useEffect } from "react";
import { useStore } from "zustand";
import { findNamed, foldName } from "../../core/table/index.ts";
import { finishReveal, type Revealed, useRevealed } from "../state/reveal.ts";
import { goTo } from "./actions/moves.ts";
import type { Grid } from "./store/grid.ts";
import { mainArea } from "./store/selection.ts";
import { UNFILTERED } from "./view/arrangement.ts";

/** Selects the place that is asked for, first clearing away whatever hides it. */
export function useReveal(grid: Grid): void {
  const { request } = useRevealed();
  const view = useStore(grid.store, (state) => state.view);
  useEffect(() => {
    if (request && answer(grid, request)) finishReveal();
  }, [grid, request, view]);
}

/** Says whether it is done. If it has rearranged the grid, it is asked again once that shows. */
function answer(grid: Grid, { place, rows }: Revealed): boolean {
  const { table, columns, order, arrangement, arrange } = grid.view;
  if (!("table" in place) || foldName(place.table) !== foldName(table.name)) return false;
  if (rows && rows.length > 0) {
    arrange(() => ({ only: Int32Array.from(rows).sort(), filters: [], pivot: undefined }));
    useRevealed.setState({ request: { place: { ...place, row: place.row ?? rows[0] } } });
    return false;
  }

  const known = order.inputs.fields.map(({ column }) => column);
  const wanted = findNamed([...table.columns, ...known], place.column ?? "");
  const { row } = place;
  const isThere = row !== undefined && row >= 0 && row < table.rowCount;
  const candidates = columns.flatMap(({ field }, column) =>
    field.column === wanted ? [column] : [],
  );
  const spots = (wanted ? candidates : [grid.selection.active.column]).map((column) => ({
    column,
    row: isThere
      ? order.rows.findIndex((line) => columns[column]?.field.sourceRow(line) === row)
      : 0,
  }));
  const spot = spots.find((candidate) => candidate.row >= 0);
  if (!spot) {
    const { pivot, filters, only, columnVisibility } = arrangement;
    if (spots.length > 0 && (filters.length > 0 || only)) arrange(() => UNFILTERED);
    else if (pivot) arrange(() => ({ pivot: undefined }));
    else if (Object.keys(columnVisibility).length > 0) arrange(() => ({ columnVisibility: {} }));
    else return true;
    return false;
  }

  const { top, left } = mainArea(grid.selection);
  if (wanted && !isThere) grid.select(grid.whole("row", spot));
  else if (isThere && !wanted) grid.select(grid.whole("column", spot, spot, spot));
  // An undone gesture starts at the corner of the range that it was made on, which stays selected.
  else if (isThere && spot.row === top && spot.column === left)
    grid.select({ ...grid.selection, active: spot });
  else if (isThere) goTo(grid, spot);
  // The find bar, and the Undo button that is pressed again and again, keep the focus.
  if (!document.activeElement?.closest("input, header")) grid.focus();
  return true;
}
