import { MAX_TILES, openness, ROCK, type Tile, type TileMap } from "./floor.ts";

/** The map's tiles, each turned to rock once it is visited. */
const unvisited = new Uint8Array(MAX_TILES);
/** By tile: the tile that it was reached from. */
const cameFrom = new Uint16Array(MAX_TILES);
/** Each pair of neighbouring tiles is stacked at most once. */
const STACK_SIZE = 2 * MAX_TILES;
/** Two stacks of steps waiting to be taken: the tile in the low 16 bits, and the one before it in the high. */
const stacks = new Int32Array(2 * STACK_SIZE);
const walk = new Uint16Array(MAX_TILES);

/**
 * A shortest walk by A*, with both ends included, or undefined if there is none. With the
 * Manhattan distance as its guess, a step either keeps the estimated total or raises it by two,
 * so two stacks stand in for the priority queue.
 */
export function findPath({ width, tiles }: TileMap, from: Tile, to: Tile): Tile[] | undefined {
  unvisited.set(tiles);
  const goalX = to % width;
  const goalRow = to - goalX;
  // Where each stack begins, and where its next entry goes.
  let nowStart = 0;
  let now = 0;
  let later = STACK_SIZE;
  stacks[now++] = from;

  for (;;) {
    if (now === nowStart) {
      const laterStart = STACK_SIZE - nowStart;
      if (later === laterStart) return undefined;
      now = later;
      later = nowStart;
      nowStart = laterStart;
    }
    const entry = stacks[--now]!;
    const tile = entry & 0xffff;
    if (unvisited[tile] === ROCK) continue;
    unvisited[tile] = ROCK;
    cameFrom[tile] = entry >>> 16;
    if (tile === to) return walkBack(from, to);

    // Along each axis, one step leads toward the goal, unless the tile is level with it already.
    const x = tile % width;
    const row = tile - x;
    const across = x < goalX ? 1 : -1;
    const down = row < goalRow ? width : -width;
    const leaving = tile << 16;
    stacks[later] = leaving | (tile - across);
    later += openness(unvisited[tile - across]!);
    stacks[later] = leaving | (tile - down);
    later += openness(unvisited[tile - down]!);
    if (x === goalX) {
      stacks[later] = leaving | (tile + across);
      later += openness(unvisited[tile + across]!);
    } else {
      stacks[now] = leaving | (tile + across);
      now += openness(unvisited[tile + across]!);
    }
    if (row === goalRow) {
      stacks[later] = leaving | (tile + down);
      later += openness(unvisited[tile + down]!);
    } else {
      stacks[now] = leaving | (tile + down);
      now += openness(unvisited[tile + down]!);
    }
  }
}

function walkBack(from: Tile, to: Tile): Tile[] {
  let length = 0;
  for (let tile = to; tile !== from; tile = cameFrom[tile]!) walk[length++] = tile;
  const path = new Array<Tile>(length + 1);
  path[0] = from;
  for (let step = 1; step <= length; step++) path[step] = walk[length - step]!;
  return path;
}
