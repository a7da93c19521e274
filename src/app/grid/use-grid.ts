import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { runSteps } from "../ui/steps.tsx";
import { type Contents, Grid, useGrids } from "./store/grid.ts";
import { type Arrange, type Arrangement, inOrder } from "./view/arrangement.ts";
import { type Field } from "./view/field.ts";
import { pivotFields } from "./view/pivot.ts";
import { orderRows } from "./view/row-order.ts";
import { rankValues, testValues } from "./view/sort-and-filter.ts";
import { useColumns } from "./view/use-columns.ts";

/** Sorting this many rows is short work. */
const FEW_ROWS = 30_000;

/** A grid that lasts as long as its component, and is kept showing the contents as arranged. */
export function useGrid(contents: Contents, arrangement: Arrangement, arrangeNow: Arrange): Grid {
  const { pivot, columnOrder } = arrangement;
  const { fields, lines } = useMemo(() => {
    const pivoted = pivot && pivotFields(contents.fields, pivot);
    return typeof pivoted === "object" ? pivoted : { fields: contents.fields, lines: undefined };
  }, [contents, pivot]);
  const isLong = contents.table.rowCount > FEW_ROWS;
  const arrange = useCallback<Arrange>(
    (change) => {
      if (!isLong) return arrangeNow(change);
      const wanted = change(arrangement);
      const label = wanted.filters && wanted.filters !== arrangement.filters ? "Filter" : "Sort";
      runSteps(
        label,
        afterPreparing(fields, wanted, () => arrangeNow(change)),
      );
    },
    [isLong, fields, arrangement, arrangeNow],
  );
  const ordered = useMemo(() => inOrder(fields, columnOrder), [fields, columnOrder]);
  const columns = useColumns(contents.table, ordered, arrangement, arrange);

  const viewAfter = useMemo(() => {
    const { table, revision } = contents;
    const inputs = { rowCount: table.rowCount, revision, fields, lines, arrangement };
    return (grid?: Grid) => {
      const order = orderRows(inputs, grid?.view.order, grid?.insertAt);
      return { ...contents, arrangement, arrange, columns, order };
    };
  }, [contents, fields, lines, columns, arrangement, arrange]);

  const [grid] = useState(() => new Grid(viewAfter()));
  useLayoutEffect(() => grid.show(viewAfter(grid)), [grid, viewAfter]);
  useEffect(() => () => queueMicrotask(() => forgetIfClosed(grid)), [grid]);
  return grid;
}

/** A closed grid would otherwise keep its whole table in memory until another took the focus. */
function forgetIfClosed(grid: Grid): void {
  if (!grid.input.current && useGrids.getState().focused === grid)
    useGrids.setState({ focused: undefined });
}

/** Ranks and tests the values of fields in steps, so that sorting and filtering are then short work. */
function* afterPreparing(
  fields: readonly Field[],
  { sorting = [], filters = [] }: Partial<Arrangement>,
  arrange: () => void,
) {
  for (const field of fields) {
    for (const filter of filters) if (filter.id === field.id) yield* testValues(field, filter);
    if (sorting.some(({ id }) => id === field.id)) yield* rankValues(field);
  }
  arrange();
}
