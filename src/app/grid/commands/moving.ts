import { advance, edgeFrom, extendTo, goTo, selectAll, selectWhole } from "../actions/moves.ts";
import type { Grid } from "../store/grid.ts";
import type { CellPosition } from "../store/selection.ts";
import { pageAcross, rowsPerPage } from "../viewport/use-window.ts";
import { type GridCommand, onGrid } from "./on-grid.ts";

type Destination = (from: CellPosition, grid: Grid) => CellPosition;
type Move = readonly [where: string, key: string, to: Destination];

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
  ["a page left", "Alt+PageUp", (from, grid) => pageAcross(grid, from, -1)],
  ["a page right", "Alt+PageDown", (from, grid) => pageAcross(grid, from, 1)],
  ["to the start of the row", "Home", (from) => ({ ...from, column: 0 })],
  ["to the end of the row", "End", (from, { last }) => ({ ...from, column: last.column })],
  ["to the first cell", "Mod+Home", () => ({ row: 0, column: 0 })],
  ["to the last cell", "Mod+End", (_, { last }) => last],
];

function onKey(label: string, key: string, run: GridCommand["run"]): GridCommand {
  return { label, keys: [key], run };
}

const IN_ANY_GRID = { within: "grid", isKeyOnly: true };

export const movingCommands = onGrid({ group: "Moving", ...IN_ANY_GRID }, [
  ...MOVES.map(([where, key, to]) =>
    onKey(`Move ${where}`, key, (grid) => goTo(grid, to(grid.selection.active, grid))),
  ),
  onKey("Next cell down", "Enter", (grid) => advance(grid, "row", 1)),
  onKey("Next cell up", "Shift+Enter", (grid) => advance(grid, "row", -1)),
  onKey("Next cell across", "Tab", (grid) => advance(grid, "column", 1)),
  onKey("Next cell back", "Shift+Tab", (grid) => advance(grid, "column", -1)),
]);

export const selectingCommands = onGrid({ group: "Selecting", ...IN_ANY_GRID }, [
  ...MOVES.map(([where, key, to]) =>
    onKey(`Select ${where}`, key.replace(/\w+$/, "Shift+$&"), (grid) =>
      extendTo(grid, to(grid.selection.reach, grid)),
    ),
  ),
  onKey("Select whole rows", "Shift+Space", (grid) => selectWhole(grid, "column")),
  onKey("Select whole columns", "Mod+Space", (grid) => selectWhole(grid, "row")),
  onKey("Select all", "Mod+A", selectAll),
  onKey("Select one cell; Tab then leaves the grid", "Escape", (grid) => {
    goTo(grid, grid.selection.active);
    grid.store.setState({ copied: undefined });
    grid.canTabOut = true;
  }),
]);
