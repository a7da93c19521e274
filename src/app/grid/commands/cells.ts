import {
  ArrowDownToLine,
  ArrowRightToLine,
  ArrowUpRight,
  Eraser,
  ListTree,
  TrendingUp,
  Undo,
} from "lucide-react";
import { revertCells } from "../../../core/project/index.ts";
import { openCommandMenu } from "../../commands/open-menu.ts";
import { commit } from "../../state/history.ts";
import { reveal } from "../../state/reveal.ts";
import { clearCells, editableCells, startScrub, toggleCells } from "../actions/cells.ts";
import { amendCell, openChoices, typeInto } from "../actions/draft.ts";
import { fillBetweenEnds, fillOnward } from "../actions/fill.ts";
import { referencedPlace } from "../actions/references.ts";
import type { Grid } from "../store/grid.ts";
import { usePanels } from "../store/panels.ts";
import { isSingle, mainArea, sizeOf, spansAll } from "../store/selection.ts";
import { hasEdits, isEditable, isExplainable, onGrid } from "./on-grid.ts";

function hasChoices(grid: Grid): boolean {
  const column = grid.activeField?.column;
  return isEditable(grid) && (column?.choices ?? column?.ref) !== undefined;
}

function openMenuAtCell(grid: Grid): void {
  const scroller = grid.scroller.current;
  const box = (scroller?.querySelector("[role=gridcell][id]") ?? scroller)?.getBoundingClientRect();
  const [isColumn, isRow] = (["row", "column"] as const).map((along) =>
    spansAll(grid.selection, grid.last, along),
  );
  if (box)
    openCommandMenu(isColumn && !isRow ? "column" : isRow ? "row" : "cell", {
      x: box.left + 12,
      y: box.top + 20,
    });
}

const NUDGES = [
  ["Raise by a step", ["Alt+ArrowUp", "Alt+ArrowRight"], 1],
  ["Lower by a step", ["Alt+ArrowDown", "Alt+ArrowLeft"], -1],
  ["Raise by ten steps", ["Alt+Shift+ArrowUp"], 10],
  ["Lower by ten steps", ["Alt+Shift+ArrowDown"], -10],
] as const;

export const cellCommands = onGrid("Cells", [
  { id: "edit-cell", label: "Edit the cell", keys: ["F2"], run: amendCell },
  {
    id: "retype-cell",
    label: "Empty the cell and edit it",
    keys: ["Backspace"],
    isKeyOnly: true,
    when: ({ selection }) => isSingle(selection),
    run: (grid) => typeInto(grid, "", "replace"),
  },
  {
    id: "clear-cells",
    label: "Clear",
    icon: Eraser,
    keys: ["Delete", "Backspace"],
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
  {
    id: "pick-text",
    label: "Pick from the column’s texts",
    keys: ["Alt+ArrowDown"],
    when: (grid) =>
      isEditable(grid) && !hasChoices(grid) && grid.activeField?.column.type === "text",
    run: openChoices,
  },
  {
    id: "go-behind",
    label: "Go to what it refers to",
    icon: ArrowUpRight,
    keys: ["Mod+["],
    menus: ["cell"],
    when: (grid) => referencedPlace(grid) !== undefined,
    run: (grid) => reveal(referencedPlace(grid)!),
  },
  {
    id: "explain",
    label: "Explain this value",
    icon: ListTree,
    menus: ["cell"],
    when: isExplainable,
    run: () => usePanels.setState({ isExplaining: true }),
  },
  {
    id: "fill-down",
    label: "Fill down",
    icon: ArrowDownToLine,
    keys: ["Mod+D"],
    menus: ["cell"],
    when: isEditable,
    run: (grid) => fillOnward(grid, "row"),
  },
  {
    id: "fill-right",
    label: "Fill right",
    icon: ArrowRightToLine,
    keys: ["Mod+R"],
    menus: ["cell"],
    when: isEditable,
    run: (grid) => fillOnward(grid, "column"),
  },
  ...(["linear", "geometric"] as const).map((kind) => ({
    id: `fill-${kind}`,
    label: `Fill a ${kind} series between the ends`,
    icon: TrendingUp,
    menus: ["cell"] as const,
    when: (grid: Grid) =>
      isEditable(grid) && Math.max(...Object.values(sizeOf(mainArea(grid.selection)))) > 2,
    run: (grid: Grid) => fillBetweenEnds(grid, kind),
  })),
  {
    id: "revert-cells",
    label: "Revert the selected cells",
    icon: Undo,
    menus: ["cell", "column"],
    when: hasEdits,
    run: (grid) => commit("Revert cells", (project) => revertCells(project, editableCells(grid))),
  },
  {
    id: "cell-menu",
    label: "Open the selection’s menu",
    keys: ["Shift+F10", "ContextMenu"],
    isKeyOnly: true,
    run: openMenuAtCell,
  },
  // Nudges of one selection make one undo step, as a drag does.
  ...NUDGES.map(([label, keys, steps]) => ({
    id: `nudge-${steps}`,
    label,
    keys,
    when: isEditable,
    run: (grid: Grid) => startScrub(grid, grid.store.getState().scrollTarget)(steps),
  })),
]);
