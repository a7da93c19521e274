import Papa from "papaparse";
import { MAX_COLUMNS } from "../limits.ts";
import { lineEndNear, pastLineEnd, type Span } from "../lines.ts";
import type { Separator } from "../reading.ts";

const [TAB, LF, CR, SPACE, QUOTE] = [9, 10, 13, 32, 34];

/** A cell's span takes in its quotes, but not the spaces around it. */
export interface Cell extends Span {
  readonly value: string;
  readonly isQuoted: boolean;
}

export interface Row extends Span {
  readonly cells: readonly Cell[];
  /** Where a quote opens that nothing closes. */
  readonly openQuote: number | undefined;
}

/**
 * Finds the cells of the row that begins at `start`, which Papa cannot do. It forgives what people
 * type: spaces around a quoted cell, and quotes inside a cell, as in `"Old" sword` or `5" blade`.
 */
export function splitRow(text: string, start: number, separator: Separator): Row {
  const separatorCode = separator.charCodeAt(0);
  const endsCell = (at: number) => {
    const code = text.charCodeAt(at);
    return code === separatorCode || code === LF || code === CR || at >= text.length;
  };
  const isPadding = (at: number) => {
    const code = text.charCodeAt(at);
    return code === SPACE || (code === TAB && separatorCode !== TAB);
  };

  const cells: Cell[] = [];
  let openQuote: number | undefined;
  for (let at = start; ; at++) {
    while (isPadding(at)) at++;
    const from = at;
    let cell: Cell | undefined;
    if (text.charCodeAt(from) === QUOTE) {
      const end = closingQuote(text, from) + 1;
      at = Math.max(from, end);
      while (isPadding(at)) at++;
      if (end > 0 && endsCell(at)) {
        const value = text.slice(from + 1, end - 1).replaceAll('""', '"');
        cell = { start: from, end, value, isQuoted: true };
      } else if (end === 0 || /[\r\n]/.test(text.slice(from, end))) openQuote ??= from;
    }
    if (!cell) {
      for (at = from; !endsCell(at);) at++;
      let end = at;
      while (end > from && isPadding(end - 1)) end--;
      cell = { start: from, end, value: text.slice(from, end), isQuoted: false };
    }
    // One cell too many is enough for the table to be refused.
    if (cells.length <= MAX_COLUMNS) cells.push(cell);
    else if (cell.value) cells[MAX_COLUMNS] = cell;
    if (text.charCodeAt(at) !== separatorCode) return { start, end: at, cells, openQuote };
  }
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text.charCodeAt(at + 1) === QUOTE) at = text.indexOf('"', at + 2);
  return at;
}

export function cellValues(row: Row): string[] {
  return row.cells.map((cell) => cell.value);
}

export function* rowsFrom(text: string, start: number, separator: Separator): Generator<Row> {
  for (let at = start; at < text.length;) {
    const row = splitRow(text, at, separator);
    yield row;
    at = pastLineEnd(text, row.end);
  }
}

type RowVisitor = (
  values: readonly string[],
  start: number,
  end: number,
  openQuote?: number,
) => void;

/** Visits every row. Papa reads for as long as the text keeps to the standard, as most do. */
export function readRows(
  text: string,
  from: number,
  separator: Separator,
  visit: RowVisitor,
): void {
  const newline = lineEndNear(text, from) === "\r" ? "\r" : "\n";
  const hasOtherLineEnd = (newline === "\r" ? /\n/ : /\r(?!\n)/).test(text);
  let start = from;
  // Papa drops a leading U+FEFF, which would shift its offsets.
  if (!hasOtherLineEnd && text[from] !== "\uFEFF") {
    Papa.parse<string[]>(text.slice(from), {
      delimiter: separator,
      newline,
      fastMode: false,
      step({ data: values, errors, meta }, parser) {
        const next = from + meta.cursor;
        if (errors.length > 0 || next <= start) return parser.abort();
        let end = text[next - 1] === newline ? next - 1 : next;
        if (end > start && text.charCodeAt(end - 1) === CR && newline === "\n") {
          end--;
          if (values.at(-1)!.endsWith("\r")) values.push(values.pop()!.slice(0, -1));
        }
        if (values.some(hasPadding)) return parser.abort();
        visit(values, start, end);
        start = next;
      },
    });
  }
  for (const row of rowsFrom(text, start, separator)) {
    visit(cellValues(row), row.start, row.end, row.openQuote);
  }
}

/** Papa does not say whether such spaces were inside quotes. */
function hasPadding(value: string): boolean {
  return (
    value !== "" && (value.charCodeAt(0) <= SPACE || value.charCodeAt(value.length - 1) <= SPACE)
  );
}
