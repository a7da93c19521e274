import { indexOf, rowsWithKeys } from "../../../core/formula/keys.ts";
import type { Revision } from "../../../core/table/revision.ts";
import type { Table } from "../../../core/table/table.ts";
import { valueAt } from "../../../core/table/vector.ts";

/** For a row of a table, its row in the saved one. Negative for a row that is new. */
export function savedRowFinder(
  table: Table,
  saved: Table,
  revision: Revision | undefined,
): (row: number) => number {
  if (revision) return (row) => revision.rows[row]!;
  const pairs = table.columns
    .filter(({ origin, name }) => origin === "axis" || (origin === "model" && name === "seed"))
    .flatMap(({ name, values }) => {
      const old = saved.columns.find((column) => column.name === name)?.values;
      return old ? [{ values, old }] : [];
    });
  return (row) => {
    const isInPlace = pairs.every(({ values, old }) => valueAt(values, row) === valueAt(old, row));
    if (isInPlace) return row < saved.rowCount ? row : -1;
    return (
      rowsWithKeys(pairs.map(({ values, old }) => [indexOf(old), valueAt(values, row)]))[0] ?? -1
    );
  };
}
