import { ClipboardPaste, Copy, Scissors } from "lucide-react";
import { copyByMenu, pasteByMenu } from "../actions/clipboard.ts";
import { isEditable, onGrid } from "./on-grid.ts";

export const clipboardCommands = onGrid("Clipboard", [
  {
    id: "cut",
    label: "Cut",
    icon: Scissors,
    keys: ["Mod+X"],
    isNative: true,
    menus: ["cell"],
    when: isEditable,
    run: (grid) => copyByMenu(grid, { cuts: true }),
  },
  {
    id: "copy",
    label: "Copy",
    icon: Copy,
    keys: ["Mod+C"],
    isNative: true,
    menus: ["cell", "row", "column"],
    run: copyByMenu,
  },
  {
    id: "copy-titled",
    label: "Copy with column names",
    keys: ["Mod+Alt+C"],
    menus: ["row", "column"],
    run: (grid) => copyByMenu(grid, { withTitles: true }),
  },
  {
    id: "paste",
    label: "Paste",
    icon: ClipboardPaste,
    keys: ["Mod+V"],
    isNative: true,
    menus: ["cell", "row", "column"],
    when: ({ view }) => view.revision !== undefined,
    run: pasteByMenu,
  },
]);
