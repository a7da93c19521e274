import { startsLikeNumber } from "../cells/numeral.ts";
import { type Separator, SEPARATORS } from "../reading.ts";
import { filledCount, isBlankRow, isCommentRow } from "./row-kinds.ts";
import { cellValues, type Row, rowsFrom } from "./split.ts";

/** Enough to see past a title and several header rows. */
const SAMPLE_ROWS = 60;
/** Wide rows say as much in fewer lines. */
const SAMPLE_CELLS = 3000;
/** A separator that is not among the first characters is not tried. */
const HEAD_LENGTH = 100_000;
const SEPARATOR_HINT = /^"?sep=([,;\t|])"?[,;\t|]*(?=[\r\n]|$)/i;

/** Cells hold commas far more often than they hold tabs, and pipes more often still. */
const TIE_BREAKS: Partial<Record<Separator, number>> = { "\t": 0.009, "|": 0 };

/** The first rows that are not blank. Comments are among them, but do not count. */
export function sampleRows(text: string, separator: Separator): Row[] {
  const rows: Row[] = [];
  let [counted, cells] = [0, 0];
  for (const row of rowsFrom(text, 0, separator)) {
    if (isBlankRow(cellValues(row)) || (row.start === 0 && SEPARATOR_HINT.test(text))) continue;
    rows.push(row);
    if (rows.length === SAMPLE_ROWS * 50) break;
    if (isComment(row)) continue;
    cells += row.cells.length;
    if (++counted === SAMPLE_ROWS || (counted >= SAMPLE_ROWS / 2 && cells > SAMPLE_CELLS)) break;
  }
  return rows;
}

export function isComment(row: Row): boolean {
  return isCommentRow(cellValues(row), row.cells[0]!.isQuoted);
}

/** The most common count of cells. The greater wins a tie. */
export function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const ranked = [...counts].sort((one, other) => other[1] - one[1] || other[0] - one[0]);
  return ranked[0]?.[0] ?? 0;
}

function share(rows: readonly Row[], test: (row: Row) => boolean): number {
  return rows.filter(test).length / Math.max(1, rows.length);
}

function plainRows(text: string, separator: Separator): Row[] {
  const rows = sampleRows(text, separator);
  return rows.every(isComment) ? rows : rows.filter((row) => !isComment(row));
}

/** Whether a row was split inside `Speed, m/s` or `tags (a;b)`. */
function tearsNames(text: string, row: Row | undefined): boolean {
  return (row?.cells ?? []).some(
    ({ value, end }) => text.startsWith(", ", end) || value.includes("(") !== value.includes(")"),
  );
}

/** `speed` above `1,5` and `2,25`: a sheet of one column is saved with no separator at all. */
function isColumnOfDecimals(text: string): boolean {
  const [name, ...below] = plainRows(text, ";").map((row) => cellValues(row).join(";"));
  return (
    /^[\p{L}_][\p{L}\w]*$/u.test(name ?? "") &&
    below.some((line) => line.includes(",")) &&
    below.every((line) => /^-?\d+(,\d+)?$/.test(line))
  );
}

/**
 * Pipes also part the items of a list in one cell, and draw boxes and Markdown tables. So they must
 * split the first row, unless that is a title above names that have numbers below them.
 */
function isPiped(text: string): boolean {
  const rows = plainRows(text, "|");
  const first = rows.findIndex((row) => row.cells.length > 1);
  const [names = [], ...below] = rows.slice(first).map(cellValues);
  const isDrawn = [names, ...below].some(
    (values) => values.length > 1 && values.every((value) => /^(:?-{3,}:?)?$/.test(value)),
  );
  const isBoxed = [names, ...below].every((values) => values[0] === "" && values.at(-1) === "");
  if (first < 0 || isDrawn || isBoxed) return false;
  const hasNumber = (values: readonly string[]) => values.some(startsLikeNumber);
  const isEven = below.every((values) => values.length === names.length);
  if (hasNumber(names)) return first === 0 && isEven;
  return first === 0 || below.filter(hasNumber).length > below.length / 2;
}

/** The separator that splits the most rows, and splits them most evenly. */
export function detectSeparator(text: string, usual: Separator): Separator {
  const hinted = SEPARATOR_HINT.exec(text)?.[1];
  const head = text.slice(0, HEAD_LENGTH);
  const candidates = SEPARATORS.filter(
    (separator) =>
      head.includes(separator) && (separator !== "|" || hinted === "|" || isPiped(text)),
  );
  let best = { separator: usual, score: 0 };
  if (candidates.join("") === "," && !hinted && isColumnOfDecimals(text)) return ";";
  if (candidates.every((separator) => separator === usual)) return usual;
  for (const separator of candidates) {
    if (separator === hinted) return separator;
    const rows = plainRows(text, separator);
    const width = usualWidth(rows);
    const split = share(rows, (row) => row.cells.length > 1);
    const even = width > 1 ? share(rows, (row) => row.cells.length === width) : 0;
    const torn = share(rows, (row) =>
      row.cells.some((cell) => !cell.isQuoted && /^"|"$/.test(cell.value)),
    );
    const tieBreak = TIE_BREAKS[separator] ?? Math.min(width, 80) / 10_000;
    const score = split + even - torn / 2 + tieBreak - (tearsNames(text, rows[0]) ? 0.01 : 0);
    if (split >= 0.4 && score > best.score) best = { separator, score };
  }
  return best.separator;
}

/** Tells a `.txt` table from a readme or a licence, which have commas too. */
export function looksLikeTable(text: string, separator: Separator): boolean {
  const rows = plainRows(text, separator);
  const width = usualWidth(rows);
  const isSentence = ({ cells }: Row) =>
    cells.some((cell) => cell.value.split(" ").length > 4 || /\p{L}[.!?]$/u.test(cell.value));
  const full = rows.filter((row) => row.cells.length >= width);
  const hasTabStops = separator === "\t" && width > 2;
  if (width < 2 || (full.every(isSentence) && !hasTabStops)) return false;
  if (separator === "\t") return share(rows, (row) => filledCount(cellValues(row)) > 1) >= 0.6;
  const isSpaced = ({ cells }: Row) =>
    cells.slice(1).every((cell) => text[cell.start - 1] === " " && !/^-?\d/.test(cell.value));
  if (share(full, isSpaced) > 0.5) return false;
  return rows.length > 1 && share(rows, (row) => row.cells.length === width) >= 0.6;
}
