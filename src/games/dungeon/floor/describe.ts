import { featuresOf } from "./map/features.ts";
import { type Floor, HALL, pointOf, ROCK, type TileMap } from "./map/floor.ts";

const SYMBOLS = { shrine: "S", objective: "O", enemy: "E", light: "*", decor: "%" } as const;
const [NOTHING, WALL, HALLWAY, ROOM_FLOOR] = Array.from(" #,.", (symbol) => symbol.charCodeAt(0));

/** By tile: 1 for rock that touches an open tile, if only by a corner. */
export function wallsOf({ width, tiles }: TileMap): Uint8Array {
  const walls = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] === ROCK) continue;
    for (let row = tile - width; row <= tile + width; row += width)
      for (let near = row - 1; near <= row + 1; near++) walls[near] = Number(tiles[near] === ROCK);
  }
  return walls;
}

/** A character code for each tile. */
function tileSymbols(map: TileMap): Uint8Array {
  const symbols = wallsOf(map);
  const { tiles } = map;
  for (let tile = 0; tile < tiles.length; tile++) {
    const kind = tiles[tile];
    symbols[tile] =
      kind === ROCK ? (symbols[tile] ? WALL! : NOTHING!) : kind === HALL ? HALLWAY! : ROOM_FLOOR!;
  }
  return symbols;
}

function rowsOf({ width, height }: TileMap, symbols: Uint8Array): string[] {
  const text = new TextDecoder().decode(symbols);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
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
  for (const { kind, tile } of featuresOf(floor)) symbols[tile] = SYMBOLS[kind].charCodeAt(0);
  symbols[floor.entrance] = "<".charCodeAt(0);
  symbols[floor.exit] = ">".charCodeAt(0);
  const map = rowsOf(floor, symbols).map((row) => row.trimEnd());
  return [
    map.join("\n").trimEnd(),
    "",
    "< entrance  > exit  S shrine  O objective  E enemy token  * light  % decoration",
    `Objective: ${floor.objective.name}`,
  ].join("\n");
}
