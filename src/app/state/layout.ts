import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Theme = "light" | "dark";

interface Layout {
  /** Undefined follows the system. */
  readonly theme?: Theme;
  /** Whether the designer has made an edit, or waved away the advice to. */
  readonly knowsTheLoop: boolean;
  /** The open tab of the drawer, if it is open. */
  readonly drawer?: string;
  /** The pane that fills the window, if one does. */
  readonly filling?: "tables" | "preview";
}

export const useLayout = create<Layout>()(
  persist((): Layout => ({ knowsTheLoop: false }), {
    name: "balance-workbench.layout",
    partialize: ({ theme, knowsTheLoop }) => ({ theme, knowsTheLoop }),
  }),
);

export function showDrawer(tab: string | undefined): void {
  useLayout.setState({ drawer: tab });
}

export function toggleFilling(pane: "tables" | "preview"): void {
  useLayout.setState(({ filling }) => ({ filling: filling === pane ? undefined : pane }));
}
