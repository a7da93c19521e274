import {
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { runSteps } from "../ui/steps.tsx";
import { type Contents, Grid } from "./store/grid.ts";
import { type Arrange, type Arrangement, inOrder } from "./view/arrangement.ts";
import { pivotFields } from "./view/pivot.ts";
import { orderRows } from "./view/row-order.ts";
import { rankTexts } from "./view/sort-and-filter.ts";
import { useColumns } from "./view/use-columns.ts";

/** A grid that lasts as long as its component, and is kept showing the contents as arranged. */
export function useGrid(contents: Contents, arrangement: Arrangement, arrangeNow: Arrange): Grid {
  const { pivot, columnOrder } = arrangement;
  const { fields, lines } = useMemo(() => {
    const pivoted = pivot && pivotFields(contents.fields, pivot);
    return typeof pivoted === "object" ? pivoted : { fields: contents.fields, lines: undefined };
  }, [contents, pivot]);
  const shown = useRef<Grid>(undefined);
  const arrange = useCallback<Arrange>(
    (change) => runSteps("Sort", arranging(shown.current, change, arrangeNow)),
    [arrangeNow],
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
  useImperativeHandle(shown, () => grid, [grid]);
  useLayoutEffect(() => grid.show(viewAfter(grid)), [grid, viewAfter]);
  return grid;
}

/** Sorting this many texts is short work. */
const FEW_ROWS = 30_000;

/** Ranks the texts of a long table in steps before it is sorted by them. */
function* arranging(grid: Grid | undefined, change: Parameters<Arrange>[0], arrange: Arrange) {
  if (grid && grid.view.table.rowCount > FEW_ROWS) {
    const { order, arrangement } = grid.view;
    const ids = new Set(change(arrangement).sorting?.map(({ id }) => id));
    for (const field of order.inputs.fields)
      if (ids.has(field.id) && field.values().others) yield* rankTexts(field);
  }
  arrange(change);
}
