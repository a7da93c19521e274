import { advance, edgeFrom, extendTo, goTo, selectAll, selectWhole } from "../actions/moves.ts";
import type { Grid } from "../store/grid.ts";
import type { CellPosition } from "../store/selection.ts";
import { columnPageFrom, rowsPerPage } from "../viewport/use-window.ts";
import { onGrid } from "./on-grid.ts";

type Move = readonly [
  where: string,
  keys: string,
  to: (from: CellPosition, grid: Grid) => CellPosition,
];

const DIRECTIONS = [
  ["up", "ArrowUp", "row", -1],
  ["down", "ArrowDown", "row", 1],
  ["left", "ArrowLeft", "column", -1],
  ["right", "ArrowRight", "column", 1],
] as const;

const MOVES: readonly Move[] = [
  ...DIRECTIONS.map(([word, key, along, step]): Move => [
    word,
    key,
    (from) => ({ ...from, [along]: from[along] + step }),
  ]),
  ...DIRECTIONS.map(([word, key, along, step]): Move => [
    `${word} to the edge of the data`,
    `Mod+${key}`,
    (from, grid) => edgeFrom(grid, from, along, step),
  ]),
  ["a page up", "PageUp", (from, grid) => ({ ...from, row: from.row - rowsPerPage(grid) })],
  ["a page down", "PageDown", (from, grid) => ({ ...from, row: from.row + rowsPerPage(grid) })],
  [
    "a page left",
    "Alt+PageUp",
    (from, grid) => ({ ...from, column: columnPageFrom(grid, from.column, -1) }),
  ],
  [
    "a page right",
    "Alt+PageDown",
    (from, grid) => ({ ...from, column: columnPageFrom(grid, from.column, 1) }),
  ],
  ["to the start of the row", "Home", (from) => ({ ...from, column: 0 })],
  ["to the end of the row", "End", (from, { last }) => ({ ...from, column: last.column })],
  ["to the first cell", "Mod+Home", () => ({ row: 0, column: 0 })],
  ["to the last cell", "Mod+End", (_, { last }) => last],
];

const moving = [
  ...MOVES.map(([where, keys, to]) => ({
    label: `Move ${where}`,
    keys,
    run: (grid: Grid) => goTo(grid, to(grid.selection.active, grid)),
  })),
  { label: "Next cell down", keys: "Enter", run: (grid: Grid) => advance(grid, "row", 1) },
  { label: "Next cell up", keys: "Shift+Enter", run: (grid: Grid) => advance(grid, "row", -1) },
  { label: "Next cell across", keys: "Tab", run: (grid: Grid) => advance(grid, "column", 1) },
  { label: "Next cell back", keys: "Shift+Tab", run: (grid: Grid) => advance(grid, "column", -1) },
];

const selecting = [
  ...MOVES.map(([where, keys, to]) => ({
    label: `Select ${where}`,
    keys: keys.replace(/\w+$/, "Shift+$&"),
    run: (grid: Grid) => extendTo(grid, to(grid.selection.reach, grid)),
  })),
  {
    label: "Select whole rows",
    keys: "Shift+Space",
    run: (grid: Grid) => selectWhole(grid, "column"),
  },
  {
    label: "Select whole columns",
    keys: "Mod+Space",
    run: (grid: Grid) => selectWhole(grid, "row"),
  },
  { label: "Select all", keys: "Mod+A", run: selectAll },
  {
    label: "Select one cell; Tab then leaves the grid",
    keys: "Escape",
    run(grid: Grid) {
      goTo(grid, grid.selection.active);
      grid.store.setState({ copied: undefined });
      grid.canTabOut = true;
    },
  },
];

export const movingCommands = Object.entries({ Moving: moving, Selecting: selecting }).flatMap(
  ([group, moves]) =>
    onGrid(
      group,
      moves.map(({ keys, ...move }) => ({
        ...move,
        id: `grid-${keys}`,
        keys: [keys],
        isKeyOnly: true,
      })),
      "focused",
    ),
);
