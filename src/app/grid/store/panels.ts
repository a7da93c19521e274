import { create } from "zustand";

/** The open find bar. It `wantsFocus` when it is asked for, but not on reaching another table. */
export type FindBarState = { readonly replaces: boolean; readonly wantsFocus?: boolean };

/** What is open around the grid. It stays open from one table to the next. */
export const usePanels = create<{
  readonly finding?: FindBarState;
  readonly isExplaining: boolean;
}>(() => ({ isExplaining: false }));
