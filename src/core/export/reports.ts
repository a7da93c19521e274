import { inQuotes } from "../formats/delimited/quoting.ts";
import type { Project } from "../project/project.ts";
import type { Table } from "../table/table.ts";
import type { Plain } from "../table/value.ts";
import { type Exported, filePerTable, reportValue } from "./exported.ts";
import { nestingOf } from "./nesting.ts";
import { type Notation, recordWriter } from "./records.ts";

/** Text that a spreadsheet would run. A negative integer too big for a number is text, but safe. */
const RUNS_AS_FORMULA = /^(?!-\d+$)(\s*[=+\-@]|[\t\r])/;
/** A spreadsheet may be set to split at semicolons and tabs too, and would run what follows one. */
const NEEDS_QUOTES = /[",;\t\r\n\uFEFF]|^ | $/;

export function csvExport(_project: Project, tables: readonly Table[]): Exported {
  return { files: filePerTable(tables, "csv", csvText), notes: [] };
}

function* csvText({ columns, rowCount }: Table): Generator<string> {
  // Excel takes a file without the byte order mark to be in the system's old encoding.
  const isForeign = (text: unknown) => typeof text === "string" && /\P{ASCII}/u.test(text);
  if (columns.some(({ name, values }) => isForeign(name) || values.others?.some(isForeign)))
    yield "\uFEFF";
  // Alone on its line, a blank would pass for no row at all.
  const lineOf = (cells: readonly string[]) => `${cells.join(",") || '""'}\n`;
  yield lineOf(columns.map(({ name }) => csvCell(name)));
  for (let row = 0; row < rowCount; row++)
    yield lineOf(columns.map((column) => csvCell(reportValue(column, row))));
}

function csvCell(value: Plain): string {
  if (typeof value !== "string") return String(value ?? "");
  if (RUNS_AS_FORMULA.test(value)) return inQuotes(`'${value}`);
  return NEEDS_QUOTES.test(value) ? inQuotes(value) : value;
}

const JSON_NOTATION: Notation = {
  literal: (value) => (typeof value === "string" ? JSON.stringify(value) : String(value)),
  key: (name) => `${JSON.stringify(name)}: `,
  list: (items) => `[${items.join(", ")}]`,
  keepsBlanks: true,
};

export function jsonExport(project: Project, tables: readonly Table[]): Exported {
  function* jsonText(table: Table): Generator<string> {
    const record = recordWriter(table, nestingOf(project, table), JSON_NOTATION, reportValue);
    yield "[";
    for (let row = 0; row < table.rowCount; row++) yield `${row > 0 ? "," : ""}\n  ${record(row)}`;
    yield "\n]\n";
  }
  return { files: filePerTable(tables, "json", jsonText), notes: [] };
}
