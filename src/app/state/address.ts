import { create } from "zustand";

/** What is on screen, as the page's address says it: `table`, `view`, `seed` and a model's inputs. */
export type Address = Readonly<Record<string, string | undefined>>;

function readAddress(): Address {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export const useAddress = create<Address>(readAddress);

addEventListener("popstate", () => useAddress.setState(readAddress(), true));

/** A slider fires many times a second. Changes of one parameter this close together are one step. */
const SAME_STEP_MS = 700;
let lastStep = { keys: "", time: -Infinity };

/** Changes parameters; undefined removes one. Back returns to before it, unless it `replace`s. */
export function navigate(change: Address, { replace = false, sliding = false } = {}): void {
  const current = useAddress.getState();
  if (Object.entries(change).every(([key, value]) => current[key] === value)) return;
  const entries = Object.entries({ ...current, ...change }).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value]],
  );
  const hash = `#${new URLSearchParams(entries).toString()}`;
  const step = { keys: sliding ? Object.keys(change).join() : "", time: performance.now() };
  const continues =
    sliding && step.keys === lastStep.keys && step.time - lastStep.time < SAME_STEP_MS;
  if (replace || continues) history.replaceState(null, "", hash);
  else history.pushState(null, "", hash);
  if (!replace) lastStep = step;
  useAddress.setState(Object.fromEntries(entries), true);
}

export function useParameter(name: string): string | undefined {
  return useAddress((address) => address[name]);
}
