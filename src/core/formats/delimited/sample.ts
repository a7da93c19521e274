import { readNumeral, startsLikeNumber } from "../../text/index.ts";
import { isNumberList, PLACEHOLDER, TRUE_OR_FALSE } from "../cells/index.ts";
import { isBlankRow, isCommentRow } from "./row-kinds.ts";
import { cellValues, type Dialect, type Row, rowsFrom } from "./split.ts";
import { typeNamed } from "./type-row.ts";

/** Enough to see past a title and several header rows. */
const SAMPLE_ROWS = 60;
/** Wide rows say as much in fewer lines. */
const SAMPLE_CELLS = 3000;
export const SEPARATOR_HINT = /^"?sep=([,;\t|])"?[,;\t|]*(?=[\r\n]|$)/i;
/** The most rows of title and export details that are looked past. */
export const MAX_PREAMBLE_ROWS = 20;
/** What the first column is usually called, and no row is. */
export const KEY_HEADING = /^(|#|-+|id|keys?|name|level|lvl?|tier|rank|type|class|stat|year)$/i;

const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

/** The first rows that are not blank. Comments are among them, but do not count. */
export function sampleRows(text: string, dialect: Dialect): Row[] {
  const rows: Row[] = [];
  let [counted, cells] = [0, 0];
  for (const row of rowsFrom(text, 0, dialect)) {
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

/** The first rows less their comments, unless there is nothing else. */
export function plainRows(text: string, dialect: Dialect): Row[] {
  const rows = sampleRows(text, dialect);
  return rows.every(isComment) ? rows : rows.filter((row) => !isComment(row));
}

/** The most common of some counts. The greater wins a tie. */
export function usualOf(widths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const ranked = [...counts].sort((one, other) => other[1] - one[1] || other[0] - one[0]);
  return ranked[0]?.[0] ?? 0;
}

export function usualWidth(rows: readonly Row[]): number {
  return usualOf(rows.map(({ cells }) => cells.length));
}

/** A number, true or false. */
export function isValue(text: string): boolean {
  if (PLAIN_NUMBER.test(text)) return true;
  if (!startsLikeNumber(text)) return TRUE_OR_FALSE.test(text);
  return Boolean(readNumeral(text, ".") ?? readNumeral(text, ","));
}

export function firstCell(row: Row): string {
  return row.cells[0]!.value;
}

/** Judges a file's first rows by what they hold in the columns that are numbers further down. */
export class LineSample {
  readonly width: number;
  readonly valueColumns: number[] = [];

  constructor(rows: readonly Row[]) {
    const plain = rows.filter((row) => !isComment(row));
    this.width = usualWidth(plain.length > 0 ? plain : rows);
    // The first row may be the header, unless it is alone below rows that start with #.
    const isAlone = plain.length === 1 && plain[0] !== rows[0];
    const lower = plain.slice(
      Math.max(isAlone ? 0 : 1, Math.min(plain.length >> 1, MAX_PREAMBLE_ROWS)),
    );
    const firstWithValues = lower.findIndex((row) => cellValues(row).some(isValue));
    const data = lower.slice(Math.max(0, firstWithValues)).map(cellValues);
    for (let column = 0; column < this.width; column++) {
      const filled = data
        .map((values) => values[column] ?? "")
        .filter((value) => value && !PLACEHOLDER.test(value));
      if (filled.filter(isValue).length > filled.length / 2) this.valueColumns.push(column);
    }
  }

  /** A file that has no data yet shows by its row of types where numbers belong. */
  expectValues(types: Row, rows: readonly Row[]): void {
    if (rows.some((row) => cellValues(row).some(startsLikeNumber))) return;
    cellValues(types).forEach((word, column) => {
      if ((typeNamed(word) ?? "text") !== "text" && !this.valueColumns.includes(column))
        this.valueColumns.push(column);
    });
  }

  valueCells({ cells }: Row): string[] {
    return this.valueColumns.map((column) => cells[column]?.value ?? "");
  }

  hasValues(row: Row): boolean {
    return this.valueCells(row).some((value) => isValue(value) || isNumberList(value));
  }

  /** How many words stand where numbers belong, in a row that has no such numbers. */
  wordCount(row: Row): number {
    if (this.hasValues(row)) return 0;
    return this.valueCells(row).filter((value) => value && !PLACEHOLDER.test(value)).length;
  }

  isWordy(row: Row): boolean {
    return this.wordCount(row) >= Math.max(1, this.valueColumns.length / 2);
  }

  /** Columns that are named by numbers, such as levels, count upwards after a first that has a word. */
  countsUp(row: Row): boolean {
    if (isValue(firstCell(row))) return false;
    const numbers = this.valueCells(row).filter(Boolean).map(Number);
    return numbers.length > 1 && numbers.every((number, index) => !(number <= numbers[index - 1]!));
  }
}
