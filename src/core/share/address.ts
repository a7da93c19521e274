/** What is on screen, as the page's address says it: `table`, `view`, `seed` and a model's inputs. */
export type Address = Readonly<Record<string, string | undefined>>;

/** Reads a fragment, without its `#`. */
export function readAddress(text: string): Address {
  return Object.fromEntries(new URLSearchParams(text));
}

export function writeAddress(address: Address): string {
  const entries = Object.entries(address).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value]],
  );
  return new URLSearchParams(entries).toString();
}
