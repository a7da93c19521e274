import {
  ArrowDownToLine,
  ArrowRightToLine,
  ArrowUpRight,
  Eraser,
  Grid3x3,
  ListTree,
  PenLine,
  TrendingUp,
  Undo,
} from "lucide-react";
import { fileCell, peek, revertCells } from "../../../core/project/index.ts";
import { ErrorValue, type Place, valueAt } from "../../../core/table/index.ts";
import { openCommandMenu } from "../../commands/command-menu.tsx";
import { reveal } from "../../state/reveal.ts";
import { openArray } from "../actions/arrays.ts";
import { clearCells, editableCells, startScrub, toggleCells } from "../actions/cells.ts";
import { amendCell, openChoices, typeInto } from "../actions/draft.ts";
import { fillBetweenEnds, fillOnward, seriesDirection } from "../actions/fill.ts";
import { askToOverwrite } from "../dialogs/overwrite-dialog.tsx";
import type { Grid } from "../store/grid.ts";
import { usePanels } from "../store/panels.ts";
import { isSingle } from "../store/selection.ts";
import { noteOn } from "../view/field.ts";
import { hasEdits, isEditable, isExplainable, onGrid } from "./on-grid.ts";
import { commitRevert } from "../../state/revert.ts";

/** The row that the active cell refers to, or the cell at the root of its error. */
function referencedPlace(grid: Grid): Place | undefined {
  const [cell, column] = [grid.cellAt(grid.selection.active), grid.activeField?.column];
  if (!cell || !column) return undefined;
  const value = valueAt(column.values, cell.row);
  if (value instanceof ErrorValue) return value.cell;
  if (column.gathers) return fileCell(grid.view.project!, cell);
  const link = peek(() => grid.view.project?.catalog.link(cell.table, cell.column));
  const row = link?.rows[cell.row] ?? -1;
  return link && row >= 0 ? { table: link.table, row } : undefined;
}

function hasChoices(grid: Grid): boolean {
  const column = grid.activeField?.column;
  return isEditable(grid) && (column?.choices ?? column?.labels ?? column?.ref) !== undefined;
}

function openMenuAtCell(grid: Grid): void {
  const scroller = grid.scroller.current;
  const box = (scroller?.querySelector("[role=gridcell][id]") ?? scroller)?.getBoundingClientRect();
  const menu = grid.spansAll("column") ? "row" : grid.spansAll("row") ? "column" : "cell";
  if (box) openCommandMenu(menu, { x: box.left + 12, y: box.top + 20 });
}

const NUDGES = [
  ["Raise by a step", ["Alt+ArrowUp", "Alt+ArrowRight"], 1],
  ["Lower by a step", ["Alt+ArrowDown", "Alt+ArrowLeft"], -1],
  ["Raise by ten steps", ["Alt+Shift+ArrowUp"], 10],
  ["Lower by ten steps", ["Alt+Shift+ArrowDown"], -10],
] as const;

export const cellCommands = onGrid({ group: "Cells" }, [
  { label: "Edit the cell", keys: ["F2"], run: amendCell },
  {
    label: "Empty the cell and edit it",
    keys: ["Backspace"],
    isKeyOnly: true,
    when: ({ selection }) => isSingle(selection),
    run: (grid) => typeInto(grid, "", "replace"),
  },
  {
    label: "Clear",
    icon: Eraser,
    keys: ["Delete", "Backspace"],
    when: isEditable,
    run: clearCells,
  },
  {
    label: "Tick or untick",
    keys: ["Space"],
    when: (grid) => isEditable(grid) && grid.activeField?.column.type === "boolean",
    run: toggleCells,
  },
  {
    label: "Choose from the list",
    keys: ["Alt+ArrowDown", "Space"],
    when: hasChoices,
    run: openChoices,
  },
  {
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
    id: "open-array",
    label: "Open the array",
    icon: Grid3x3,
    keys: ["Space"],
    menus: ["cell"],
    when: (grid) => grid.activeField?.column.origin === "array",
    run: openArray,
  },
  {
    id: "overwrite-formula",
    label: "Overwrite the formula…",
    icon: PenLine,
    menus: ["cell"],
    when: ({ activeField, activeRow }) =>
      activeField !== undefined &&
      activeRow !== undefined &&
      noteOn(activeField, activeRow)?.canOverwrite === true,
    run: (grid) => askToOverwrite(grid.cellAt(grid.selection.active)!),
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
    label: "Fill down",
    icon: ArrowDownToLine,
    keys: ["Mod+D"],
    menus: ["cell"],
    when: isEditable,
    run: (grid) => fillOnward(grid, "row"),
  },
  {
    label: "Fill right",
    icon: ArrowRightToLine,
    keys: ["Mod+R"],
    menus: ["cell"],
    when: isEditable,
    run: (grid) => fillOnward(grid, "column"),
  },
  ...(["linear", "geometric"] as const).map((kind) => ({
    label: `Fill a ${kind} series between the ends`,
    icon: TrendingUp,
    menus: ["cell"] as const,
    when: (grid: Grid) => isEditable(grid) && seriesDirection(grid) !== undefined,
    run: (grid: Grid) => fillBetweenEnds(grid, kind),
  })),
  {
    label: "Revert the selected cells",
    icon: Undo,
    menus: ["cell", "column"],
    when: hasEdits,
    run: (grid) =>
      commitRevert("Revert cells", (project) => revertCells(project, editableCells(grid))),
  },
  {
    label: "Open the selection’s menu",
    keys: ["Shift+F10", "ContextMenu"],
    isKeyOnly: true,
    run: openMenuAtCell,
  },
  // Nudges of one selection make one undo step, as a drag does.
  ...NUDGES.map(([label, keys, steps]) => ({
    label,
    keys,
    when: isEditable,
    run: (grid: Grid) => startScrub(grid, grid.store.getState().scrollTarget)(steps),
  })),
]);
