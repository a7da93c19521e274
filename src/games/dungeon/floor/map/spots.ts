import { HALL, ROCK, type Room, type Tile, type TileMap } from "./floor.ts";
import type { RoomLayout } from "./layout.ts";

export const ROOM_PLACEMENTS = ["centre", "corners", "walls", "doors", "rows", "scatter"] as const;
export const HALL_PLACEMENTS = ["halls", "bends", "deadEnds"] as const;

export type Placement = (typeof ROOM_PLACEMENTS)[number] | (typeof HALL_PLACEMENTS)[number];

export function centreOf({ width }: TileMap, room: Room): Tile {
  return (room.y + (room.height >> 1)) * width + room.x + (room.width >> 1);
}

/** Adds the tiles of a room that have its wall behind them, corners aside. */
export function wallTiles({ width, tiles, rooms }: RoomLayout, index: number, found: Tile[]): void {
  const room = rooms[index]!;
  const first = room.y * width + room.x;
  const down = (room.height - 1) * width;
  const across = room.width - 1;
  for (let tile = first + 1; tile < first + across; tile++) {
    if (tiles[tile - width] === ROCK) found.push(tile);
    if (tiles[tile + down + width] === ROCK) found.push(tile + down);
  }
  for (let tile = first + width; tile < first + down; tile += width) {
    if (tiles[tile - 1] === ROCK) found.push(tile);
    if (tiles[tile + across + 1] === ROCK) found.push(tile + across);
  }
}

/** Whether all eight tiles around are open, so that nothing standing here can close a way. */
export function isInTheOpen({ width, tiles }: TileMap, tile: Tile): boolean {
  for (let row = tile - width; row <= tile + width; row += width) {
    if (tiles[row - 1] === ROCK || tiles[row] === ROCK || tiles[row + 1] === ROCK) return false;
  }
  return true;
}

/** The tiles of a room that a placement offers, in a pattern that mirrors about its middle. */
export function spotsIn(layout: RoomLayout, index: number, placement: Placement): Tile[] {
  const { width, tiles } = layout;
  const room = layout.rooms[index]!;
  const first = room.y * width + room.x;
  const across = room.width - 1;
  const down = (room.height - 1) * width;
  const spots: Tile[] = [];

  if (placement === "centre") {
    spots.push(centreOf(layout, room));
  } else if (placement === "corners") {
    for (let corner = 0; corner < 4; corner++) {
      const tile = first + (corner & 1 ? across : 0) + (corner & 2 ? down : 0);
      const beside = tiles[tile + (corner & 1 ? 1 : -1)];
      const behind = tiles[tile + (corner & 2 ? width : -width)];
      if (beside === ROCK && behind === ROCK) spots.push(tile);
    }
  } else if (placement === "doors") {
    for (let tile = first + 2; tile < first + across; tile += 2) {
      if (tiles[tile - width] === HALL) spots.push(tile - 1, tile + 1);
      if (tiles[tile + down + width] === HALL) spots.push(tile + down - 1, tile + down + 1);
    }
    for (let tile = first + 2 * width; tile < first + down; tile += 2 * width) {
      const far = tile + across;
      if (tiles[tile - 1] === HALL) spots.push(tile - width, tile + width);
      if (tiles[far + 1] === HALL) spots.push(far - width, far + width);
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
        spots.push(tile + inward, tile + breadth - inward);
      } else {
        if (tiles[tile - inward] === ROCK) spots.push(tile);
        if (tiles[tile + breadth + inward] === ROCK) spots.push(tile + breadth);
      }
    }
  }
  return spots;
}
