import {
  ArrowDownWideNarrow,
  ArrowUpNarrowWide,
  BetweenVerticalStart,
  EyeOff,
  ListFilter,
  MoveHorizontal,
  RefreshCw,
  Settings2,
  Snowflake,
  SquareFunction,
  Trash2,
} from "lucide-react";
import { followFormula } from "../../../core/project/driven.ts";
import { removeColumns } from "../../../core/project/gestures/columns.ts";
import { openColumnFormula } from "../../formula/open.tsx";
import { commit } from "../../state/history.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { countOf } from "../../ui/format.ts";
import { lazy } from "../../ui/lazy.tsx";
import { fitColumns, freezeColumns, setFilter } from "../actions/layout.ts";
import { commitOnceConfirmed } from "../dialogs/confirm-uses.tsx";
import type { Grid } from "../grid.ts";
import { onGrid } from "./on-grid.ts";

const ColumnDialog = lazy(() => import("../dialogs/column-dialog.tsx"));
const FilterDialog = lazy(() => import("../dialogs/filter-dialog.tsx"));

const activeColumn = (grid: Grid) => grid.view.columns[grid.selection.active.column]?.header.column;
const originOf = (grid: Grid) => grid.activeField?.column.origin;
const isSorted = (grid: Grid) => grid.view.arrangement.sorting.length > 0;
const isFrozen = (grid: Grid) => Boolean(activeColumn(grid)?.getIsPinned());

function canChangeColumns({ view: { revision, order } }: Grid): boolean {
  return revision !== undefined && !revision.source.columnsLocked && !order.inputs.lines;
}

function canDelete(grid: Grid): boolean {
  const isRemovable = (origin: string) =>
    origin === "formula" || (origin === "file" && canChangeColumns(grid));
  return (
    !grid.view.order.inputs.lines &&
    grid.selectedColumns().every(({ field }) => isRemovable(field.column.origin))
  );
}

function deleteColumns(grid: Grid): void {
  const table = grid.view.table.name;
  const columns = grid.selectedColumns().map(({ field }) => field.column.name);
  commitOnceConfirmed({
    label: `Delete ${columns.length === 1 ? `the column ${columns[0]}` : countOf(columns.length, "column")}`,
    thing: { table, columns },
    plan: (now) => removeColumns(now, table, columns),
  });
}

function insertColumn({ view: { table }, activeField }: Grid, offset: number): void {
  const index = table.columns.findIndex((column) => column === activeField?.column) + offset;
  openDialog(<ColumnDialog table={table.name} index={index} />);
}

export function openColumnSettings({ view, activeField }: Grid): void {
  if (activeField && activeField.column.origin !== "model")
    openDialog(<ColumnDialog table={view.table.name} column={activeField.column.name} />);
}

function followActiveFormula({ view, activeField }: Grid): void {
  const column = activeField?.column.name ?? "";
  commit(`Update ${column}`, (now) => followFormula(now, view.table.name, column));
}

function filterByCell(grid: Grid): void {
  const { activeField: field, activeRow = 0 } = grid;
  if (field) setFilter(grid, { id: field.id, texts: [field.text(activeRow)] });
}

export const siftingCommands = onGrid("Sort and filter", [
  ...[false, true].flatMap((desc) => [
    {
      id: desc ? "sort-down" : "sort-up",
      label: desc ? "Sort descending" : "Sort ascending",
      icon: desc ? ArrowDownWideNarrow : ArrowUpNarrowWide,
      menus: ["column"] as const,
      run: (grid: Grid) => activeColumn(grid)?.toggleSorting(desc),
    },
    {
      id: desc ? "then-down" : "then-up",
      label: desc ? "Then sort descending" : "Then sort ascending",
      menus: ["column"] as const,
      when: (grid: Grid) => isSorted(grid) && !activeColumn(grid)?.getIsSorted(),
      run: (grid: Grid) => activeColumn(grid)?.toggleSorting(desc, true),
    },
  ]),
  {
    id: "filter",
    label: "Filter this column…",
    icon: ListFilter,
    keys: ["Mod+Shift+L"],
    menus: ["column"],
    run: (grid) =>
      grid.activeField && openDialog(<FilterDialog grid={grid} field={grid.activeField} />),
  },
  {
    id: "filter-by-cell",
    label: "Show only rows with this value",
    icon: ListFilter,
    menus: ["cell"],
    when: ({ last }) => last.row >= 0,
    run: filterByCell,
  },
  {
    id: "unsift",
    label: "Clear sorts and filters",
    when: ({ view: { arrangement } }) =>
      arrangement.sorting.length + arrangement.filters.length > 0 || arrangement.only !== undefined,
    run: ({ view }) => view.arrange(() => ({ sorting: [], filters: [], only: undefined })),
  },
]);

