/** Colours and ranks, which start with # and are no comment. */
const HASH_VALUE = /^#(\d+|(?=.*\d|(.)\2\2)[\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i;
/** What a spreadsheet leaves of a broken formula. */
const SHEET_ERROR = /^#(N\/A|NAME\?|(REF|VALUE|NUM|DIV\/0|ERROR)!)$/;

export function filledCount(values: readonly string[]): number {
  return values.reduce((count, value) => count + (value === "" ? 0 : 1), 0);
}

export function isBlankRow(values: readonly string[]): boolean {
  return values.every((value) => value === "");
}

/** How a row with no values is written, since bare separators are a gap between rows. */
export const EMPTY_ROW_MARK = '""';

export function isEmptyDataRow(line: string): boolean {
  return /^""[,;\t|]*(\s*(\/[/*]|#|--).*)?$/.test(line);
}

/**
 * Quotes that a cell did not need make it data, unless the rest of the row is empty. Where rows are
 * numbered, `#12` is row 12 switched off.
 */
export function isCommentRow(
  values: readonly string[],
  isQuoted: boolean,
  isNumbered = false,
): boolean {
  const first = values[0]!;
  if (!first.startsWith("#") && !first.startsWith("//"))
    return values.length === 1 && !isQuoted && /^(```|\p{Cc}$)/u.test(first);
  if (!isQuoted) return !SHEET_ERROR.test(first) && (isNumbered || !HASH_VALUE.test(first));
  return /[,"\n]/.test(first) || (filledCount(values) === 1 && values.length > 1);
}
