import { create } from "zustand";

/** Something that stays wrong until it is put right, and so gets a banner and not a notice. */
export interface Trouble {
  readonly text: string;
  readonly actions: readonly { readonly label: string; readonly run: () => unknown }[];
}

export const useTroubles = create<ReadonlyMap<string, Trouble>>(() => new Map());

/** Replaces the trouble of that name. Undefined says that it is over. */
export function setTrouble(name: string, trouble: Trouble | undefined): void {
  const troubles = new Map(useTroubles.getState());
  if (trouble) troubles.set(name, trouble);
  else if (!troubles.delete(name)) return;
  useTroubles.setState(troubles, true);
}
