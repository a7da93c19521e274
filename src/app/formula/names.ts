import { foldName } from "../../core/table/index.ts";

/** The first name that formulas could not tell from an earlier one. */
export function repeatedName(names: readonly string[]): string | undefined {
  const folded = names.map(foldName);
  return names.find((_, index) => folded.indexOf(folded[index]!) < index);
}
