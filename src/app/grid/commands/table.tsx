import {
  Flame,
  Replace,
  Rows3,
  Search,
  Settings2,
  Table2,
  TableProperties,
  Trash2,
  Undo,
} from "lucide-react";
import { numberedSets, ownEntry, removeTable, revertTable } from "../../../core/project/index.ts";
import { memoize, type Revision } from "../../../core/table/index.ts";
import type { Command } from "../../commands/command.ts";
import { currentProject } from "../../state/workspace.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { commitOnceConfirmed } from "../actions/confirm-uses.tsx";
import { LongTableDialog } from "../dialogs/long-table-dialog.tsx";
import { NewTableDialog } from "../dialogs/new-table-dialog.tsx";
import { PivotDialog } from "../dialogs/pivot-dialog.tsx";
import { TableDialog } from "../dialogs/table-dialog.tsx";
import { openFind } from "../store/find-state.ts";
import type { Grid } from "../store/grid.ts";
import { hasEdits, onGrid } from "./on-grid.ts";
import { commitRevert } from "../../state/revert.ts";

/** The toolbar asks whenever the selection moves. */
const hasNumberedColumns = memoize(({ columns }: Revision) => numberedSets(columns).length > 0);

function deleteTable({ view }: Grid): void {
  const table = view.table.name;
  commitOnceConfirmed({
    label: `Delete ${table}`,
    thing: { table },
    plan: (now) => removeTable(now, table),
  });
}

export const newTableCommand: Command = {
  label: "New table…",
  group: "New",
  icon: Table2,
  run: () => openDialog(<NewTableDialog />),
};

export const tableCommands = onGrid({ group: "Table" }, [
  {
    id: "find",
    label: "Find",
    icon: Search,
    keys: ["Mod+F"],
    within: undefined,
    run: (grid) => openFind(grid, false),
  },
  {
    label: "Find and replace",
    icon: Replace,
    keys: ["Mod+H", "Mod+Shift+H"],
    within: undefined,
    menus: ["table"],
    run: (grid) => openFind(grid, true),
  },
  {
    id: "heat",
    label: "Heat map",
    icon: Flame,
    run: ({ view }) => view.arrange(({ hasHeat }) => ({ hasHeat: !hasHeat })),
  },
  {
    id: "pivot",
    label: "Pivot…",
    icon: TableProperties,
    when: ({ view }) => view.fields.length > 2 && view.table.rowCount > 0,
    run: (grid) => openDialog(<PivotDialog grid={grid} />),
  },
  {
    id: "long-table",
    label: "Open numbered columns as a long table…",
    icon: Rows3,
    menus: ["table", "column"],
    when: ({ view: { revision } }) => revision !== undefined && hasNumberedColumns(revision),
    run: ({ view, activeField }) =>
      openDialog(<LongTableDialog table={view.table.name} column={activeField?.column.name} />),
  },
  {
    label: "Rename the table, or set its key and note…",
    icon: Settings2,
    menus: ["table"],
    run: ({ view }) => openDialog(<TableDialog table={view.table} />),
  },
  {
    label: "Revert the table",
    icon: Undo,
    menus: ["table"],
    when: hasEdits,
    run: ({ view: { table } }) =>
      commitRevert(`Revert ${table.name}`, (now) => revertTable(now, table.name)),
  },
  {
    label: "Delete from workbench.json",
    icon: Trash2,
    menus: ["table"],
    when: ({ view }) => ownEntry(currentProject(), view.table.name) !== undefined,
    run: deleteTable,
  },
]);
