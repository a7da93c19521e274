import { featuresOf } from "./features.ts";
import { type Floor, HALL, pointOf, ROCK, type Tile, type TileMap } from "./floor.ts";

const SYMBOLS = { shrine: "S", objective: "O", enemy: "E", light: "*", decor: "%" } as const;

/** Whether the tile is rock that touches an open tile, if only by a corner. */
export function isWall({ width, height, tiles }: TileMap, tile: Tile): boolean {
  if (tiles[tile] !== ROCK) return false;
  const [x, y] = pointOf({ width }, tile);
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      if (tiles[row * width + column] !== ROCK) return true;
    }
  }
  return false;
}

function tileSymbols(map: TileMap): string[] {
  return Array.from(map.tiles, (kind, tile) => {
    if (kind === ROCK) return isWall(map, tile) ? "#" : " ";
    return kind === HALL ? "," : ".";
  });
}

function rowsOf({ width, height }: TileMap, symbols: readonly string[]): string[] {
  return Array.from({ length: height }, (_, y) =>
    symbols.slice(y * width, (y + 1) * width).join(""),
  );
}

export function floorToJson(floor: Floor) {
  return {
    width: floor.width,
    height: floor.height,
    tiles: rowsOf(floor, tileSymbols(floor)),
    rooms: floor.rooms.map((room, index) => ({ ...room, theme: floor.themes[index]!.id })),
    entrance: pointOf(floor, floor.entrance),
    exit: pointOf(floor, floor.exit),
    criticalPath: floor.criticalPath.map((tile) => pointOf(floor, tile)),
    objective: floor.objective.id,
    features: featuresOf(floor).map(({ kind, tile, ...rest }) => {
      const [x, y] = pointOf(floor, tile);
      return { kind, x, y, ...rest };
    }),
  };
}

export function floorToText(floor: Floor): string {
  const symbols = tileSymbols(floor);
  for (const { kind, tile } of featuresOf(floor)) symbols[tile] = SYMBOLS[kind];
  symbols[floor.entrance] = "<";
  symbols[floor.exit] = ">";
  const map = rowsOf(floor, symbols).map((row) => row.trimEnd());
  return [
    map.join("\n").trimEnd(),
    "",
    "< entrance  > exit  S shrine  O objective  E enemy token  * light  % decoration",
    `Objective: ${floor.objective.name}`,
  ].join("\n");
}
