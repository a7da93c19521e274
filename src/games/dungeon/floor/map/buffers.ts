import { MAX_SIDE, MAX_TILES, ROCK } from "./floor.ts";

/**
 * The generator's working memory, which serves one layout at a time. Take what a function needs at
 * its top: V8 then compiles the address and length in, where it would check an array at each use.
 */
export const buffers = {
  /** `ROCK`, `ROOM` or `HALL`, by tile, and then a row of rock for looks past the bottom edge. */
  tiles: new Uint8Array(MAX_TILES + MAX_SIDE),
  /** For a room's tile, the last room laid over it. For a hallway's node, the room it grew from. */
  owners: new Uint8Array(MAX_TILES),
  /** For a hallway's node, a bit for each direction in which the next tile is open. */
  openSides: new Uint8Array(MAX_TILES),
  /** The nodes of the hallways, in the order they were dug. The layout's `hallCount` are in use. */
  hallNodes: new Uint16Array(MAX_TILES / 4),
  /** By tile: 1 just outside the outermost nodes, where no hallway may pass. */
  fence: new Uint8Array(MAX_TILES),
  /** By direction: what a step adds to a tile's number. Without a buffer, V8 moves a small array. */
  strides: new Int32Array(new ArrayBuffer(16)),
  /** The tiles that the last search in `spots.ts` found. */
  spots: new Uint16Array(MAX_TILES),
  /** By tile: what `measureDistances` last found. */
  distances: new Uint16Array(MAX_TILES),
} as const;

let fencedWidth = 0;
let fencedHeight = 0;

/** Readies the buffers for a layout of solid rock. */
export function clearBuffers(width: number, height: number): void {
  const { tiles, fence, strides } = buffers;
  tiles.fill(ROCK, 0, width * (height + 1));
  if (width === fencedWidth && height === fencedHeight) return;
  fencedWidth = width;
  fencedHeight = height;
  strides.set([1, width, -1, -width]);
  const right = (width - 1) & ~1;
  const bottom = ((height - 1) & ~1) * width;
  fence.fill(1, 0, bottom + width);
  for (let row = width; row < bottom; row += width) fence.fill(0, row + 1, row + right);
}

let pool = new Uint8Array();
let poolUsed = 0;

/** A copy that outlives the layout. Small ones share an allocation, as Node's Buffers do. */
export function keepTiles(tiles: Uint8Array): Uint8Array {
  if (poolUsed + tiles.length > pool.length) {
    pool = new Uint8Array(MAX_TILES);
    poolUsed = 0;
  }
  pool.set(tiles, poolUsed);
  poolUsed += tiles.length;
  return pool.subarray(poolUsed - tiles.length, poolUsed);
}
