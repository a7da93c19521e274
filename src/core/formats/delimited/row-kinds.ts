/** Colours and ranks, which start with # and are no comment. */
const HASH_VALUE = /^#(\d+|[\da-f]{6}|[\da-f]{8})$/i;

export function filledCount(values: readonly string[]): number {
  return values.reduce((count, value) => count + (value === "" ? 0 : 1), 0);
}

export function isBlankRow(values: readonly string[]): boolean {
  return values.every((value) => value === "");
}

/** In quotes, a # starts a comment only when the rest of the row is empty. */
export function isCommentRow(values: readonly string[], isQuoted: boolean): boolean {
  const first = values[0]!;
  if (first.startsWith("#")) {
    const isAlone = filledCount(values) === 1;
    return isQuoted ? isAlone && values.length > 1 : !HASH_VALUE.test(first);
  }
  return values.length === 1 && !isQuoted && /^(```|\/\/|\p{Cc}$)/u.test(first);
}
