import { fileNameOf, foldName, groupBy, type Named, NameSet } from "../../table/index.ts";

/** Stands for the number in a group's pattern, as in `Item#` or `drops.#.chance`. */
const NUMBER_SIGN = "#";
/** Longer numbers are years and ids. */
const NUMBER = /(?<!\d)\d{1,3}(?!\d)/g;
const SEPARATORS = /^[\s._-]+|[\s._-]+$/g;

/** The columns that fit a pattern, by their number. They go by the names that their file has. */
export function columnsNumbered<Column extends Named>(columns: readonly Column[], pattern: string) {
  const wanted = foldName(pattern);
  const members = new Map<number, Column[]>();
  for (const column of columns) {
    const fit = patternsOf(column).find((each) => foldName(each.pattern) === wanted);
    if (fit) members.set(fit.number, [...(members.get(fit.number) ?? []), column]);
  }
  return members;
}

/** A pattern for each number in a column's name. */
function patternsOf(column: Named): { pattern: string; number: number }[] {
  const name = fileNameOf(column);
  return Array.from(name.matchAll(NUMBER), ({ 0: digits, index }) => ({
    pattern: name.slice(0, index) + NUMBER_SIGN + name.slice(index + digits.length),
    number: Number(digits),
  }));
}

/** Names for the groups' columns in a long table: `Item` for `Item#`, and `chance` for `drops.#.chance`. */
export function stemsOf(patterns: readonly string[], reserved: readonly string[]): string[] {
  const names = new NameSet(reserved);
  return patterns.map((pattern) => {
    const pieces = pattern.split(NUMBER_SIGN).map((piece) => piece.replace(SEPARATORS, ""));
    const isNested = pattern.includes(`${NUMBER_SIGN}.`);
    const stem = (isNested ? pieces.at(-1) : pieces.filter(Boolean).join("_")) || "value";
    return names.claim(stem);
  });
}

/** Groups that count alike, and so can share the rows of one long table. */
export interface NumberedSet {
  readonly groups: readonly string[];
  /** As the table names them, in its order. */
  readonly columns: readonly string[];
}

/** The sets of numbered columns in a table, such as `Item1, Prob1 … Item10, Prob10`. */
export function numberedSets(columns: readonly Named[]): NumberedSet[] {
  const fits = columns.flatMap((column, index) =>
    patternsOf(column).map((each) => ({ ...each, index })),
  );
  const byPattern = groupBy(fits, ({ pattern }) => foldName(pattern));
  const sizeOf = ({ pattern }: { pattern: string }) => byPattern.get(foldName(pattern))!.length;
  // Of several numbers in one name, the one that counts furthest is the slot.
  const chosen = [...groupBy(fits, ({ index }) => index).values()].map((own) =>
    own.reduce((best, fit) => (sizeOf(fit) > sizeOf(best) ? fit : best)),
  );
  const groups = [...groupBy(chosen, ({ pattern }) => foldName(pattern)).values()].filter(
    (members) => isCounting(members.map(({ number }) => number)),
  );
  const sets = groupBy(groups, (members) => {
    // Two arrays have nothing to do with each other for being equally long.
    const array = /^(.*)\.#(\.|$)/.exec(members[0]!.pattern)?.[1];
    return array ?? members.map(({ number }) => number).join();
  });
  return [...sets.values()].flatMap((set) => runsAmong(set, columns));
}

function isCounting(numbers: readonly number[]): boolean {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return numbers.length > 1 && least <= 1 && most - least + 1 === numbers.length;
}

type Group = readonly { readonly pattern: string; readonly index: number }[];

/** Groups belong together only if no other column stands between them. */
function runsAmong(groups: readonly Group[], columns: readonly Named[]): NumberedSet[] {
  const runs: Group[][] = [];
  let end = -Infinity;
  for (const group of groups) {
    if (group[0]!.index > end + 1) runs.push([]);
    runs.at(-1)!.push(group);
    end = Math.max(end, group.at(-1)!.index);
  }
  return runs.map((run) => ({
    groups: run.map((group) => group[0]!.pattern),
    columns: run
      .flat()
      .toSorted((one, other) => one.index - other.index)
      .map(({ index }) => columns[index]!.name),
  }));
}
