import { type Entry, newId, pristine, type RowId, type SourceTable } from "../../table/index.ts";
import type { EditedTable } from "../format.ts";
import { valueColumnOf } from "./record.ts";
import type { DelimitedTable } from "./table.ts";
import { writeDelimited } from "./write.ts";

/** Writes the edits of a record's columns as edits of the lines that it was read from. */
export function writeRecord(
  list: DelimitedTable,
  record: SourceTable,
  { revision }: EditedTable,
): string {
  const [names, values] = [new Map<RowId, Entry>(), new Map<RowId, Entry>()];
  const rows = Int32Array.from(revision.columns, ({ id, name, entries }) => {
    const line = id < 0 ? newId() : id;
    if (name !== record.columns[id]?.name) names.set(line, name);
    if (entries.has(0)) values.set(line, entries.get(0));
    return line;
  });
  const saved = pristine(list.table);
  const entriesById = new Map([
    [0, names],
    [valueColumnOf(list.table), values],
  ]);
  const columns = saved.columns.map((column) => ({
    ...column,
    entries: entriesById.get(column.id) ?? column.entries,
  }));
  return writeDelimited(list, {
    revision: { ...saved, rows, columns },
    types: list.table.columns.map(({ type }) => type),
  });
}
