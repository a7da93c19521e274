import { fail } from "../../table/index.ts";
import { ColumnSurvey } from "../cells/index.ts";
import { checkTableSize, MAX_ROWS, mostCells } from "../limits.ts";
import { lineAt, pastLineEnd, type RowSpans } from "../lines.ts";
import { refuseMergeConflict } from "../merge-conflict.ts";
import { isLeftOut, type Layout } from "./layout.ts";
import { filledCount, isBlankRow, isEmptyDataRow } from "./row-kinds.ts";
import { findRunaway, mayHoldRows, type Runaway, runawayMessage } from "./runaway.ts";
import { cellValues, RowSplitter } from "./split.ts";

export interface Scan extends RowSpans {
  /** One for each position in a row, including those that no heading names. */
  readonly surveys: readonly ColumnSurvey[];
  /** Where each comment starts that has the shape of a row of data. */
  readonly switchedOff: readonly number[];
  readonly runaway: Runaway | undefined;
}

const OPEN_QUOTE = `a cell opens with a quote that does not close. Close it, and write any quote inside it twice. If the game gives quotes no meaning, set "quotes" to "none" (--quotes none).`;

/** Reads the data rows once, keeping where each stands and a survey of each column. */
export function scanRows(layout: Layout): Scan {
  const { path, text, header, dataStart } = layout;
  const mostRows = Math.min(MAX_ROWS, mostLines(text));
  const starts = new Int32Array(mostRows);
  const ends = new Int32Array(mostRows);
  const surveys: ColumnSurvey[] = [];
  const switchedOff: number[] = [];
  const suspects = header.rows.flatMap((row) =>
    mayHoldRows(cellValues(row), layout) ? row.start : [],
  );
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  const row = new RowSplitter(text, layout);
  let count = 0;

  function refuse(offset: number, message: string): never {
    fail({ file: path, line: lineAt(text, offset) }, message);
  }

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
    if (text.indexOf(lineEnd, start) < end && mayHoldRows(values, layout)) suspects.push(start);
    if (isBlankRow(values) && !(header.names && isEmptyDataRow(text.slice(start, end)))) return;
    if (isLeftOut(layout, values, text[start] === '"')) {
      const isFull = values.length >= surveys.length && filledCount(values) > 1;
      if (isFull && /^#\p{L}/u.test(values[0]!)) switchedOff.push(start);
      return;
    }
    if (openQuote !== undefined) refuse(openQuote, OPEN_QUOTE);
    if (values.length > surveys.length) widen(values.length);
    for (let column = 0; column < values.length; column++)
      surveys[column]!.add(count, values[column]!);
    endRow(start, end);
  }

  /** Numbers are read where they stand, which spares making a string of each. */
  function takePlainRow(start: number): void {
    const { count: width, starts: from, ends: to, quoted } = row;
    if (width > surveys.length) widen(width);
    for (let column = 0; column < width; column++) {
      if (quoted[column]) surveys[column]!.add(count, row.value(column));
      else surveys[column]!.add(count, text, from[column], to[column]);
    }
    endRow(start, row.end);
  }

  if (header.names) widen(header.names.cells.length);
  for (const { openQuote } of header.rows)
    if (openQuote !== undefined) refuse(openQuote, OPEN_QUOTE);
  refuseMergeConflict(path, text);
  for (let start = dataStart; start < text.length; start = pastLineEnd(text, row.end)) {
    row.read(start);
    // A row whose first cell starts with a letter or a digit is neither blank nor a comment.
    const isData = /\w/.test(text.charAt(text[start] === '"' ? start + 1 : start));
    const isOneLine = !row.hasQuoted || text.indexOf(lineEnd, start) >= row.end;
    if (isData && isOneLine && row.openQuote === undefined) takePlainRow(start);
    else takeRow(row.values(), start, row.end, row.openQuote);
  }
  for (const survey of surveys) survey.close(count);
  const runaway = layout.given.quotes ? undefined : findRunaway(layout, suspects, surveys);
  if (runaway?.isSure) refuse(runaway.start, runawayMessage(text, runaway));
  const spans = { starts: starts.subarray(0, count), ends: ends.subarray(0, count) };
  return { ...spans, emptyAt: dataStart, surveys, switchedOff, runaway };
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
