import { create } from "zustand";
import { useLayout } from "./layout.ts";

/** Too narrow for a table and its preview side by side, as a phone is. */
const narrow = matchMedia("(max-width: 720px)");

export const useIsNarrow = create<boolean>(() => narrow.matches);

/** Brings a pane on screen if the other one fills the window. */
export function showPane(pane: "tables" | "preview"): void {
  const { filling = pane } = useLayout.getState();
  if (filling !== pane) useLayout.setState({ filling: narrow.matches ? pane : undefined });
}

/** Gives a narrow window to the preview, since that is what a link is sent to show. */
export function fillNarrowWindows(): void {
  const follow = () => {
    useIsNarrow.setState(narrow.matches, true);
    useLayout.setState({ filling: narrow.matches ? "preview" : undefined });
  };
  follow();
  narrow.addEventListener("change", follow);
}
