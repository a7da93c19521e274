import { create } from "zustand";

interface Panels {
  /** The open find bar. Each request is a new object, which takes the focus there again. */
  readonly finding?: { readonly replaces: boolean } | undefined;
  readonly isExplaining: boolean;
}

/** What is open around the grid. It stays open from one table to the next. */
export const usePanels = create<Panels>(() => ({ isExplaining: false }));
