import { inQuotes } from "../formats/index.ts";
import type { Project } from "../project/index.ts";
import type { Column, Plain, Table } from "../table/index.ts";
import { nestingOf } from "./nesting.ts";
import { readerOf } from "./output/index.ts";
import { type RecordNotation, recordWriter } from "./records.ts";

/** Text that a spreadsheet would run. A negative integer too big for a number is text, but safe. */
const RUNS_AS_FORMULA = /^(?!-\d+$)(?=\s*[=+\-@]|[\t\r])/;
/** Set to split at semicolons or tabs, a spreadsheet ignores our quotes and starts a cell there. */
const RUNS_WHEN_SPLIT = /(?<=[;\t\r\n])(?![ "]*-[\d.]+(?:;|$))(?=[ "]*[=+\-@])/g;
const NEEDS_QUOTES = /[",;\t\r\n\uFEFF]|^ | $/;

/** A report is for a person to read, and anything else is for the game to load. */
export function* csvText(table: Table, isReport: boolean): Generator<string> {
  const { columns, rowCount } = table;
  const read = readerOf(table, isReport);
  // Excel takes a file without the byte order mark to be in the system's old encoding.
  const isForeign = (text: unknown) => typeof text === "string" && /\P{ASCII}/u.test(text);
  const hasForeign = ({ name, values }: Column) =>
    isForeign(name) || values.others?.some(isForeign);
  if (isReport && columns.some(hasForeign)) yield "\uFEFF";
  // Alone on its line, a blank would pass for no row at all.
  const lineOf = (cells: readonly Plain[]) =>
    `${cells.map((cell) => csvCell(cell, isReport)).join(",") || '""'}\n`;
  yield lineOf(columns.map(({ name }) => name));
  for (let row = 0; row < rowCount; row++) yield lineOf(columns.map((column) => read(column, row)));
}

function csvCell(value: Plain, isReport: boolean): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = isReport ? value.replace(RUNS_AS_FORMULA, "'").replace(RUNS_WHEN_SPLIT, "'") : value;
  return text !== value || NEEDS_QUOTES.test(text) ? inQuotes(text) : text;
}

const JSON_NOTATION: RecordNotation = {
  literal: (value) => (typeof value === "string" ? JSON.stringify(value) : String(value)),
  key: (name) => `${JSON.stringify(name)}: `,
  list: (items) => `[${items.join(", ")}]`,
  keepsBlanks: true,
};

export function* jsonText(project: Project, table: Table, isReport: boolean): Generator<string> {
  const record = recordWriter(table, nestingOf(project, table), JSON_NOTATION, isReport);
  yield "[";
  for (let row = 0; row < table.rowCount; row++) yield `${row > 0 ? "," : ""}\n  ${record(row)}`;
  yield "\n]\n";
}
