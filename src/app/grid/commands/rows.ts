import {
  ArrowDown,
  ArrowUp,
  BetweenHorizontalStart,
  CopyPlus,
  Plus,
  TextCursorInput,
  Trash2,
  Undo,
} from "lucide-react";
import { revertRows } from "../../../core/project/index.ts";
import { amendCell } from "../actions/draft.ts";
import { goTo } from "../actions/moves.ts";
import {
  appendRow,
  showsFileRows,
  canMoveRows,
  deleteSelectedRows,
  duplicateSelectedRows,
  insertBeside,
  lockAgainst,
  moveSelectedRows,
} from "../actions/rows.ts";
import type { Grid } from "../store/grid.ts";
import { hasEdits, onGrid } from "./on-grid.ts";
import { commitRevert } from "../../state/revert.ts";

const hasRows = (grid: Grid) => showsFileRows(grid) && grid.last.row >= 0;
const hasWholeRows = (grid: Grid) => hasRows(grid) && grid.spansAll("column");

function keyIndex({ view: { table, columns } }: Grid): number {
  return columns.findIndex(({ field }) => field.column.name === table.key.join() && !field.locked);
}

function renameRow(grid: Grid): void {
  goTo(grid, { ...grid.selection.active, column: keyIndex(grid) });
  grid.focus();
  amendCell(grid);
}

export const rowCommands = onGrid({ group: "Rows" }, [
  {
    id: "add-row",
    label: "Add a row",
    icon: Plus,
    keys: ["Mod+Shift+Enter"],
    when: showsFileRows,
    lock: lockAgainst("addRows"),
    run: appendRow,
  },
  {
    label: "Insert rows above",
    icon: BetweenHorizontalStart,
    keys: ["Mod+Alt+="],
    menus: ["cell", "row"],
    when: hasRows,
    lock: lockAgainst("addRows"),
    run: (grid) => insertBeside(grid, "above"),
  },
  {
    label: "Insert rows below",
    menus: ["row"],
    when: hasRows,
    lock: lockAgainst("addRows"),
    run: (grid) => insertBeside(grid, "below"),
  },
  {
    label: "Duplicate rows",
    icon: CopyPlus,
    keys: ["Mod+Shift+D"],
    menus: ["cell", "row"],
    when: hasRows,
    lock: lockAgainst("addRows"),
    run: duplicateSelectedRows,
  },
  {
    label: "Rename the row",
    icon: TextCursorInput,
    menus: ["row"],
    when: (grid) => hasRows(grid) && keyIndex(grid) >= 0,
    run: renameRow,
  },
  {
    label: "Move rows up",
    icon: ArrowUp,
    keys: ["Mod+Alt+PageUp"],
    menus: ["row"],
    when: canMoveRows,
    lock: lockAgainst("moveRows"),
    run: (grid) => moveSelectedRows(grid, -1),
  },
  {
    label: "Move rows down",
    icon: ArrowDown,
    keys: ["Mod+Alt+PageDown"],
    menus: ["row"],
    when: canMoveRows,
    lock: lockAgainst("moveRows"),
    run: (grid) => moveSelectedRows(grid, 1),
  },
  {
    label: "Revert rows",
    icon: Undo,
    menus: ["row"],
    when: (grid) => hasEdits(grid) && !grid.view.order.inputs.lines,
    run: (grid) =>
      commitRevert("Revert rows", (now) =>
        revertRows(now, grid.view.table.name, grid.selectedRows()),
      ),
  },
  {
    label: "Delete rows",
    icon: Trash2,
    keys: ["Mod+Alt+-"],
    menus: ["cell", "row"],
    when: hasRows,
    lock: lockAgainst("removeRows"),
    run: deleteSelectedRows,
  },
  {
    label: "Insert above selected rows",
    keys: ["Mod+Plus"],
    isKeyOnly: true,
    sharesKeys: true,
    when: hasWholeRows,
    lock: lockAgainst("addRows"),
    run: (grid) => insertBeside(grid, "above"),
  },
  {
    label: "Delete selected rows",
    keys: ["Mod+-"],
    isKeyOnly: true,
    sharesKeys: true,
    when: hasWholeRows,
    lock: lockAgainst("removeRows"),
    run: deleteSelectedRows,
  },
]);
