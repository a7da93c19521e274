import {
  ArrowDownWideNarrow,
  ArrowUpNarrowWide,
  EyeOff,
  ListFilter,
  MoveHorizontal,
  Snowflake,
} from "lucide-react";
import { openDialog } from "../../ui/dialog.tsx";
import { fitColumns, freezeColumns, setFilter } from "../actions/layout.ts";
import { FilterDialog } from "../dialogs/filter-dialog.tsx";
import type { Grid } from "../store/grid.ts";
import { onGrid } from "./on-grid.ts";

const activeColumn = (grid: Grid) => grid.view.columns[grid.selection.active.column]?.header.column;
const isSorted = (grid: Grid) => grid.view.arrangement.sorting.length > 0;
const isFrozen = (grid: Grid) => Boolean(activeColumn(grid)?.getIsPinned());

function filterByCell(grid: Grid): void {
  const { activeField: field, activeRow = 0 } = grid;
  if (field) setFilter(grid, { id: field.id, texts: [field.text(activeRow)] });
}

export const sortAndFilterCommands = onGrid("Sort and filter", [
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
    id: "clearSortAndFilter",
    label: "Clear sorts and filters",
    when: ({ view: { arrangement } }) =>
      arrangement.sorting.length + arrangement.filters.length > 0 || arrangement.only !== undefined,
    run: ({ view }) => view.arrange(() => ({ sorting: [], filters: [], only: undefined })),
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
