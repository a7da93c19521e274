import { buffers } from "./buffers.ts";
import { HALL, ROCK, type Room, type Tile, type TileMap } from "./floor.ts";
import type { RoomLayout } from "./layout.ts";
import { OFFERED_BY } from "./node-shapes.ts";

/* Each search fills the start of `buffers.spots`, and gives the number of tiles that it found. */

export const ROOM_PLACEMENTS = ["centre", "corners", "walls", "doors", "rows", "scatter"] as const;
export const HALL_PLACEMENTS = ["halls", "bends", "deadEnds"] as const;

export type HallPlacement = (typeof HALL_PLACEMENTS)[number];
type Placement = (typeof ROOM_PLACEMENTS)[number] | HallPlacement;

export function centreOf({ width }: TileMap, room: Room): Tile {
  return (room.y + (room.height >> 1)) * width + room.x + (room.width >> 1);
}

/** Finds the tiles of a quadrant's rooms that have a wall behind them, corners aside. */
export function findWallSpots({ width, rooms }: RoomLayout, quadrant: number): number {
  const { tiles, spots } = buffers;
  let count = 0;
  for (let index = 0; index < rooms.length; index++) {
    const room = rooms[index]!;
    if (room.quadrant !== quadrant) continue;
    const first = room.y * width + room.x;
    const down = (room.height - 1) * width;
    const across = room.width - 1;
    for (let tile = first + 1; tile < first + across; tile++) {
      if (tiles[tile - width] === ROCK) spots[count++] = tile;
      if (tiles[tile + down + width] === ROCK) spots[count++] = tile + down;
    }
    for (let tile = first + width; tile < first + down; tile += width) {
      if (tiles[tile - 1] === ROCK) spots[count++] = tile;
      if (tiles[tile + across + 1] === ROCK) spots[count++] = tile + across;
    }
  }
  return count;
}

/** Finds the nodes of the hallways that a placement offers. */
export function findHallSpots({ hallCount }: RoomLayout, placement: HallPlacement): number {
  const { openSides, hallNodes, spots } = buffers;
  const isOffered = OFFERED_BY[placement];
  let count = 0;
  for (let index = 0; index < hallCount; index++) {
    const node = hallNodes[index]!;
    spots[count] = node;
    count += isOffered[openSides[node]!]!;
  }
  return count;
}

/** Whether all eight tiles around are open, so that nothing standing here can close a way. */
export function isInTheOpen({ width }: RoomLayout, tile: Tile): boolean {
  const { tiles } = buffers;
  for (let row = tile - width; row <= tile + width; row += width) {
    if (tiles[row - 1] === ROCK || tiles[row] === ROCK || tiles[row + 1] === ROCK) return false;
  }
  return true;
}

/** Finds the tiles of a room that a placement offers, in a pattern that mirrors about its middle. */
export function findRoomSpots(layout: RoomLayout, room: Room, placement: Placement): number {
  const { tiles, spots } = buffers;
  const { width } = layout;
  const first = room.y * width + room.x;
  const across = room.width - 1;
  const down = (room.height - 1) * width;
  let count = 0;

  if (placement === "centre") {
    spots[count++] = centreOf(layout, room);
  } else if (placement === "corners") {
    for (let corner = 0; corner < 4; corner++) {
      const tile = first + (corner & 1 ? across : 0) + (corner & 2 ? down : 0);
      const beside = tiles[tile + (corner & 1 ? 1 : -1)];
      const behind = tiles[tile + (corner & 2 ? width : -width)];
      if (beside === ROCK && behind === ROCK) spots[count++] = tile;
    }
  } else if (placement === "doors") {
    for (let tile = first + 2; tile < first + across; tile += 2) {
      if (tiles[tile - width] === HALL) count = addPair(count, tile, 1);
      if (tiles[tile + down + width] === HALL) count = addPair(count, tile + down, 1);
    }
    for (let tile = first + 2 * width; tile < first + down; tile += 2 * width) {
      const far = tile + across;
      if (tiles[tile - 1] === HALL) count = addPair(count, tile, width);
      if (tiles[far + 1] === HALL) count = addPair(count, far, width);
    }
  } else {
    // Walls and rows both run the long way of the room, on every other tile.
    const isWide = room.width >= room.height;
    const along = isWide ? 1 : width;
    const inward = isWide ? width : 1;
    const length = isWide ? across : down;
    const breadth = isWide ? down : across;
    for (let tile = first + along; tile < first + length; tile += 2 * along) {
      if (placement === "rows") {
        spots[count++] = tile + inward;
        spots[count++] = tile + breadth - inward;
      } else {
        if (tiles[tile - inward] === ROCK) spots[count++] = tile;
        if (tiles[tile + breadth + inward] === ROCK) spots[count++] = tile + breadth;
      }
    }
  }
  return count;
}

/** Adds the tiles on both sides of one, and gives the new count. */
function addPair(count: number, middle: Tile, stride: number): number {
  const { spots } = buffers;
  spots[count] = middle - stride;
  spots[count + 1] = middle + stride;
  return count + 2;
}
