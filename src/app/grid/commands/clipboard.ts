import { ClipboardPaste, Copy, Scissors } from "lucide-react";
import { copyByMenu, pasteByMenu } from "../actions/clipboard.ts";
import { isEditable, onGrid } from "./on-grid.ts";

export const clipboardCommands = onGrid({ group: "Clipboard" }, [
  {
    label: "Cut",
    icon: Scissors,
    keys: ["Mod+X"],
    isNative: true,
    menus: ["cell"],
    when: isEditable,
    run: (grid) => copyByMenu(grid, { cuts: true }),
  },
  {
    label: "Copy",
    icon: Copy,
    keys: ["Mod+C"],
    isNative: true,
    menus: ["cell", "row", "column"],
    run: copyByMenu,
  },
  {
    label: "Copy with column names",
    keys: ["Mod+Alt+C"],
    menus: ["row", "column"],
    run: (grid) => copyByMenu(grid, { withTitles: true }),
  },
  {
    label: "Paste",
    icon: ClipboardPaste,
    keys: ["Mod+V"],
    isNative: true,
    menus: ["cell", "row", "column"],
    when: ({ view }) => view.revision !== undefined,
    run: pasteByMenu,
  },
]);
