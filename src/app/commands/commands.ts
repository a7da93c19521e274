import { Keyboard, Search } from "lucide-react";
import { create } from "zustand";
import type { Command } from "./command.ts";

/** The palette and the list of shortcuts read every command, so these cannot import them. */
export const useOverview = create<{ readonly open?: "palette" | "shortcuts" | undefined }>(
  () => ({}),
);

export const commands: readonly Command[] = [
  {
    id: "palette",
    label: "Find or run",
    group: "Project",
    icon: Search,
    keys: ["Mod+K"],
    whileTyping: true,
    isKeyOnly: true,
    // Over a dialog, most commands would throw away its half-filled form.
    isEnabled: () => document.querySelector("[role=dialog]") === null,
    run: () => useOverview.setState({ open: "palette" }),
  },
  {
    id: "shortcuts",
    label: "Keyboard shortcuts",
    group: "Help",
    icon: Keyboard,
    keys: ["Mod+/"],
    menus: ["table"],
    run: () => useOverview.setState({ open: "shortcuts" }),
  },
];
