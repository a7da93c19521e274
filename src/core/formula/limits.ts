/** Formulas come from files and links, so each way of making one costly has a bound. */
export const LIMITS = {
  /** Characters in a formula, as in Excel. */
  length: 8192,
  /** Operators and calls inside one another, counting those of named formulas. */
  depth: 256,
  /** Names, numbers, operators and calls, once named formulas and LET are written out. */
  parts: 10_000,
  /** Rows that one aggregate may visit, summed over all the rows that it is computed for. */
  visits: 50_000_000,
  /** Characters in a computed text, as in Excel. */
  text: 32_767,
} as const;

export function countText(count: number): string {
  return count.toLocaleString("en-US");
}
