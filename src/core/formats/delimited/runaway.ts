import { type ColumnSurvey, PLACEHOLDER } from "../cells/index.ts";
import { lineAt } from "../lines.ts";
import type { Layout } from "./layout.ts";
import { isBlankRow } from "./row-kinds.ts";
import { isComment, isValue } from "./sample.ts";
import { cellValues, type Row, rowsFrom, splitRow } from "./split.ts";

/** Enough of a long cell to judge it by. */
const JUDGED_LENGTH = 5000;
/** The share of a cell's lines that must have the form of rows. The others may be short rows. */
const ROW_SHARE = 0.6;

/** A quoted cell over several lines, which look like rows of their own. */
export interface Runaway {
  readonly start: number;
  readonly end: number;
  /** The lines also have numbers wherever the table has. */
  readonly isSure: boolean;
}

/** A quick first test of a row: one cell has a line break, and separators enough for a row. */
export function mayHoldRows(values: readonly string[], { separator }: Layout): boolean {
  return values.some(
    (value) =>
      value.length >= values.length &&
      /[\r\n]/.test(value) &&
      value.split(separator).length >= values.length,
  );
}

/** Finds a quote that was never meant to open a cell, and that a later one, as in `2"`, closes. */
export function findRunaway(
  layout: Layout,
  suspects: readonly number[],
  surveys: readonly ColumnSurvey[],
): Runaway | undefined {
  const { text, separator, header } = layout;
  const width = header.names?.cells.length ?? surveys.length;
  const numeric = surveys.flatMap(({ wholes, fractions, numbers }, position) =>
    wholes + fractions > numbers.length / 2 ? [position] : [],
  );
  const hasNumbers = (line: Row) =>
    numeric.every((position) => {
      const value = line.cells[position]?.value.replace(/^"|"$/g, "") ?? "";
      return value === "" || isValue(value) || PLACEHOLDER.test(value);
    });
  const [first, second] = (header.names ?? splitRow(text, layout.dataStart, layout)).cells;
  const isSpaced = first && second && second.start > first.end + 1;
  // A sentence has a space after its commas.
  const bareSeparator = new RegExp(`[${separator}]${isSpaced ? "" : "(?! )"}`);

  let doubtful: Runaway | undefined;
  for (const start of suspects) {
    const row = splitRow(text, start, layout);
    const cell = row.cells.find(({ value }) => /[\r\n]/.test(value));
    if (!cell || !bareSeparator.test(cell.value)) continue;
    const source = text.slice(start, Math.min(row.end, start + JUDGED_LENGTH));
    const lines = [...rowsFrom(source, 0, { ...layout, quotes: "none" })].filter(
      (line) => line.start === 0 || !(isBlankRow(cellValues(line)) || isComment(line)),
    );
    const full = lines.filter((line) => line.cells.length === width && hasNumbers(line));
    if (full.length < Math.max(2, lines.length * ROW_SHARE)) continue;
    const counted = full.filter(({ cells }) =>
      numeric.some((at) => isValue(cells[at]?.value ?? "")),
    );
    const isSure = counted.length > 1 && /\p{L}/u.test(cell.value) && !cell.value.includes('"');
    if (isSure) return { ...cell, isSure };
    doubtful ??= { ...cell, isSure };
  }
  return doubtful;
}

export function runawayMessage(text: string, { end }: Runaway): string {
  return `a quote opens a cell that runs on to line ${lineAt(text, end)}, over what look like rows. Close the quote, or set "quotes" to "none" (--quotes none) if the game gives quotes no meaning, or to "doubled" if the cell does span those lines.`;
}
