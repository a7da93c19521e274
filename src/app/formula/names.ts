import { findNamed, foldName, freeName } from "../../core/table/index.ts";

/** The first name that formulas could not tell from an earlier one. */
export function repeatedName(names: readonly string[]): string | undefined {
  const folded = names.map(foldName);
  return names.find((_, index) => folded.indexOf(folded[index]!) < index);
}

/** `wanted`, with a number after it if one of the `items` has that name. */
export function freeNameAmong(items: readonly { readonly name: string }[], wanted: string): string {
  return freeName(wanted, (name) => findNamed(items, name) !== undefined);
}
