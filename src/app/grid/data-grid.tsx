import { useCallback, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Table } from "../../core/table/index.ts";
import { GridBody } from "./body/grid-body.tsx";
import { selectionOf } from "./store/selection.ts";
import { useGrid } from "./use-grid.ts";
import { type Arrange, PLAIN_ARRANGEMENT } from "./view/arrangement.ts";
import { computedField } from "./view/field.ts";

interface DataGridProps {
  readonly table: Table;
  /** Names the grid for a screen reader. */
  readonly label: string;
  /** A row of the table, however the grid is sorted. */
  readonly selectedRow?: number | undefined;
  readonly onSelectRow?: (row: number) => void;
}

/** Any table, read-only. A click on a heading sorts. It fills a parent that is a flex column. */
export function DataGrid({ table, label, selectedRow, onSelectRow }: DataGridProps) {
  const contents = useMemo(
    () => ({ table, fields: table.columns.map((column) => computedField(column)) }),
    [table],
  );
  const [arrangement, setArrangement] = useState(PLAIN_ARRANGEMENT);
  const arrange = useCallback<Arrange>(
    (change) => setArrangement((now) => ({ ...now, ...change(now) })),
    [],
  );
  const grid = useGrid(contents, arrangement, arrange);

  useEffect(() => {
    const row = selectedRow === undefined ? -1 : grid.view.order.rows.indexOf(selectedRow);
    const { active } = grid.selection;
    if (row >= 0 && row !== active.row) grid.select(selectionOf({ ...active, row }), { row });
  }, [grid, selectedRow, contents, arrangement]);

  const report = useEffectEvent((row: number) => row !== selectedRow && onSelectRow?.(row));
  useEffect(
    () =>
      grid.store.subscribe(({ scrollTarget }, earlier) => {
        const isPicked = scrollTarget !== earlier.scrollTarget && !grid.spansAll("row");
        if (isPicked && grid.activeRow !== undefined) report(grid.activeRow);
      }),
    [grid],
  );
  return <GridBody grid={grid} label={label} marksRow={selectedRow} />;
}
