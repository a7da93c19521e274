import type { Catalog } from "../table/table.ts";
import { ErrorValue, type Value, valueText } from "../table/value.ts";
import { everyRow, valueAt, type Vector, vectorOf } from "../table/vector.ts";

/** Each row's key: a column's value, several joined by "/", or else the row's number from 1. */
export function keysOf(catalog: Catalog, table: string): Vector {
  const { key = [], rowCount = 0 } = catalog.shape(table) ?? {};
  const columns = key.map((column) => catalog.values(table, column));
  if (columns.length === 1) return columns[0]!;
  if (columns.length === 0)
    return { numbers: Float64Array.from(everyRow(rowCount), (row) => row + 1) };
  return vectorOf(
    Array.from(everyRow(rowCount), (row) =>
      columns.map((column) => valueText(valueAt(column, row))).join("/"),
    ),
  );
}

/** Lets the number 7 and the text "7" name the same row. Undefined for what names none. */
function comparable(value: Value): string | number | undefined {
  if (typeof value === "number") return value;
  if (value instanceof ErrorValue) return undefined;
  const text = valueText(value).trim();
  if (text === "") return undefined;
  return String(Number(text)) === text ? Number(text) : text;
}

const indexes = new WeakMap<Vector, Map<string | number, number>>();

/** The first row with that key, or -1. */
export function rowWithKey(keys: Vector, key: Value): number {
  let index = indexes.get(keys);
  if (!index) {
    index = new Map();
    for (let row = keys.numbers.length - 1; row >= 0; row--) {
      const known = comparable(valueAt(keys, row));
      if (known !== undefined) index.set(known, row);
    }
    indexes.set(keys, index);
  }
  return index.get(comparable(key) ?? NaN) ?? -1;
}

export function rowsWithKeys(keys: Vector, wanted: Vector): Int32Array {
  return everyRow(wanted.numbers.length).map((row) => rowWithKey(keys, valueAt(wanted, row)));
}

/** How a person knows a row: by its label, else by its key with any references spelt out. */
export function rowLabel(catalog: Catalog, table: string, row: number): string {
  const { key = [], label } = catalog.shape(table) ?? {};
  const labelled = label === undefined ? "" : valueText(valueAt(catalog.values(table, label), row));
  return (
    labelled ||
    key.map((column) => cellLabel(catalog, table, column, row)).join(" · ") ||
    String(row + 1)
  );
}

/** A cell as a person should see it: a key shows as the label of the row that it names. */
export function cellLabel(catalog: Catalog, table: string, column: string, row: number): string {
  const link = catalog.link(table, column);
  const target = link?.rows[row] ?? -1;
  if (link && target >= 0 && link.table !== table) return rowLabel(catalog, link.table, target);
  return valueText(valueAt(catalog.values(table, column), row));
}
