import { MAX_TILES, openness, ROCK, type Tile, type TileMap } from "./floor.ts";

export const UNREACHED = 0xffff;

const queue = new Uint16Array(MAX_TILES);
/** The map's tiles, each turned to rock once it is queued. */
const unvisited = new Uint8Array(MAX_TILES);

/** Fills `steps` with each tile's walking distance from the nearest source, or `UNREACHED`. */
export function measureDistances(
  { width, tiles }: TileMap,
  sources: readonly Tile[],
  steps: Uint16Array = new Uint16Array(tiles.length),
): Uint16Array {
  steps.fill(UNREACHED, 0, tiles.length);
  unvisited.set(tiles);
  let queued = 0;
  for (const source of sources) queued = enqueue(source, queued);
  let distance = 0;
  let nextRing = queued;
  for (let visited = 0; visited < queued; visited++) {
    if (visited === nextRing) {
      distance++;
      nextRing = queued;
    }
    const tile = queue[visited]!;
    steps[tile] = distance;
    queued = enqueue(tile - 1, queued);
    queued = enqueue(tile + 1, queued);
    queued = enqueue(tile - width, queued);
    queued = enqueue(tile + width, queued);
  }
  return steps;
}

/** Always writes the tile, but counts it only if it is open: a branch here could not be predicted. */
function enqueue(tile: Tile, queued: number): number {
  const isOpen = openness(unvisited[tile]!);
  unvisited[tile] = ROCK;
  queue[queued] = tile;
  return queued + isOpen;
}
