import { fail, type SourceTable } from "../../table/index.ts";
import { columnNames, columnOfEntries } from "../cells/index.ts";
import { checkTableSize } from "../limits.ts";
import { lineAt } from "../lines.ts";
import { isComment, sampleRows } from "./sample.ts";
import type { Dialect } from "./split.ts";
import type { DelimitedTable } from "./table.ts";

export const VALUE_HEADING = /^(values?|val|amount|default)$/i;

/** The line of a heading such as `name,value`, or 0. Any other first line is a name and its value. */
export function recordHeaderLine(text: string, dialect: Dialect): number {
  const first = sampleRows(text, dialect).find((row) => !isComment(row));
  return first?.cells.slice(1).some((cell) => VALUE_HEADING.test(cell.value))
    ? lineAt(text, first.start)
    : 0;
}

export function valueColumnOf(lines: SourceTable): number {
  return Math.max(
    1,
    lines.columns.findIndex(({ name }) => VALUE_HEADING.test(name)),
  );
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
    rowsLocked: "The file holds one record.",
    warnings: lines.warnings.filter(({ column }) => column === undefined),
    entry: (_, column) => entry(column),
    rowText: () => JSON.stringify(names.map((_, line) => entry(line))),
  };
}
