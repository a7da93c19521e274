import { buffers } from "./buffers.ts";
import { MAX_TILES, openness, ROCK, type Tile, type TileMap } from "./floor.ts";

export const UNREACHED = 0xffff;

const queue = new Uint16Array(MAX_TILES);
/** The map's tiles, each turned to rock once it is queued. */
const unvisited = new Uint8Array(MAX_TILES);

/**
 * By tile, the walking distance from the nearest source, or `UNREACHED`. The next call overwrites
 * the answer, which is longer than the map.
 */
export function measureDistances({ width, tiles }: TileMap, sources: readonly Tile[]): Uint16Array {
  const { distances } = buffers;
  distances.fill(UNREACHED, 0, tiles.length);
  unvisited.set(tiles);
  let queued = 0;
  for (let index = 0; index < sources.length; index++) queued = enqueue(sources[index]!, queued);
  for (let visited = 0, distance = 0; visited < queued; distance++) {
    for (const ringEnd = queued; visited < ringEnd; visited++) {
      const tile = queue[visited]!;
      distances[tile] = distance;
      queued = enqueue(tile - 1, queued);
      queued = enqueue(tile + 1, queued);
      queued = enqueue(tile - width, queued);
      queued = enqueue(tile + width, queued);
    }
  }
  return distances;
}

/** Always writes the tile, but counts it only if it is open: a branch here could not be predicted. */
const enqueue = (tile: Tile, queued: number): number => {
  const isOpen = openness(unvisited[tile]!);
  unvisited[tile] = ROCK;
  queue[queued] = tile;
  return queued + isOpen;
};
