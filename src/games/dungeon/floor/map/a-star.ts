import { MAX_TILES, openness, ROCK, type Tile, type TileMap } from "./floor.ts";

/** The map's tiles, each turned to rock once it is visited. */
const unvisited = new Uint8Array(MAX_TILES);
/** By tile: the tile that it was reached from. */
const cameFrom = new Uint16Array(MAX_TILES);
/** Steps waiting to be taken: the tile in the low 16 bits, and the one before it in the high. */
let stacks = [new Int32Array(), new Int32Array()] as const;
const walk = new Uint16Array(MAX_TILES);

/**
 * A shortest walk by A*, with both ends included, or undefined if there is none. With the
 * Manhattan distance as its guess, a step either keeps the estimated total or raises it by two,
 * so two stacks stand in for the priority queue.
 */
export function findPath({ width, tiles }: TileMap, from: Tile, to: Tile): Tile[] | undefined {
  if (stacks[0].length < 2 * tiles.length)
    stacks = [new Int32Array(2 * tiles.length), new Int32Array(2 * tiles.length)];
  unvisited.set(tiles);
  const goalX = to % width;
  const goalRow = to - goalX;
  let now = stacks[0];
  let later = stacks[1];
  let nowCount = 0;
  let laterCount = 0;
  now[nowCount++] = from;

  for (;;) {
    if (nowCount === 0) {
      if (laterCount === 0) return undefined;
      const emptied = now;
      now = later;
      later = emptied;
      nowCount = laterCount;
      laterCount = 0;
    }
    const entry = now[--nowCount]!;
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
    later[laterCount] = leaving | (tile - across);
    laterCount += openness(unvisited[tile - across]!);
    later[laterCount] = leaving | (tile - down);
    laterCount += openness(unvisited[tile - down]!);
    if (x === goalX) {
      later[laterCount] = leaving | (tile + across);
      laterCount += openness(unvisited[tile + across]!);
    } else {
      now[nowCount] = leaving | (tile + across);
      nowCount += openness(unvisited[tile + across]!);
    }
    if (row === goalRow) {
      later[laterCount] = leaving | (tile + down);
      laterCount += openness(unvisited[tile + down]!);
    } else {
      now[nowCount] = leaving | (tile + down);
      nowCount += openness(unvisited[tile + down]!);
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
