import { blamingInputs } from "../analysis/index.ts";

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

/** Stands in a problem's place, as a file would. */
export const THE_ADDRESS = "The address";

/** Reads inputs that came from the address, which is blamed if they are bad. */
export function blamingAddress<Value>(read: () => Value): Value {
  return blamingInputs(THE_ADDRESS, read);
}
