import { isNumeric } from "../../../core/table/index.ts";
import { type Field, subtitleOf } from "./field.ts";

/** All in pixels. */
export const WIDEST = 600;
export const WIDEST_UNASKED = 240;
export const LETTER_WIDTH = 7.3;
const PADDING = 15;
const CHECKBOX_WIDTH = 20;
const MENU_ROOM = 28;
/** How large the file's name under a heading is, beside the cells' text. */
const SMALL_PRINT = 0.8;
/** The most room that is kept for a number's saved value. */
const WIDEST_SAVED = 36;
/** Padding, an arrow and one more digit. */
const PROPOSAL_ROOM = 46;

/** First widths come from a sample of rows, which is smaller in a wide table. */
const SAMPLE = { cells: 2000, leastRows: 6 };

/** From here up, most characters are East Asian or emoji, and take the room of two. */
const FIRST_WIDE_CODE = 0x2e80;

/** Letters that are wider or narrower than most, in the grid's face. */
const WIDTHS = new Map(
  Object.entries({
    MWmw: 12,
    "ABCDEFGHKNOPQRSTUVXYZ%": 9.3,
    "0123456789bdgpq": 8.2,
    "Iijlfrt .,:;'!": 4.6,
  }).flatMap(([letters, width]) => letters.split("").map((letter) => [letter, width] as const)),
);

function widthOf(text = ""): number {
  let width = 0;
  for (let index = 0; index < text.length && width < WIDEST; index++) {
    const isWide = text.charCodeAt(index) >= FIRST_WIDE_CODE;
    width += WIDTHS.get(text[index]!) ?? LETTER_WIDTH * (isWide ? 2 : 1);
  }
  return width;
}

/** Wide enough for the title and the texts of these rows. */
export function fittingWidth(field: Field, rows: Iterable<number>): number {
  const { unit, type, origin } = field.column;
  const title = widthOf(field.title) + widthOf(unit) + (origin === "formula" ? 34 : 22);
  const cells = Array.from(rows, (row) => {
    const text = widthOf(field.text(row));
    if (type === "boolean") return text + CHECKBOX_WIDTH + PADDING + 4;
    // The sampled rows may not be those that a proposal changes, so each leaves room for a value.
    if (field.proposed && isNumeric(type)) return 2 * text + PROPOSAL_ROOM;
    // A key that is a word can be read without its label, which gets only the room that is left.
    if (!isNumeric(type) || origin === "axis") return text + 20;
    // A number leaves room beside it for its label or share, or else for its saved value.
    return text + 22 + (widthOf(field.aside?.(row)) || Math.min(text, WIDEST_SAVED));
  });
  const fileName = subtitleOf(field);
  return Math.ceil(Math.max(48, title, widthOf(fileName) * SMALL_PRINT + MENU_ROOM, ...cells));
}

export function isClipped(field: Field, row: number, width: number): boolean {
  return widthOf(field.text(row)) + PADDING > width;
}

/** A width for each field, from the first rows and from others all the way down. */
export function firstWidths(fields: readonly Field[], rowCount: number): number[] {
  const afforded = Math.max(SAMPLE.leastRows, Math.floor(SAMPLE.cells / fields.length));
  const count = Math.min(rowCount, afforded);
  const top = count >> 1;
  const rows = Array.from({ length: count }, (_, index) =>
    index < top
      ? index
      : top - 1 + Math.round(((index - top + 1) * (rowCount - top)) / (count - top)),
  );
  return fields.map((field) => Math.min(WIDEST_UNASKED, fittingWidth(field, rows)));
}
