import { memoize, type SourceColumn, type Value } from "../../table/index.ts";
import { startsLikeNumber } from "../../text/index.ts";

/** Notations that stand in for a number: dice, a range, a quantity, a version and a colour. */
const NOTATION =
  /^(\d*d\d+\s*([-+]\s*\d+)?|[\d.]+\s*(–|-|~|\.\.)\s*[\d.]+|-?[\d.]+ \p{L}+|\d+(\.\d+){2,}|#?(?=.*[a-f].*[a-f])[\da-f]{6}([\da-f]{2})?)$/iu;
const TRUTH_OR_ADDRESS = /^(true|false|\w+:\/\/\S+)$/i;
/** What marks a number that is still to come, or a spreadsheet's error. */
const UNFINISHED = /^(\?+|tb[ad]|todo|x+|nan|#[a-z/0]+[!?]?)$/i;

/** Whether a value is plainly something else than a number. `12o` is only a mistyped one. */
function isOtherKind(value: Value): boolean {
  return typeof value !== "string" || !startsLikeNumber(value) || NOTATION.test(value);
}

/** How often the saved column has each value that is not of its type. */
const mismatchCounts = memoize((column: SourceColumn) => {
  const { numbers, others = [] } = column.values(column.type);
  const counts = new Map<Value, number>();
  numbers.forEach((number, row) => {
    const value = Number.isNaN(number) ? (others[row] ?? null) : number;
    const fits = typeof value === (column.type === "boolean" ? "boolean" : "number");
    if (!fits) counts.set(value, (counts.get(value) ?? 0) + 1);
  });
  return counts;
});

/**
 * Judges a value that does not fit a column whose type nobody has declared. Games mix kinds on
 * purpose, as in `"heal": "max"`, so a value that the saved file has may be meant. It is `doubtful`
 * where it is a lone word, which the format at least tells from a number.
 */
export function judgeMismatch(column: SourceColumn, value: Value): "meant" | "doubtful" | "wrong" {
  const isNumberAmongTruths =
    column.type === "boolean" && column.mayMix && Number.isFinite(Number(value));
  if (!isOtherKind(value) && !isNumberAmongTruths) return "wrong";
  if (column.isMixed) return "meant";
  const count = mismatchCounts(column).get(value) ?? 0;
  const text = String(value);
  if (count === 0 || (column.isTyped && !column.mayMix) || UNFINISHED.test(text)) return "wrong";
  if (count > 1 || isNumberAmongTruths || NOTATION.test(text) || TRUTH_OR_ADDRESS.test(text))
    return "meant";
  return column.mayMix ? "doubtful" : "wrong";
}
