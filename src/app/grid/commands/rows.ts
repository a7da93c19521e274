import {
  ArrowDown,
  ArrowUp,
  BetweenHorizontalStart,
  CopyPlus,
  Plus,
  Trash2,
  Undo,
} from "lucide-react";
import { revertRows } from "../../../core/project/gestures/revert.ts";
import { commit } from "../../state/history.ts";
import {
  appendRow,
  canChangeRows,
  canMoveRows,
  deleteSelectedRows,
  duplicateSelectedRows,
  insertBeside,
  moveSelectedRows,
} from "../actions/rows.ts";
import type { Grid } from "../grid.ts";
import { hasEdits, onGrid } from "./on-grid.ts";

const hasRows = (grid: Grid) => canChangeRows(grid) && grid.last.row >= 0;

export const rowCommands = onGrid("Rows", [
  { id: "add-row", label: "Add a row", icon: Plus, when: canChangeRows, run: appendRow },
  {
    id: "insert-above",
    label: "Insert rows above",
    icon: BetweenHorizontalStart,
    keys: ["Mod+Alt+="],
    menus: ["cell", "row"],
    when: hasRows,
    run: (grid) => insertBeside(grid, "above"),
  },
  {
    id: "insert-below",
    label: "Insert rows below",
    menus: ["row"],
    when: hasRows,
    run: (grid) => insertBeside(grid, "below"),
  },
  {
    id: "duplicate-rows",
    label: "Duplicate rows",
    icon: CopyPlus,
    keys: ["Mod+Shift+D"],
    menus: ["cell", "row"],
    when: hasRows,
    run: duplicateSelectedRows,
  },
  {
    id: "rows-up",
    label: "Move rows up",
    icon: ArrowUp,
    keys: ["Alt+PageUp"],
    menus: ["row"],
    when: canMoveRows,
    run: (grid) => moveSelectedRows(grid, -1),
  },
  {
    id: "rows-down",
    label: "Move rows down",
    icon: ArrowDown,
    keys: ["Alt+PageDown"],
    menus: ["row"],
    when: canMoveRows,
    run: (grid) => moveSelectedRows(grid, 1),
  },
  {
    id: "revert-rows",
    label: "Revert rows",
    icon: Undo,
    menus: ["row"],
    when: (grid) => hasEdits(grid) && !grid.view.order.inputs.lines,
    run: (grid) =>
      commit("Revert rows", (now) => revertRows(now, grid.view.table.name, grid.selectedRows())),
  },
  {
    id: "delete-rows",
    label: "Delete rows",
    icon: Trash2,
    keys: ["Mod+Alt+-"],
    menus: ["cell", "row"],
    when: hasRows,
    run: deleteSelectedRows,
  },
]);
