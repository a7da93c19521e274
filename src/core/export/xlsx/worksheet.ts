import { valueAt, valueText } from "../../table/index.ts";
import { letterOf, type TabColumn } from "./book.ts";
import { ColumnWriter, type RowEnd } from "./column-writer.ts";
import { FIRST_ROW } from "./expression.ts";
import { Field } from "./field.ts";
import { MAIN, XML_HEADING } from "./package.ts";
import { type Deflated, RowDeflater } from "./row-deflater.ts";

const ROWS_A_REPORT = 1000;
const ROWS_MEASURED = 200;
const WIDTH = { least: 9, most: 60, ofNumbers: 10, padding: 3 };

export interface Worksheet {
  readonly rowCount: number;
  readonly columns: readonly TabColumn[];
  /** How many columns stay in view. The header always does. */
  readonly frozen: number;
}

/** `onProgress` is told now and then how many rows are done. */
export function worksheetXml(
  { rowCount, columns, frozen }: Worksheet,
  onProgress?: (rows: number) => void,
): Deflated {
  const xml = new RowDeflater();
  const writeText = (text: string) => xml.write(new Field(text));
  const corner = `${letterOf(frozen)}${FIRST_ROW}`;
  const split =
    frozen > 0 ? `xSplit="${frozen}" activePane="bottomRight"` : `activePane="bottomLeft"`;
  writeText(`${XML_HEADING}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">`);
  writeText(
    `<pane ySplit="1" ${split} topLeftCell="${corner}" state="frozen"/></sheetView></sheetViews>`,
  );
  const widths = columns.map(
    (column, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${widthOf(column)}" customWidth="1"/>`,
  );
  if (widths.length > 0) writeText(`<cols>${widths.join("")}</cols>`);
  const writers = columns.map((column, index) => new ColumnWriter(xml, column, index));
  writeText(`<sheetData><row r="1">${writers.map(({ heading }) => heading).join("")}`);
  const rowStart = new Field();
  const end: RowEnd = { closing: "", column: -1 };
  for (let row = 0; row < rowCount; row++) {
    if (row % ROWS_A_REPORT === 0) onProgress?.(row);
    // Later rows take somewhat more room, as their numbers are longer.
    if (row === ROWS_A_REPORT) xml.reserve((1.5 * rowCount) / row);
    xml.write(rowStart.withPrefix(end.closing, `</row><row r="`).setRowNumber(row + FIRST_ROW));
    end.closing = `">`;
    end.column = -1;
    for (const writer of writers) writer.writeCell(row, end);
  }
  writeText(end.closing + "</row></sheetData></worksheet>");
  return xml.finish();
}

function widthOf({ name, values }: TabColumn): number {
  let widest = name.length;
  for (let row = 0; row < Math.min(ROWS_MEASURED, values.numbers.length); row++) {
    const value = valueAt(values, row);
    const most = typeof value === "number" ? WIDTH.ofNumbers : WIDTH.most;
    widest = Math.max(widest, Math.min(most, valueText(value).length));
  }
  return Math.max(WIDTH.least, Math.min(WIDTH.most, widest) + WIDTH.padding);
}
