import { once } from "./memoize.ts";

const PAST_ASCII = /\P{ASCII}/u;

/** Names match whatever their letter case or surrounding spaces. */
export function foldName(name: string): string {
  return (PAST_ASCII.test(name) ? name.normalize("NFC") : name).trim().toLowerCase();
}

export interface Named {
  readonly name: string;
  /** For a column that the designer has named: what its file calls it. It answers to both. */
  readonly fileName?: string | undefined;
}

export function fileNameOf({ name, fileName = name }: Named): string {
  return fileName;
}

/** The item of that name. An exact match wins, so `HP` and `hp` can live side by side. */
export function findNamed<Item extends Named>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const exact = exactlyNamed(items, name);
  if (exact) return exact;
  const folded = foldName(name);
  return (
    items.find((item) => foldName(item.name) === folded) ??
    items.find((item) => item.fileName !== undefined && foldName(item.fileName) === folded)
  );
}

/** `findNamed` for a name that is known to be spelt right. */
export function exactlyNamed<Item extends Named>(items: readonly Item[], name: string) {
  return items.find((item) => item.name === name) ?? items.find((item) => item.fileName === name);
}

/** `findNamed` over a list that is long, or searched often. */
export function namedIn<Item extends Named>(items: readonly Item[]) {
  const lastFirst = items.toReversed();
  function indexBy(keyOf: (name: string) => string) {
    const index = new Map<string, Item>();
    for (const item of lastFirst) if (item.fileName) index.set(keyOf(item.fileName), item);
    for (const item of lastFirst) index.set(keyOf(item.name), item);
    return index;
  }
  const [exact, folded] = [once(() => indexBy((name) => name)), once(() => indexBy(foldName))];
  return (name: string): Item | undefined => exact().get(name) ?? folded().get(foldName(name));
}

/** `name`, or else the first of `name_2`, `name_3`, … that is free. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let count = 2; isTaken(candidate); count++) candidate = `${name}_${count}`;
  return candidate;
}

/** `wanted`, with a number after it if one of the `items` has that name. */
export function freeNameAmong(items: readonly Named[], wanted: string): string {
  return freeName(wanted, (name) => findNamed(items, name) !== undefined);
}

/** Hands out names that differ from one another and from `reserved`, whatever the letter case. */
export class NameSet {
  /** By folded name, the last number that was put after it. Thousands may want the same one. */
  private readonly counts: Map<string, number>;

  constructor(reserved: readonly string[] = []) {
    this.counts = new Map(reserved.map((name) => [foldName(name), 1]));
  }

  has(name: string): boolean {
    return this.counts.has(foldName(name));
  }

  /** As `freeName`, and the name is then taken. */
  readonly claim = (wanted: string): string => {
    const folded = foldName(wanted);
    let count = this.counts.get(folded);
    this.counts.set(folded, 1);
    if (count === undefined) return wanted;
    do count++;
    while (this.has(`${wanted}_${count}`));
    this.counts.set(folded, count).set(foldName(`${wanted}_${count}`), 1);
    return `${wanted}_${count}`;
  };
}
