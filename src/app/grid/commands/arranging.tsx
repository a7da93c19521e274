import {
  ArrowDownWideNarrow,
  ArrowLeft,
  ArrowRight,
  ArrowUpNarrowWide,
  EyeOff,
  ListFilter,
  MoveHorizontal,
  Snowflake,
} from "lucide-react";
import { openDialog } from "../../ui/dialog.tsx";
import {
  canShiftColumns,
  orderForFile,
  reorderFile,
  shiftColumns,
} from "../actions/column-order.ts";
import { fitColumns, freezeColumns, setFilter } from "../actions/layout.ts";
import { lockAgainst } from "../actions/rows.ts";
import { FilterDialog } from "../dialogs/filter-dialog.tsx";
import type { Grid } from "../store/grid.ts";
import { UNFILTERED } from "../view/arrangement.ts";
import { onGrid } from "./on-grid.ts";

const activeColumn = (grid: Grid) => grid.view.columns[grid.selection.active.column]?.header.column;
const isSorted = (grid: Grid) => grid.view.arrangement.sorting.length > 0;
const isFrozen = (grid: Grid) => Boolean(activeColumn(grid)?.getIsPinned());

function filterByCell(grid: Grid): void {
  const { activeField: field, activeRow = 0 } = grid;
  if (field) setFilter(grid, { id: field.id, texts: [field.text(activeRow)] });
}

export const sortAndFilterCommands = onGrid({ group: "Sort and filter", menus: ["column"] }, [
  ...[false, true].flatMap((desc) => [
    {
      id: desc ? "sort-down" : "sort-up",
      label: desc ? "Sort descending" : "Sort ascending",
      icon: desc ? ArrowDownWideNarrow : ArrowUpNarrowWide,
      run: (grid: Grid) => activeColumn(grid)?.toggleSorting(desc),
    },
    {
      label: desc ? "Then sort descending" : "Then sort ascending",
      when: (grid: Grid) => isSorted(grid) && !activeColumn(grid)?.getIsSorted(),
      run: (grid: Grid) => activeColumn(grid)?.toggleSorting(desc, true),
    },
  ]),
  {
    id: "filter",
    label: "Filter this column…",
    icon: ListFilter,
    keys: ["Mod+Shift+L"],
    run: (grid) =>
      grid.activeField && openDialog(<FilterDialog grid={grid} field={grid.activeField} />),
  },
  {
    label: "Show only rows with this value",
    icon: ListFilter,
    menus: ["cell"],
    when: ({ last }) => last.row >= 0,
    run: filterByCell,
  },
  {
    label: "Clear sorts and filters",
    menus: [],
    when: ({ view: { arrangement } }) =>
      arrangement.sorting.length + arrangement.filters.length > 0 || arrangement.only !== undefined,
    run: ({ view }) => view.arrange(() => ({ sorting: [], ...UNFILTERED })),
  },
]);

const SIDES = [
  ["left", -1, ArrowLeft, "Mod+Alt+["],
  ["right", 1, ArrowRight, "Mod+Alt+]"],
] as const;

export const layoutCommands = onGrid({ group: "Layout", menus: ["column"] }, [
  ...SIDES.map(([side, step, icon, key]) => ({
    label: `Move columns ${side} in the view`,
    icon,
    keys: [key],
    when: (grid: Grid) => canShiftColumns(grid, step),
    run: (grid: Grid) => shiftColumns(grid, step),
  })),
  {
    label: "Move the columns in the file too",
    when: ({ view }) => orderForFile(view) !== undefined,
    lock: lockAgainst("moveColumns"),
    run: reorderFile,
  },
  {
    label: "Freeze up to this column",
    icon: Snowflake,
    when: (grid) => !isFrozen(grid),
    run: freezeColumns,
  },
  {
    label: "Unfreeze the columns",
    icon: Snowflake,
    when: isFrozen,
    run: ({ view }) => view.arrange(() => ({ columnPinning: { start: [], end: [] } })),
  },
  {
    label: "Fit the width",
    icon: MoveHorizontal,
    run: (grid) => fitColumns(grid, grid.selectedColumns()),
  },
  {
    label: "Hide columns",
    icon: EyeOff,
    when: (grid) => grid.selectedColumns().length <= grid.last.column,
    run: (grid) =>
      grid.selectedColumns().forEach(({ header }) => header.column.toggleVisibility(false)),
  },
  {
    label: "Show hidden columns",
    when: ({ view }) => Object.keys(view.arrangement.columnVisibility).length > 0,
    run: ({ view }) => view.arrange(() => ({ columnVisibility: {} })),
  },
]);
