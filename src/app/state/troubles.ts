import { create } from "zustand";

/** A lasting error, which gets a banner where a passing one gets a notice. */
export interface Trouble {
  readonly text: string;
  readonly actions: readonly { readonly label: string; readonly run: () => unknown }[];
}

export const useTroubles = create<ReadonlyMap<string, Trouble>>(() => new Map());

/** Shows or replaces the banner of that name. Undefined removes it. */
export function setTrouble(name: string, trouble: Trouble | undefined): void {
  const troubles = new Map(useTroubles.getState());
  if (trouble) troubles.set(name, trouble);
  else if (!troubles.delete(name)) return;
  useTroubles.setState(troubles, true);
}
