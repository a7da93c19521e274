import { MAX_COLUMNS } from "../limits.ts";
import { pastLineEnd, type Span } from "../lines.ts";
import type { Quotes, Separator } from "../reading.ts";

const [TAB, LF, CR, SPACE, QUOTE, BACKSLASH] = [9, 10, 13, 32, 34, 92];

/** All that it takes to split a file's rows into cells. */
export interface Dialect {
  readonly separator: Separator;
  readonly quotes: Quotes;
  /** Spaces around a cell are part of it, as they are on the clipboard. */
  readonly keepsSpaces?: boolean;
  /** In a file whose rows may end in a comment: what starts one, and how many cells a row has. */
  readonly trailing?: { readonly marker: RegExp; readonly width: number } | undefined;
}

/** A cell's span takes in its quotes, but not the spaces around it. */
export interface Cell extends Span {
  readonly value: string;
  readonly isQuoted: boolean;
}

export interface Row extends Span {
  readonly cells: readonly Cell[];
  /** Where the gap before the row's trailing comment starts. Without a comment, the row's end. */
  readonly cellsEnd: number;
  /** Where a quote opens that nothing closes. */
  readonly openQuote: number | undefined;
}

/**
 * Finds where a row's cells stand, which Papa Parse cannot do, and makes no strings. It forgives what
 * people type: spaces around a quoted cell, and quotes inside a cell, as in `"Old" sword` or
 * `5" blade`. Its fields describe the row that was read last.
 */
export class RowSplitter {
  count = 0;
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  readonly quoted: boolean[] = [];
  hasQuoted = false;
  cellsEnd = 0;
  end = 0;
  openQuote: number | undefined;
  private readonly text: string;
  private readonly dialect: Dialect;
  private readonly separator: number;

  constructor(text: string, dialect: Dialect) {
    this.text = text;
    this.dialect = dialect;
    this.separator = dialect.separator.charCodeAt(0);
  }

  read(start: number): void {
    const { text, separator } = this;
    const { quotes, trailing } = this.dialect;
    this.count = 0;
    this.hasQuoted = false;
    this.openQuote = undefined;
    for (let at = trailing ? start : this.readPlainCells(start); ; at++) {
      const from = this.pastPadding(at);
      const opensQuote = text.charCodeAt(from) === QUOTE && quotes !== "none";
      const closed = opensQuote ? this.quotedEnd(from) : 0;
      at = this.cellEnd(closed || from);
      const isLast = text.charCodeAt(at) !== separator;
      const mayHoldComment = trailing && (isLast || this.count >= trailing.width - 1);
      const comment = mayHoldComment ? this.commentIn(closed || from, at, start) : -1;
      let end = closed || (comment < 0 ? at : comment);
      while (end > from && this.isPadding(end - 1)) end--;
      this.add(from, end, closed > 0);
      if (comment >= 0) return this.endAtComment(comment);
      if (isLast) {
        this.end = this.cellsEnd = at;
        return;
      }
    }
  }

  value(index: number): string {
    const source = this.text.slice(this.starts[index], this.ends[index]);
    return this.quoted[index] ? unquoted(source, this.dialect.quotes) : source;
  }

  values(): string[] {
    const values = [];
    for (let index = 0; index < this.count; index++) values.push(this.value(index));
    return values;
  }

  /** The quick way through the first cells that have no padding or quotes. Gives the next one's start. */
  private readPlainCells(start: number): number {
    const { text, separator, starts, ends, quoted } = this;
    const { length } = text;
    let from = start;
    let count = 0;
    for (let at = start; at < length; at++) {
      const code = text.charCodeAt(at);
      if (code === separator) {
        if (count === MAX_COLUMNS || (at > from && text.charCodeAt(at - 1) === SPACE)) break;
        starts[count] = from;
        ends[count] = at;
        quoted[count++] = false;
        from = at + 1;
      } else if (code <= QUOTE && (code !== SPACE || at === from)) break;
    }
    this.count = count;
    return from;
  }

