import { fail } from "../../table/problem.ts";
import { ColumnSurvey } from "../cells/survey.ts";
import { checkTableSize, MAX_COLUMNS, MAX_ROWS, mostCells } from "../limits.ts";
import { lineAt, pastLineEnd, type RowSpans } from "../lines.ts";
import type { Separator } from "../reading.ts";
import { isLeftOut, type Layout } from "./layout.ts";
import { readSomeRows } from "./read-rows.ts";
import { filledCount, isBlankRow, isEmptyDataRow } from "./row-kinds.ts";

export interface Scan extends RowSpans {
  /** One for each position in a row, including those that no heading names. */
  readonly surveys: readonly ColumnSurvey[];
  /** Where each comment starts that has the shape of a row of data. */
  readonly switchedOff: readonly number[];
}

/** A row that is surely data, and has no quotes and no spaces around its cells. */
function plainRowPattern(separator: Separator): RegExp {
  const cell = String.raw`(?:[^\s"${separator}]+(?: +[^\s"${separator}]+){0,50})?`;
  return new RegExp(
    String.raw`(?=\w)${cell}(?:[${separator}]${cell}){0,${MAX_COLUMNS}}(?![^\r\n])`,
    "y",
  );
}

/** Reads the data rows once, keeping where each stands and a survey of each column. */
export function scanRows(layout: Layout): Scan {
  const { path, text, separator, header, dataStart } = layout;
  const mostRows = Math.min(MAX_ROWS, mostLines(text));
  const starts = new Int32Array(mostRows);
  const ends = new Int32Array(mostRows);
  const surveys: ColumnSurvey[] = [];
  const switchedOff: number[] = [];
  let count = 0;

  function widen(width: number): void {
    checkTableSize(path, count + 1, width, text.length);
    const capacity = Math.min(mostRows, Math.ceil(mostCells(text.length) / width));
    while (surveys.length < width) surveys.push(new ColumnSurvey(capacity));
  }

  function endRow(start: number, end: number): void {
    checkTableSize(path, count + 1, surveys.length, text.length);
    starts[count] = start;
    ends[count++] = end;
  }

  function takeRow(values: readonly string[], start: number, end: number, openQuote?: number) {
    if (isBlankRow(values) && !(header.names && isEmptyDataRow(text.slice(start, end)))) return;
    if (isLeftOut(layout, values, text[start] === '"')) {
      const isFull = values.length >= surveys.length && filledCount(values) > 1;
      if (isFull && /^#\p{L}/u.test(values[0]!)) switchedOff.push(start);
      return;
    }
    refuseOpenQuote(path, text, openQuote);
    if (values.length > surveys.length) widen(values.length);
    for (let column = 0; column < values.length; column++)
      surveys[column]!.add(count, values[column]!);
    endRow(start, end);
  }

  /** Its numbers are read where they stand, which spares making a string of each. */
  function takePlainRow(start: number, end: number): void {
    const code = separator.charCodeAt(0);
    for (let at = start, column = 0; at <= end; at++, column++) {
      const from = at;
      while (at < end && text.charCodeAt(at) !== code) at++;
      if (column === surveys.length) widen(column + 1);
      surveys[column]!.add(count, text, from, at);
    }
    endRow(start, end);
  }

  if (header.names) widen(header.names.cells.length);
  for (const row of header.rows) refuseOpenQuote(path, text, row.openQuote);
  refuseConflict(path, text);
  const plainRow = plainRowPattern(separator);
  for (let start = dataStart; start < text.length;) {
    plainRow.lastIndex = start;
    if (plainRow.test(text)) {
      takePlainRow(start, plainRow.lastIndex);
      start = pastLineEnd(text, plainRow.lastIndex);
    } else start = readSomeRows(text, start, separator, takeRow);
  }
  for (const survey of surveys) survey.close(count);
  return {
    starts: starts.subarray(0, count),
    ends: ends.subarray(0, count),
    home: dataStart,
    surveys,
    switchedOff,
  };
}

/** Never fewer than the text has rows. Empty lines are left out, as each would cost a cell a column. */
function mostLines(text: string): number {
  let count = 1;
  for (const lineEnd of "\r\n") {
    for (let at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) {
      if (text[at + 1] !== "\n" && text[at + 1] !== "\r") count++;
    }
  }
  return count;
}

function refuseOpenQuote(file: string, text: string, offset: number | undefined): void {
  if (offset === undefined) return;
  fail(
    { file, line: lineAt(text, offset) },
    `a cell opens with a quote that does not close. Close it, and write any quote inside it twice.`,
  );
}

function refuseConflict(file: string, text: string): void {
  if (!text.includes("<<<<<<< ")) return;
  const offset = text.search(/^<{7} /m);
  if (offset < 0 || !/^>{7} /m.test(text)) return;
  fail(
    { file, line: lineAt(text, offset) },
    "the file has an unresolved merge conflict. Resolve it first.",
  );
}
