import { MAX_TILES, ROCK, type Tile, type TileMap } from "./floor.ts";
import { STEP_X, STEP_Y } from "./layout.ts";

/** By tile: 1 plus the direction of the step that reached it, or 0 while it is unvisited. */
const arrivals = new Uint8Array(MAX_TILES);
/** Steps waiting to be taken, each a tile times four plus its direction. */
const stacks = [new Int32Array(2 * MAX_TILES), new Int32Array(2 * MAX_TILES)] as const;

/**
 * A shortest walk by A*, with both ends included, or undefined if there is none. With the
 * Manhattan distance as its guess, a step either keeps the estimated total or raises it by two,
 * so two stacks stand in for the priority queue.
 */
export function findPath({ width, tiles }: TileMap, from: Tile, to: Tile): Tile[] | undefined {
  arrivals.fill(0, 0, tiles.length);
  const goalX = to % width;
  const goalY = (to / width) | 0;
  let [now, later] = stacks;
  let nowCount = 0;
  let laterCount = 0;
  now[nowCount++] = from << 2;

  while (arrivals[to] === 0) {
    if (nowCount === 0) {
      if (laterCount === 0) return undefined;
      const emptied = now;
      now = later;
      later = emptied;
      nowCount = laterCount;
      laterCount = 0;
    }
    const entry = now[--nowCount]!;
    const tile = entry >> 2;
    if (arrivals[tile] !== 0) continue;
    arrivals[tile] = (entry & 3) + 1;
    const y = (tile / width) | 0;
    const x = tile - y * width;
    // Straight on is stacked last and so tried first, which keeps the path from zigzagging.
    for (let turn = 1; turn <= 4; turn++) {
      const direction = (entry + turn) & 3;
      const stepX = STEP_X[direction]!;
      const stepY = STEP_Y[direction]!;
      const next = tile + stepX + stepY * width;
      if (tiles[next] === ROCK || arrivals[next] !== 0) continue;
      if ((goalX - x) * stepX + (goalY - y) * stepY > 0) now[nowCount++] = (next << 2) | direction;
      else later[laterCount++] = (next << 2) | direction;
    }
  }

  const path = [to];
  for (let tile = to; tile !== from; path.push(tile)) {
    const direction = arrivals[tile]! - 1;
    tile -= STEP_X[direction]! + STEP_Y[direction]! * width;
  }
  return path.reverse();
}
