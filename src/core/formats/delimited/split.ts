import { MAX_COLUMNS } from "../limits.ts";
import { pastLineEnd, type Span } from "../lines.ts";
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
        const value = withSingleQuotes(text.slice(from + 1, end - 1));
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
  while (at >= 0 && text.charCodeAt(at + 1) === QUOTE) {
    at += 2;
    if (text.charCodeAt(at) !== QUOTE) at = text.indexOf('"', at);
  }
  return at;
}

/** A stretch at a time, since replacing all at once takes 70 bytes of memory for each quote. */
export function withSingleQuotes(content: string): string {
  if (!content.includes('"')) return content;
  return content.replace(/(?:[^"]|""){1,4096}/g, (stretch) => stretch.split('""').join('"'));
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
