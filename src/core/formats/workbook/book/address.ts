export const LAST_ROW = 1_048_576;
export const LAST_COLUMN = 16_384;

/** A rectangle of cells. Rows and columns count from 1, and all four edges are included. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A cell of a workbook. `sheet` counts its worksheets from 0. */
export interface CellPosition {
  readonly sheet: number;
  readonly row: number;
  readonly column: number;
}

const [LETTER_A, LETTERS] = [65, 26];

export function columnLetters(column: number): string {
  if (column < 1) return "";
  const last = String.fromCharCode(LETTER_A + ((column - 1) % LETTERS));
  return columnLetters(Math.floor((column - 1) / LETTERS)) + last;
}

/** The column that an address such as `AB12` starts with, or 0. */
export function columnIn(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= LETTER_A; at++)
    column = column * LETTERS + (address.charCodeAt(at) & 31);
  return column;
}

/** One number for a column of any sheet, as a key in a map. */
export function columnKey(sheet: number, column: number): number {
  return sheet * LAST_COLUMN + column;
}

export function cellName(row: number, column: number): string {
  return `${columnLetters(column)}${row}`;
}

/** Reads `B2` or `B2:D9`. */
export function areaOf(text = ""): Area | undefined {
  const [, first, top, second = first, bottom = top] =
    /^\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?$/i.exec(text) ?? [];
  if (!first || !second) return undefined;
  return {
    top: Number(top),
    left: columnIn(first),
    bottom: Number(bottom),
    right: columnIn(second),
  };
}

export function areaName({ top, left, bottom, right }: Area): string {
  const [first, last] = [cellName(top, left), cellName(bottom, right)];
  return first === last ? first : `${first}:${last}`;
}
