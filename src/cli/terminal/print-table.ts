import { reportValue } from "../../core/export/index.ts";
import { type Column, isNumeric, valueAt, valueText } from "../../core/table/index.ts";
import { aligned, widthOf } from "./align.ts";
import { printPieces } from "./print.ts";
import { printable } from "./printable.ts";
import { showStatus } from "./status-line.ts";

export interface PrintedTable {
  readonly rowCount: number;
  readonly columns: readonly Pick<Column, "name" | "type" | "values">[];
}

/** A longer cell pushes its own row along instead of widening the column. */
const WIDEST_COLUMN = 40;
const ROWS_A_REPORT = 1000;

export function printTable(table: PrintedTable, asJson: boolean): Promise<void> {
  return printPieces(asJson ? jsonPieces(table) : textLines(table));
}

function* jsonPieces({ rowCount, columns }: PrintedTable): Generator<string> {
  yield `{"columns":${JSON.stringify(columns.map(({ name, type }) => ({ name, type })))},"rows":[`;
  for (let row = 0; row < rowCount; row++) {
    showRow("Printing", row, rowCount);
    const cells = columns.map((column) => reportValue(column, row));
    yield (row > 0 ? "," : "") + JSON.stringify(cells);
  }
  yield "]}\n";
}

/** Aligned columns, with the row numbers that `balance set` takes. */
function* textLines({ rowCount, columns }: PrintedTable): Generator<string> {
  const cellsOf = (row: number) =>
    columns.map(({ values }) => printable(valueText(valueAt(values, row))));
  const names = columns.map(({ name }) => printable(name));
  const widths = names.map((name) => widthOf(name));
  for (let row = 0; row < rowCount; row++) {
    showRow("Measuring the columns", row, rowCount);
    cellsOf(row).forEach((cell, index) => {
      widths[index] = Math.max(widths[index]!, Math.min(WIDEST_COLUMN, widthOf(cell)));
    });
  }
  const line = (number: string, cells: readonly string[]) => {
    const padded = cells.map((cell, index) =>
      aligned(cell, widths[index]!, isNumeric(columns[index]!.type) ? "right" : "left"),
    );
    return `${[number.padStart(String(rowCount).length), ...padded].join("  ").trimEnd()}\n`;
  };
  yield line("", names);
  for (let row = 0; row < rowCount; row++) {
    showRow("Printing", row, rowCount);
    yield line(String(row + 1), cellsOf(row));
  }
}

function showRow(task: string, row: number, rowCount: number): void {
  if (row % ROWS_A_REPORT === 0) showStatus(task, row / rowCount);
}
