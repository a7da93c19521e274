import { MAX_TILES, ROCK, type Tile, type TileMap } from "./floor.ts";

export const UNREACHED = 0xffff;

const queue = new Uint16Array(MAX_TILES);

/** Fills `steps` with each tile's walking distance from the nearest source, or `UNREACHED`. */
export function measureDistances(
  { width, tiles }: TileMap,
  sources: readonly Tile[],
  steps: Uint16Array = new Uint16Array(tiles.length),
): Uint16Array {
  steps.fill(UNREACHED, 0, tiles.length);
  let queued = 0;
  for (const source of sources) {
    steps[source] = 0;
    queue[queued++] = source;
  }
  // The four directions are written out, as this is the hottest loop of all.
  for (let visited = 0; visited < queued; visited++) {
    const tile = queue[visited]!;
    const further = steps[tile]! + 1;
    if (steps[tile - 1] === UNREACHED && tiles[tile - 1] !== ROCK) {
      steps[(queue[queued++] = tile - 1)] = further;
    }
    if (steps[tile + 1] === UNREACHED && tiles[tile + 1] !== ROCK) {
      steps[(queue[queued++] = tile + 1)] = further;
    }
    if (steps[tile - width] === UNREACHED && tiles[tile - width] !== ROCK) {
      steps[(queue[queued++] = tile - width)] = further;
    }
    if (steps[tile + width] === UNREACHED && tiles[tile + width] !== ROCK) {
      steps[(queue[queued++] = tile + width)] = further;
    }
  }
  return steps;
}
