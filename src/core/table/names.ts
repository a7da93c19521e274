/** Names match whatever their letter case or surrounding spaces. */
export function foldName(name: string): string {
  return name.trim().normalize("NFC").toLowerCase();
}

/** The item of that name. An exact match wins, so `HP` and `hp` can live side by side. */
export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const exact = items.find((item) => item.name === name);
  if (exact) return exact;
  const folded = foldName(name);
  return items.find((item) => foldName(item.name) === folded);
}

/** `findNamed` over a list that is long, or searched often. */
export function namedIn<Item extends { readonly name: string }>(items: readonly Item[]) {
  const lastFirst = items.toReversed();
  const exact = new Map(lastFirst.map((item) => [item.name, item]));
  const folded = new Map(lastFirst.map((item) => [foldName(item.name), item]));
  return (name: string): Item | undefined => exact.get(name) ?? folded.get(foldName(name));
}

/** `name`, or else the first of `name_2`, `name_3`, … that is free. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let count = 2; isTaken(candidate); count++) candidate = `${name}_${count}`;
  return candidate;
}
