import { create } from "zustand";

interface Panels {
  /** The open find bar. It `wantsFocus` when it is asked for, but not on reaching another table. */
  readonly finding?: { readonly replaces: boolean; readonly wantsFocus?: boolean } | undefined;
  readonly isExplaining: boolean;
}

/** What is open around the grid. It stays open from one table to the next. */
export const usePanels = create<Panels>(() => ({ isExplaining: false }));
