import {
  type Entry,
  fail,
  newId,
  type Revision,
  type RowId,
  type SourceTable,
} from "../../table/index.ts";
import { columnNames, columnOfEntries } from "../cells/index.ts";
import { checkTableSize } from "../limits.ts";
import { lineAt } from "../lines.ts";
import { unedited } from "../revised.ts";
import { rowLocks } from "../locks.ts";
import { VALUE_HEADING } from "./headings.ts";
import { isComment, sampleRows } from "./sample.ts";
import type { Dialect } from "./split.ts";
import type { DelimitedTable } from "./table.ts";
import { writeDelimited } from "./write.ts";

/** The line of a heading such as `name,value`, or 0. Any other first line is a name and its value. */
export function recordHeaderLine(text: string, dialect: Dialect): number {
  const first = sampleRows(text, dialect).find((row) => !isComment(row));
  const isHeading = first?.cells.slice(1).some((cell) => VALUE_HEADING.test(cell.value));
  return first && isHeading ? lineAt(text, first.start) : 0;
}

function valueColumnOf({ columns }: SourceTable): number {
  const named = columns.findIndex(({ name }) => VALUE_HEADING.test(name));
  return Math.max(1, named);
}

/** Turns a list of names and values on its side, so that each name is a column with its own type. */
export function asRecord({ table: lines, layout: { path }, decimal }: DelimitedTable): SourceTable {
  if (lines.columns.length < 2)
    fail({ file: path }, "each line needs a name and a value, but there is one column.");
  checkTableSize(path, 1, lines.rowCount);
  const valueColumn = valueColumnOf(lines);
  const noteColumn = lines.columns.findIndex(({ name }) =>
    /^(notes?|comments?|desc(ription)?)$/i.test(name),
  );
  const entry = (line: number) => lines.entry(line, valueColumn);
  const names = columnNames(
    Array.from({ length: lines.rowCount }, (_, line) => lines.entry(line, 0) ?? ""),
  );

  return {
    part: "",
    rowCount: 1,
    columns: names.map((name, line) => {
      const note = noteColumn < 0 ? undefined : lines.entry(line, noteColumn) || undefined;
      return columnOfEntries({ name, note }, [entry(line)], decimal);
    }),
    spelling: lines.spelling,
    locks: rowLocks("The file holds one record."),
    warnings: lines.warnings.filter(({ column }) => column === undefined),
    entry: (_, column) => entry(column),
    rowText: () => JSON.stringify(names.map((_, line) => entry(line))),
  };
}

/** Writes the edits of a record's columns as edits of the lines that it was read from. */
export function writeRecord(list: DelimitedTable, record: SourceTable, revision: Revision) {
  const [names, values] = [new Map<RowId, Entry>(), new Map<RowId, Entry>()];
  const rows = Int32Array.from(revision.columns, ({ id, name, entries }) => {
    const line = id < 0 ? newId() : id;
    if (name !== record.columns[id]?.name) names.set(line, name);
    if (entries.has(0)) values.set(line, entries.get(0));
    return line;
  });
  const { revision: saved, types } = unedited(list.table);
  const entriesById = { 0: names, [valueColumnOf(list.table)]: values };
  const columns = saved.columns.map((column) => ({
    ...column,
    entries: entriesById[column.id] ?? column.entries,
  }));
  return writeDelimited(list, { revision: { ...saved, rows, columns }, types });
}
