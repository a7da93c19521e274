import { positivePart, when } from "./branchless.ts";
import { buffers, clearBuffers } from "./buffers.ts";
import {
  HALL,
  openness,
  type Rectangle,
  ROCK,
  type Room,
  ROOM,
  type Tile,
  type TileMap,
} from "./floor.ts";

/** Directions are numbered clockwise from east, so adding 1 turns right. */
export const STEP_X = new Int8Array([1, 0, -1, 0]);
export const STEP_Y = new Int8Array([0, 1, 0, -1]);

/** East or south, whichever lies at a right angle to the direction. */
export const acrossOf = (direction: number) => ~direction & 1;

/** A bit for each room, of which a floor has at most sixteen. */
export type RoomSet = number;

export const firstRoomOf = (rooms: RoomSet) => 31 - Math.clz32(rooms & -rooms);

/** Adds the set to the entry of each room that is in it. */
function share(entries: RoomSet[], rooms: RoomSet): void {
  for (let left = rooms; left !== 0; left &= left - 1) entries[firstRoomOf(left)]! |= rooms;
}

/** The columns that two rectangles share; negative by the width of the gap between them. */
export const overlapAcross = (first: Rectangle, second: Rectangle) =>
  first.width -
  positivePart(second.x - first.x) -
  positivePart(first.x + first.width - second.x - second.width);

export const overlapDown = (first: Rectangle, second: Rectangle) =>
  first.height -
  positivePart(second.y - first.y) -
  positivePart(first.y + first.height - second.y - second.height);

/** Where the tiles along one of a room's walls begin. They run east or south from there. */
export const wallX = (room: Room, direction: number) =>
  room.x + when(direction === 0, room.width - 1);
export const wallY = (room: Room, direction: number) =>
  room.y + when(direction === 1, room.height - 1);

export const wallLength = (room: Room, direction: number) =>
  room.height + when((direction & 1) === 1, room.width - room.height);

/** The rooms and hallways of one attempt. It borrows shared buffers, so only one lives at a time. */
export class RoomLayout implements TileMap {
  // A field that starts as a number is stored as one, which spares a check at each use.
  readonly width: number = 0;
  readonly height: number = 0;
  readonly tiles: Uint8Array;
  readonly rooms: Room[] = [];
  /** How many of `buffers.hallNodes` are in use. */
  hallCount = 0;
  roomTiles = 0;
  doorCount = 0;
  /** By room: the rooms that overlap into one chamber with it. */
  readonly chambers: RoomSet[] = [];
  /** By room: its chamber, and those that it has a hallway straight to. */
  readonly neighbours: RoomSet[] = [];
  /** By room: all that one can walk to from it. */
  readonly groups: RoomSet[] = [];
  groupCount = 0;
  loops = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    clearBuffers(width, height);
    this.tiles = buffers.tiles.subarray(0, width * height);
  }

  /** Whether a point lies inside the rock that borders the map. */
  holds(x: number, y: number): boolean {
    // One of these is negative exactly when it does not.
    return ((x - 1) | (y - 1) | (this.width - 2 - x) | (this.height - 2 - y)) >= 0;
  }

  /** All rooms are added before the first hallway is dug. */
  addRoom(room: Room): void {
    const { tiles, owners } = buffers;
    const { width, rooms } = this;
    const index = rooms.length;
    let chamber = 1 << index;
    this.groupCount++;
    for (let other = 0; other < index; other++) {
      if (rooms[other]!.quadrant !== room.quadrant || chamber & (1 << other)) continue;
      if (overlapAcross(room, rooms[other]!) <= 0 || overlapDown(room, rooms[other]!) <= 0)
        continue;
      chamber |= this.chambers[other]!;
      this.groupCount--;
    }
    this.chambers.push(0);
    this.neighbours.push(0);
    this.groups.push(0);
    for (let left = chamber; left !== 0; left &= left - 1) {
      const member = firstRoomOf(left);
      this.chambers[member] = this.neighbours[member] = this.groups[member] = chamber;
    }

    let covered = 0;
    const first = room.y * width + room.x;
    for (let row = first, last = first + room.height * width; row < last; row += width) {
      for (let tile = row, end = row + room.width; tile < end; tile++) {
        covered += tiles[tile]!;
        tiles[tile] = ROOM;
        owners[tile] = index;
      }
    }
    this.roomTiles += room.width * room.height - covered / ROOM;
    rooms.push(room);
  }

  /** Notes that a hallway from one room has met another room, or a hallway of it. */
  link(from: number, to: number): void {
    const { groups, chambers } = this;
    if (groups[from] === groups[to]) this.loops++;
    else this.groupCount--;
    share(groups, groups[from]! | groups[to]!);
    share(this.neighbours, chambers[from]! | chambers[to]!);
  }

  /** Whether a hallway already opens in the wall that lies in `direction` from the room. */
  hasDoor(room: Room, direction: number): boolean {
    const { tiles, strides } = buffers;
    const stride = strides[acrossOf(direction)]!;
    const first =
      wallY(room, direction) * this.width + wallX(room, direction) + strides[direction]!;
    const end = first + stride * wallLength(room, direction);
    let kinds = 0;
    for (let tile = first; tile < end; tile += 2 * stride) kinds |= tiles[tile]!;
    return (kinds & HALL) !== 0;
  }

  isDeadEnd(node: Tile): boolean {
    const { tiles, openSides } = buffers;
    const sides = openSides[node]!;
    return (sides & (sides - 1)) === 0 && tiles[node] === HALL;
  }

  /** Fills a dead end in, back to the junction or room it left. Call `forgetFilled` afterwards. */
  fillIn(deadEnd: Tile): void {
    const { tiles, openSides, strides } = buffers;
    for (let node = deadEnd; this.isDeadEnd(node);) {
      const direction = 31 - Math.clz32(openSides[node]!);
      const step = strides[direction]!;
      tiles[node] = ROCK;
      tiles[node + step] = ROCK;
      node += 2 * step;
      openSides[node]! &= ~(1 << (direction ^ 2));
      this.doorCount -= Number(tiles[node] === ROOM);
    }
  }

  forgetFilled(): void {
    const { tiles, hallNodes } = buffers;
    let kept = 0;
    for (let index = 0; index < this.hallCount; index++) {
      const node = hallNodes[index]!;
      hallNodes[kept] = node;
      kept += openness(tiles[node]!);
    }
    this.hallCount = kept;
  }
}