export const columnCommands = onGrid("Columns", [
  {
    id: "column-settings",
    label: "Name, type, bounds and note…",
    icon: Settings2,
    menus: ["column"],
    when: (grid) => originOf(grid) === "file",
    run: openColumnSettings,
  },
  {
    id: "rename-column",
    label: "Rename the column…",
    icon: Settings2,
    menus: ["column"],
    when: (grid) => originOf(grid) === "formula" || originOf(grid) === "axis",
    run: openColumnSettings,
  },
  ...(
    [
      ["formula", "Edit the formula…"],
      ["file", "Drive by a formula…"],
    ] as const
  ).map(([origin, label]) => ({
    id: `formula-of-${origin}`,
    label,
    icon: SquareFunction,
    menus: ["column"] as const,
    when: (grid: Grid) => originOf(grid) === origin,
    run: ({ view, activeField }: Grid) =>
      openColumnFormula(view.table.name, activeField?.column.name),
  })),
  {
    id: "follow-formula",
    label: "Update the cells from the formula",
    icon: RefreshCw,
    menus: ["column"],
    when: (grid) => grid.activeField?.column.driven !== undefined,
    run: followActiveFormula,
  },
  {
    id: "add-column",
    label: "Add a column…",
    icon: BetweenVerticalStart,
    when: canChangeColumns,
    run: ({ view }) => openDialog(<ColumnDialog table={view.table.name} />),
  },
  ...["before", "after"].map((side, offset) => ({
    id: `insert-column-${side}`,
    label: `Insert a column ${side}…`,
    icon: offset === 0 ? BetweenVerticalStart : undefined,
    menus: ["column"] as const,
    when: canChangeColumns,
    run: (grid: Grid) => insertColumn(grid, offset),
  })),
  {
    id: "delete-columns",
    label: "Delete columns",
    icon: Trash2,
    menus: ["column"],
    when: canDelete,
    run: deleteColumns,
  },
]);

export const layoutCommands = onGrid("Layout", [
  {
    id: "freeze",
    label: "Freeze up to this column",
    icon: Snowflake,
    menus: ["column"],
    when: (grid) => !isFrozen(grid),
    run: freezeColumns,
  },
  {
    id: "unfreeze",
    label: "Unfreeze the columns",
    icon: Snowflake,
    menus: ["column"],
    when: isFrozen,
    run: ({ view }) => view.arrange(() => ({ columnPinning: { start: [], end: [] } })),
  },
  {
    id: "fit-columns",
    label: "Fit the width",
    icon: MoveHorizontal,
    menus: ["column"],
    run: (grid) => fitColumns(grid, grid.selectedColumns()),
  },
  {
    id: "hide-columns",
    label: "Hide columns",
    icon: EyeOff,
    menus: ["column"],
    when: (grid) => grid.selectedColumns().length <= grid.last.column,
    run: (grid) =>
      grid.selectedColumns().forEach(({ header }) => header.column.toggleVisibility(false)),
  },
  {
    id: "show-columns",
    label: "Show hidden columns",
    menus: ["column"],
    when: ({ view }) => Object.keys(view.arrangement.columnVisibility).length > 0,
    run: ({ view }) => view.arrange(() => ({ columnVisibility: {} })),
  },
]);
