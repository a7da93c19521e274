import { ClipboardPaste, Copy, Eraser, Scissors } from "lucide-react";
import { clearCells, startScrub, toggleCells } from "../actions/cells.ts";
import { copyByMenu, pasteByMenu } from "../actions/clipboard.ts";
import { amendCell, openChoices, typeInto } from "../actions/draft.ts";
import type { Grid } from "../grid.ts";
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
    menus: ["cell", "row"],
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
    menus: ["cell", "row"],
    when: ({ view }) => view.revision !== undefined,
    run: pasteByMenu,
  },
]);

function hasChoices(grid: Grid): boolean {
  const column = grid.activeField?.column;
  return isEditable(grid) && (column?.choices ?? column?.ref) !== undefined;
}

const NUDGES = [
  ["Raise by a step", "Alt+ArrowUp", 1],
  ["Lower by a step", "Alt+ArrowDown", -1],
  ["Raise by ten steps", "Alt+Shift+ArrowUp", 10],
  ["Lower by ten steps", "Alt+Shift+ArrowDown", -10],
] as const;

export const cellCommands = onGrid("Cells", [
  { id: "edit-cell", label: "Edit the cell", keys: ["F2"], run: amendCell },
  {
    id: "retype-cell",
    label: "Empty the cell and edit it",
    keys: ["Backspace"],
    isKeyOnly: true,
    run: (grid) => typeInto(grid, "", "replace"),
  },
  {
    id: "clear-cells",
    label: "Clear",
    icon: Eraser,
    keys: ["Delete"],
    when: isEditable,
    run: clearCells,
  },
  {
    id: "toggle-cells",
    label: "Tick or untick",
    keys: ["Space"],
    when: (grid) => isEditable(grid) && grid.activeField?.column.type === "boolean",
    run: toggleCells,
  },
  {
    id: "choose",
    label: "Choose from the list",
    keys: ["Alt+ArrowDown", "Space"],
    when: hasChoices,
    run: openChoices,
  },
  // Nudges of one selection make one undo step, as a drag does.
  ...NUDGES.map(([label, keys, steps]) => ({
    id: `nudge-${steps}`,
    label,
    keys: [keys],
    when: isEditable,
    run: (grid: Grid) => startScrub(grid, grid.selection.anchor)(steps),
  })),
]);
