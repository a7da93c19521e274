import type { RowId } from "../table/edit.ts";
import { findNamed } from "../table/names.ts";
import type { Entry, SourceTable } from "../table/source.ts";
import { valueText } from "../table/value.ts";
import { valueAt } from "../table/vector.ts";
import { z } from "../table/zod.ts";

/** How a stored edit finds its row again: by its saved key, else by its text and occurrence. */
export const rowNameSchema = z.union([
  z.object({ key: z.array(z.tuple([z.string(), z.string()])) }),
  z.object({ text: z.string(), occurrence: z.int().min(0) }),
]);

export type RowName = z.infer<typeof rowNameSchema>;

const indexes = new WeakMap<SourceTable, Map<string, Map<string, RowId[]>>>();

function keyReader(source: SourceTable, key: readonly string[]) {
  const vectors = key.map((name) => {
    const column = findNamed(source.columns, name);
    return column?.values(column.type);
  });
  return (row: RowId) =>
    vectors.map((vector) => (vector ? valueText(valueAt(vector, row)).trim() : ""));
}

/** The saved rows, by their values in the key's columns or, with no key, by their text. */
function indexOf(source: SourceTable, key: readonly string[]): Map<string, RowId[]> {
  const known = indexes.get(source) ?? new Map<string, Map<string, RowId[]>>();
  let index = known.get(key.join("\0"));
  if (!index) {
    index = new Map();
    const readKey = keyReader(source, key);
    for (let row = 0; row < source.rowCount; row++) {
      const name = key.length > 0 ? readKey(row).join("\0") : source.rowText(row).trimEnd();
      if (index.has(name)) index.get(name)?.push(row);
      else index.set(name, [row]);
    }
    indexes.set(source, known.set(key.join("\0"), index));
  }
  return index;
}

export function nameRow(source: SourceTable, key: readonly string[], row: RowId): RowName {
  const values = keyReader(source, key)(row);
  if (key.length > 0 && indexOf(source, key).get(values.join("\0"))?.length === 1) {
    return { key: key.map((column, index) => [column, values[index]!]) };
  }
  const text = source.rowText(row).trimEnd();
  return { text, occurrence: indexOf(source, []).get(text)?.indexOf(row) ?? 0 };
}

/** Undefined unless exactly one row answers to the name. */
export function findRow(source: SourceTable, name: RowName): RowId | undefined {
  if ("text" in name) return indexOf(source, []).get(name.text)?.[name.occurrence];
  const matches = indexOf(
    source,
    name.key.map(([column]) => column),
  ).get(name.key.map(([, value]) => value).join("\0"));
  return matches?.length === 1 ? matches[0] : undefined;
}

/** The saved row that has the same key as these cells. */
export function findByCells(
  source: SourceTable,
  key: readonly string[],
  cells: readonly (readonly [string, Entry])[],
): RowId | undefined {
  if (key.length === 0) return undefined;
  const entries = new Map(cells);
  return findRow(source, { key: key.map((column) => [column, entries.get(column)?.trim() ?? ""]) });
}

export function rowNameText(name: RowName): string {
  return "text" in name
    ? name.text.replace(/\s+/g, " ").slice(0, 40)
    : name.key.map(([, value]) => value).join(" · ");
}
