import { isBlank, isError } from "../../formula/index.ts";
import { indexOf } from "../../formula/index.ts";
import {
  type Catalog,
  columnShape,
  everyRow,
  labelFor,
  orUndefined,
  type Plain,
  type Value,
  valueAt,
  valueText,
  type Vector,
  vectorOf,
} from "../../table/index.ts";

/** Each row's key: a column's value, several joined by "/", or else the row's number from 1. */
export function keysOf(catalog: Catalog, table: string): Vector {
  const { key = [], rowCount = 0 } = catalog.shape(table) ?? {};
  const columns = key.map((column) => catalog.values(table, column));
  if (columns.length === 1) return columns[0]!;
  if (columns.length === 0) return { numbers: Float64Array.from(everyRow(rowCount, 1)) };
  const keyAt = (row: number) => columns.map((column) => valueText(valueAt(column, row))).join("/");
  return vectorOf(Array.from(everyRow(rowCount), keyAt));
}

/** For each wanted key, the first row that has it, or -1. */
export function rowsNamedBy(keys: Vector, wanted: Vector): Int32Array {
  const index = indexOf(keys);
  return everyRow(wanted.numbers.length).map((row) => index.rowOf(valueAt(wanted, row)));
}

/**
 * How a person knows a row: by its label, else by its key with any references spelt out. `passed`
 * has the tables that led here, since two may be keyed by references to each other.
 */
export function rowLabel(
  catalog: Catalog,
  table: string,
  row: number,
  passed: readonly string[] = [],
): string {
  const { key = [], label } = catalog.shape(table) ?? {};
  const labelled = label === undefined ? "" : valueText(valueAt(catalog.values(table, label), row));
  return (
    labelled ||
    key.map((column) => cellLabel(catalog, table, column, row, passed)).join(" · ") ||
    String(row + 1)
  );
}

/** A cell as a person should see it: a key shows as the label of the row that it names. */
export function cellLabel(
  catalog: Catalog,
  table: string,
  column: string,
  row: number,
  passed: readonly string[] = [],
): string {
  const link = catalog.link(table, column);
  const target = link?.rows[row] ?? -1;
  if (link && target >= 0 && link.table !== table && !passed.includes(link.table))
    return rowLabel(catalog, link.table, target, [...passed, table]);
  const value = valueAt(catalog.values(table, column), row);
  return labelFor(columnShape(catalog, table, column), value) ?? valueText(value);
}

/** The column of its file that is a table's whole key, if there is one. */
export function keyColumn({ catalog }: { readonly catalog: Catalog }, table: string) {
  const { key = [], columns = [] } = orUndefined(() => catalog.shape(table)) ?? {};
  const column = key.length === 1 ? columns.find(({ name }) => name === key[0]) : undefined;
  return column?.origin === "file" ? column : undefined;
}

/** Whether a value can name a row. */
export function isKey(value: Value): value is Plain {
  return !isBlank(value) && !isError(value);
}
