import { peek } from "../../../core/project/index.ts";
import { ErrorValue, type Place, valueAt } from "../../../core/table/index.ts";
import type { Grid } from "../store/grid.ts";

/** The row that the active cell refers to, or the cell at the root of its error. */
export function referencedPlace(grid: Grid): Place | undefined {
  const [cell, column] = [grid.cellAt(grid.selection.active), grid.activeField?.column];
  if (!cell || !column) return undefined;
  const value = valueAt(column.values, cell.row);
  if (value instanceof ErrorValue) return value.cell;
  const link = peek(() => grid.view.project?.catalog.link(cell.table, cell.column));
  const row = link?.rows[cell.row] ?? -1;
  return link && row >= 0 ? { table: link.table, row } : undefined;
}
