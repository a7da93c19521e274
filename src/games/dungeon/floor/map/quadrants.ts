import type { Rectangle, TileMap } from "./floor.ts";

/*
 * Rooms and hallways sit on odd coordinates, so there is always a wall between two of them that
 * do not meet. The tiles whose x and y are both odd are called nodes.
 */

/** Splits a side into two spans of whole nodes, with a line of nodes between them for hallways. */
function halves(side: number): [start: number, length: number][] {
  const nodes = (side - 1) >> 1;
  const before = nodes >> 1;
  return [
    [1, 2 * before - 1],
    [2 * before + 3, 2 * (nodes - before - 1) - 1],
  ];
}

/** Where the rooms of each quadrant may stand: 0 and 1 above, 2 and 3 below. */
export function quadrantsOf(size: Pick<TileMap, "width" | "height">): Rectangle[] {
  return halves(size.height).flatMap(([y, height]) =>
    halves(size.width).map(([x, width]) => ({ x, y, width, height })),
  );
}

export function largestRoomSide(floorSide: number): number {
  return Math.min(...halves(floorSide).map(([, length]) => length));
}
