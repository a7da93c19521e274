const LF = 10;
const CR = 13;

/** A stretch of text. The end is not included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Splice extends Span {
  readonly text: string;
}

/** The splices must not overlap. Those at one offset keep their order. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const pieces: string[] = [];
  let copied = 0;
  const ordered = splices.toSorted((one, other) => one.start - other.start || one.end - other.end);
  for (const splice of ordered) {
    pieces.push(text.slice(copied, splice.start), splice.text);
    copied = splice.end;
  }
  pieces.push(text.slice(copied));
  return pieces.join("");
}

/** The line, from 1, that holds an offset. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) {
    const code = text.charCodeAt(at);
    if (code === LF || (code === CR && text.charCodeAt(at + 1) !== LF)) line++;
  }
  return line;
}

/** Where the line that holds an offset starts. */
export function lineStartAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return start;
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** The offset after what a sticky pattern matches there, if anything. */
export function pastMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

/** The offset after the line end that stands at `end`, if one does. */
export function pastLineEnd(text: string, end: number): number {
  const next = text.charCodeAt(end) === CR ? end + 1 : end;
  return text.charCodeAt(next) === LF ? next + 1 : next;
}

/** The first line end at or after an offset, or else the text's first. */
export function lineEndNear(text: string, offset = 0): string {
  const pattern = /\r\n?|\n/g;
  pattern.lastIndex = offset;
  return (pattern.exec(text) ?? pattern.exec(text))?.[0] ?? "\n";
}

/** Where the rows of a file with a row to a line stand, less their line ends. */
export interface RowSpans {
  readonly starts: ArrayLike<number>;
  readonly ends: ArrayLike<number>;
  /** Where a row goes when there is none to stand beside: the start of a line, or the text's end. */
  readonly emptyAt: number;
}

/**
 * Puts rows in a new order. As many as possible stay where they are, so comments and gaps keep
 * their neighbours. `lines` has each row's new text, or undefined when that has not changed.
 */
export function spliceRows(
  text: string,
  { starts, ends, emptyAt }: RowSpans,
  rows: Int32Array,
  lines: readonly (string | undefined)[],
  otherSplices: readonly Splice[] = [],
): string {
  // With every line ended, the last row is no special case.
  const addedEnd = text === "" || /[\r\n]/.test(text.at(-1)!) ? "" : lineEndNear(text);
  const ended = text + addedEnd;
  const stays = unmovedRows(rows, starts.length);
  const splices = [...otherSplices];
  for (let row = 0; row < starts.length; row++) {
    if (!stays[row])
      splices.push({ start: starts[row]!, end: pastLineEnd(ended, ends[row]!), text: "" });
  }

  const firstStaying = Math.max(0, stays.indexOf(1));
  let slot = starts[firstStaying] ?? (emptyAt === text.length ? ended.length : emptyAt);
  let lineEnd = lineEndNear(ended, ends[firstStaying] ?? 0);
  rows.forEach((row, index) => {
    const rewritten = lines[index];
    if (!stays[row]) {
      const line = rewritten ?? text.slice(starts[row], ends[row]);
      splices.push({ start: slot, end: slot, text: line + lineEnd });
      return;
    }
    const [start, end] = [starts[row]!, ends[row]!];
    if (rewritten !== undefined) splices.push({ start, end, text: rewritten });
    slot = pastLineEnd(ended, end);
    lineEnd = ended.slice(end, slot);
  });
  const result = applySplices(ended, splices);
  return addedEnd ? result.slice(0, result.endsWith("\r\n") ? -2 : -1) : result;
}

/** Marks the longest run of saved rows that are still in their saved order. */
export function unmovedRows(rows: Int32Array, savedCount: number): Uint8Array {
  const lastOfRun: number[] = [];
  const before = new Int32Array(savedCount);
  for (const row of rows) {
    if (row < 0) continue;
    let high = lastOfRun.length;
    let low = row > (lastOfRun[high - 1] ?? -1) ? high : 0;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (lastOfRun[middle]! < row) low = middle + 1;
      else high = middle;
    }
    before[row] = low > 0 ? lastOfRun[low - 1]! : -1;
    lastOfRun[low] = row;
  }
  const stays = new Uint8Array(savedCount);
  for (let row = lastOfRun.at(-1) ?? -1; row >= 0; row = before[row]!) stays[row] = 1;
  return stays;
}
