import {
  BetweenVerticalStart,
  RefreshCw,
  Settings2,
  SquareFunction,
  Tags,
  TextCursorInput,
  Trash2,
} from "lucide-react";
import { followFormula, removeColumns } from "../../../core/project/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { openColumnFormula } from "../../formula/column-dialog.tsx";
import { commit } from "../../state/history.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { commitOnceConfirmed } from "../actions/confirm-uses.tsx";
import { lockAgainst, showsFileRows } from "../actions/rows.ts";
import { ColumnDialog } from "../dialogs/column-dialog.tsx";
import type { Grid } from "../store/grid.ts";
import { onGrid } from "./on-grid.ts";

const originOf = (grid: Grid) => grid.activeField?.column.origin;

function canDelete(grid: Grid): boolean {
  const isRemovable = (origin: string) =>
    origin === "formula" || (origin === "file" && showsFileRows(grid));
  return (
    !grid.view.order.inputs.lines &&
    grid.selectedColumns().every(({ field }) => isRemovable(field.column.origin))
  );
}

function lockAgainstDeleting(grid: Grid): string | undefined {
  const isStored = grid.selectedColumns().some(({ field }) => field.column.origin === "file");
  return isStored ? lockAgainst("removeColumns")(grid) : undefined;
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
  const at = table.columns.findIndex((column) => column === activeField?.column);
  const index = at < 0 ? Infinity : at + offset;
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

const FORMULA_LABELS = [
  ["formula", "Edit the formula…"],
  ["file", "Drive by a formula…"],
] as const;

export const columnCommands = onGrid({ group: "Columns", menus: ["column"] }, [
  {
    label: "Rename the column…",
    icon: TextCursorInput,
    when: (grid) => (originOf(grid) ?? "model") !== "model",
    run: openColumnSettings,
  },
  {
    label: "Type, bounds and note…",
    icon: Settings2,
    when: (grid) => originOf(grid) === "file",
    run: openColumnSettings,
  },
  {
    label: "Give it your own name, or label its values…",
    icon: Tags,
    when: (grid) => originOf(grid) === "file",
    run: ({ view, activeField }) =>
      openDialog(
        <ColumnDialog table={view.table.name} column={activeField?.column.name} isNaming />,
      ),
  },
  ...FORMULA_LABELS.map(([origin, label]) => ({
    label,
    icon: SquareFunction,
    when: (grid: Grid) => originOf(grid) === origin,
    run: ({ view, activeField }: Grid) =>
      openColumnFormula(view.table.name, activeField?.column.name),
  })),
  {
    label: "Update the cells from the formula",
    icon: RefreshCw,
    when: (grid) => grid.activeField?.column.driven !== undefined,
    run: followActiveFormula,
  },
  {
    id: "add-column",
    label: "Add a column…",
    icon: BetweenVerticalStart,
    menus: [],
    when: showsFileRows,
    lock: lockAgainst("addColumns"),
    run: ({ view }) => openDialog(<ColumnDialog table={view.table.name} />),
  },
  ...["before", "after"].map((side, offset) => ({
    label: `Insert a column ${side}…`,
    icon: offset === 0 ? BetweenVerticalStart : undefined,
    when: showsFileRows,
    lock: lockAgainst("addColumns"),
    run: (grid: Grid) => insertColumn(grid, offset),
  })),
  {
    label: "Delete columns",
    icon: Trash2,
    when: canDelete,
    lock: lockAgainstDeleting,
    run: deleteColumns,
  },
]);