  private add(start: number, end: number, isQuoted: boolean): void {
    // One cell too many is enough for the table to be refused.
    if (this.count > MAX_COLUMNS && start === end) return;
    const index = this.count > MAX_COLUMNS ? MAX_COLUMNS : this.count++;
    this.starts[index] = start;
    this.ends[index] = end;
    this.quoted[index] = isQuoted;
    if (isQuoted) this.hasQuoted = true;
  }

  private isPadding(at: number): boolean {
    const code = this.text.charCodeAt(at);
    const isSpace = code === SPACE || (code === TAB && this.separator !== TAB);
    return isSpace && !this.dialect.keepsSpaces;
  }

  private pastPadding(from: number): number {
    let at = from;
    while (this.isPadding(at)) at++;
    return at;
  }

  private cellEnd(from: number): number {
    const { text, separator } = this;
    let at = from;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === separator || code === LF || code === CR) break;
    }
    return at;
  }

  /** The offset after a cell's closing quote, or 0 if the quote at its start is only a character. */
  private quotedEnd(opening: number): number {
    const { text, dialect } = this;
    const end = closingQuote(text, opening, dialect.quotes) + 1;
    if (end > 0) {
      const next = this.pastPadding(end);
      const cellEnd = this.cellEnd(next);
      if (next === cellEnd || this.commentIn(end, cellEnd) === next) return end;
    }
    if (end === 0 || /[\r\n]/.test(text.slice(opening, end))) this.openQuote ??= opening;
    return 0;
  }

  /** Where a trailing comment starts in a stretch, or -1. A row that starts with one is left whole. */
  private commentIn(from: number, to: number, rowStart?: number): number {
    const { trailing } = this.dialect;
    const found = trailing ? this.text.slice(from, to).search(trailing.marker) : -1;
    if (found < 0) return -1;
    const startsRow = rowStart !== undefined && from + found === this.pastPadding(rowStart);
    return startsRow ? -1 : from + found;
  }

  /** Separators past the last column only line the comment up. */
  private endAtComment(comment: number): void {
    const { text, starts, ends, dialect } = this;
    const width = dialect.trailing?.width ?? 0;
    while (this.count > width && starts[this.count - 1] === ends[this.count - 1]) this.count--;
    const last = this.count - 1;
    if (starts[last] === ends[last]) {
      while (this.isPadding(starts[last]! - 1)) ends[last] = --starts[last]!;
    }
    this.cellsEnd = ends[last]!;
    this.end = comment;
    while (this.end < text.length && !"\r\n".includes(text[this.end]!)) this.end++;
  }
}

function closingQuote(text: string, opening: number, quotes: Quotes): number {
  const escape = quotes === "backslash" ? BACKSLASH : QUOTE;
  for (let at = opening + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE && text.charCodeAt(at + 1) !== QUOTE) return at;
    if (code === QUOTE || code === escape) at++;
  }
  return -1;
}

/** A stretch at a time, since replacing all at once takes 70 bytes of memory for each quote. */
export function unquoted(cell: string, quotes: Quotes): string {
  const content = cell.slice(1, -1);
  if (quotes === "backslash")
    return content.replace(/(?:\\.|""|[^]){1,4096}/g, (stretch) =>
      stretch.replace(/\\(["\\])|"(")/g, "$1$2"),
    );
  if (!content.includes('"')) return content;
  return content.replace(/(?:[^"]|""){1,4096}/g, (stretch) => stretch.split('""').join('"'));
}

export function splitRow(text: string, start: number, dialect: Dialect): Row {
  const row = new RowSplitter(text, dialect);
  row.read(start);
  const cells = row.values().map((value, index) => ({
    start: row.starts[index]!,
    end: row.ends[index]!,
    value,
    isQuoted: row.quoted[index]!,
  }));
  return { start, end: row.end, cells, cellsEnd: row.cellsEnd, openQuote: row.openQuote };
}

export function cellValues(row: Pick<Row, "cells">): string[] {
  return row.cells.map((cell) => cell.value);
}

export function* rowsFrom(text: string, start: number, dialect: Dialect): Generator<Row> {
  for (let at = start; at < text.length;) {
    const row = splitRow(text, at, dialect);
    yield row;
    at = pastLineEnd(text, row.end);
  }
}
