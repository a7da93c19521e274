import { formatCount } from "./format.ts";

/** Such as "1 change" or "1,200 rows". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** Such as "a, b and c", or past `most` "a, b, c and 7 more". */
export function listOfNames(all: readonly string[], most = 6): string {
  const names = [...new Set(all)];
  const others = names.length - most;
  const items = others > 1 ? [...names.slice(0, most), `${others} more`] : names;
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}
