import { startsLikeNumber } from "../../text/index.ts";
import { PLACEHOLDER } from "../cells/index.ts";
import { type Reading, type Separator, SEPARATORS } from "../reading.ts";
import { detectDialect } from "./dialect.ts";
import { filledCount } from "./row-kinds.ts";
import { isValue, plainRows, SEPARATOR_HINT, usualWidth } from "./sample.ts";
import { cellValues, type Dialect, type Row } from "./split.ts";

/** A separator that is not among the first characters is not tried. */
const HEAD_LENGTH = 100_000;

/** Cells hold commas far more often than they hold tabs, and pipes more often still. */
const TIE_BREAKS: Partial<Record<Separator, number>> = { "\t": 0.009, "|": 0 };

function share(rows: readonly Row[], test: (row: Row) => boolean): number {
  return rows.filter(test).length / Math.max(1, rows.length);
}

/** Whether a row was split inside `Speed, m/s` or `tags (a;b)`. */
function splitsInsideName(text: string, row: Row | undefined): boolean {
  return (row?.cells ?? []).some(
    ({ value, end }) => text.startsWith(", ", end) || value.includes("(") !== value.includes(")"),
  );
}

/** `speed` above `1,5` and `2,25`: a sheet of one column is saved with no separator at all. */
function isColumnOfDecimals(rows: readonly Row[]): boolean {
  const [name, ...below] = rows.map((row) => cellValues(row).join(";"));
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
function isPiped(rows: readonly Row[]): boolean {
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
export function detectSeparator(text: string, usual: Separator, given: Reading): Separator {
  const hinted = SEPARATOR_HINT.exec(text)?.[1];
  const head = text.slice(0, HEAD_LENGTH);
  const rowsBy = (separator: Separator) => plainRows(text, detectDialect(head, separator, given));
  const candidates = SEPARATORS.filter(
    (separator) =>
      head.includes(separator) && (separator !== "|" || hinted === "|" || isPiped(rowsBy("|"))),
  );
  let best = { separator: usual, score: 0 };
  if (candidates.join("") === "," && !hinted && isColumnOfDecimals(rowsBy(";"))) return ";";
  if (candidates.every((separator) => separator === usual)) return usual;
  for (const separator of candidates) {
    if (separator === hinted) return separator;
    const rows = rowsBy(separator);
    const width = usualWidth(rows);
    const split = share(rows, (row) => row.cells.length > 1);
    const even = width > 1 ? share(rows, (row) => row.cells.length === width) : 0;
    const brokenQuotes = share(rows, (row) =>
      row.cells.some((cell) => !cell.isQuoted && /^"|"$/.test(cell.value)),
    );
    const tieBreak = TIE_BREAKS[separator] ?? Math.min(width, 80) / 10_000;
    const score =
      split + even - brokenQuotes / 2 + tieBreak - (splitsInsideName(text, rows[0]) ? 0.01 : 0);
    if (split >= 0.4 && score > best.score) best = { separator, score };
  }
  return best.separator;
}

/** Tells a `.txt` table from a readme or a licence, which have commas too. */
export function looksLikeTable(text: string, dialect: Dialect): boolean {
  const rows = plainRows(text, dialect);
  const width = usualWidth(rows);
  const full = rows.filter((row) => row.cells.length >= width);
  const hasNumbersAt = (position: number) => {
    const values = full
      .map(({ cells }) => cells[position]!.value)
      .filter((value) => !PLACEHOLDER.test(value));
    // The first may be a heading.
    const numbers = values.filter(isValue).length;
    return numbers > 1 && numbers >= (values.length - 1) * 0.75;
  };
  if (width < 2) return width === 1 && hasNumbersAt(0);
  const isSentence = (value: string) => value.split(" ").length > 4 || /\p{L}[.!?]$/u.test(value);
  if (rows.length === 1 && width === 2 && cellValues(rows[0]!).some(isSentence)) return false;
  if (dialect.separator === "\t")
    return share(rows, (row) => filledCount(cellValues(row)) > 1) >= 0.6;
  if (share(rows, (row) => row.cells.length === width) < 0.6) return false;

  const isSpaced = ({ cells }: Row) =>
    cells.slice(1).every((cell) => text[cell.start - 1] === " " && !/^-?\d/.test(cell.value));
  const isUnspaced = ({ cells }: Row) =>
    cells.slice(1).every((cell) => text[cell.start - 1] !== " " && !/^\d{3} /.test(cell.value)) &&
    filledCount(cellValues({ cells })) > 1;
  if (rows.length === 1) return width > 2 && rows.every(isUnspaced);
  if (full[0]!.cells.some((_, position) => position < width && hasNumbersAt(position))) return true;
  if (full.every(isUnspaced)) return true;
  return share(full, isSpaced) <= 0.5 && !full.every((row) => cellValues(row).some(isSentence));
}
