import Papa from "papaparse";
import type { Project } from "../project/project.ts";
import type { Table } from "../table/table.ts";
import { type Exported, filePerTable, reportValue, runsOf } from "./exported.ts";
import { type Notation, recordWriter } from "./records.ts";

/** Text that a spreadsheet would run. A negative integer too big for a number is text, but safe. */
const RUNS_AS_FORMULA = /^(?!-\d+$)(\s*[=+\-@]|[\t\r])/;
const CELLS_AT_ONCE = 20_000;

export function csvExport(_project: Project, tables: readonly Table[]): Exported {
  return { files: filePerTable(tables, "csv", csvText), notes: [] };
}

function* csvText(table: Table): Generator<string> {
  const { columns } = table;
  // Alone on its line, a blank would pass for no row at all.
  const quotes = (value: unknown) => columns.length === 1 && value === "";
  const linesOf = (rows: unknown[][]) =>
    `${Papa.unparse(rows, { newline: "\n", escapeFormulae: RUNS_AS_FORMULA, quotes })}\n`;
  // Excel takes a file without the byte order mark to be in the system's old encoding.
  const isForeign = (text: unknown) => typeof text === "string" && /\P{ASCII}/u.test(text);
  if (columns.some(({ name, values }) => isForeign(name) || values.others?.some(isForeign)))
    yield "\uFEFF";
  yield linesOf([columns.map(({ name }) => name)]);
  for (const [from, to] of runsOf(table, CELLS_AT_ONCE)) {
    const cellsOf = (row: number) => columns.map((column) => reportValue(column, row) ?? "");
    yield linesOf(Array.from({ length: to - from }, (_, offset) => cellsOf(from + offset)));
  }
}

const JSON_NOTATION: Notation = {
  literal: (value) => JSON.stringify(value),
  key: (name) => `${JSON.stringify(name)}: `,
  list: (items) => `[${items.join(", ")}]`,
  keepsBlanks: true,
};

export function jsonExport(project: Project, tables: readonly Table[]): Exported {
  function* jsonText(table: Table): Generator<string> {
    const record = recordWriter(project, table, JSON_NOTATION, reportValue);
    yield "[";
    for (let row = 0; row < table.rowCount; row++) yield `${row > 0 ? "," : ""}\n  ${record(row)}`;
    yield "\n]\n";
  }
  return { files: filePerTable(tables, "json", jsonText), notes: [] };
}
