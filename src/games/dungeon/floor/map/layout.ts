import {
  HALL,
  MAX_TILES,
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

/** A bit for each room, of which a floor has at most sixteen. */
export type RoomSet = number;

export function firstRoomOf(rooms: RoomSet): number {
  return 31 - Math.clz32(rooms & -rooms);
}

/** Adds the set to the entry of each room that is in it. */
function share(entries: RoomSet[], rooms: RoomSet): void {
  for (let left = rooms; left !== 0; left &= left - 1) entries[firstRoomOf(left)]! |= rooms;
}

const owners = new Uint8Array(MAX_TILES);
const hallNodes = new Uint16Array(MAX_TILES / 4);

/** The columns that two rectangles share; negative by the width of the gap between them. */
export function overlapAcross(first: Rectangle, second: Rectangle): number {
  return Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x);
}

export function overlapDown(first: Rectangle, second: Rectangle): number {
  return Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
}

/** The rooms and hallways of one attempt. It borrows shared buffers, so only one lives at a time. */
export class RoomLayout implements TileMap {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  readonly rooms: Room[] = [];
  /** For a room's tile, the last room laid over it. For a hallway's node, the room it grew from. */
  readonly owners = owners;
  /** The first `hallCount` are the nodes of the hallways, in the order they were dug. */
  readonly hallNodes = hallNodes;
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
    this.tiles = new Uint8Array(width * height);
  }

  /** Whether a point lies inside the rock that borders the map. */
  holds(x: number, y: number): boolean {
    return x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
  }

  addRoom(room: Room): void {
    const { width, tiles, rooms } = this;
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
    for (const entries of [this.chambers, this.neighbours, this.groups]) {
      entries.push(0);
      share(entries, chamber);
    }

    let covered = 0;
    for (let y = room.y; y < room.y + room.height; y++) {
      const rowEnd = y * width + room.x + room.width;
      for (let tile = rowEnd - room.width; tile < rowEnd; tile++) {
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
    const { width, tiles } = this;
    const isUpright = (direction & 1) === 0;
    const x = direction === 0 ? room.x + room.width : direction === 2 ? room.x - 1 : room.x;
    const y = direction === 1 ? room.y + room.height : direction === 3 ? room.y - 1 : room.y;
    const stride = isUpright ? width : 1;
    const length = isUpright ? room.height : room.width;
    for (let along = 0; along < length; along += 2) {
      if (tiles[y * width + x + along * stride] === HALL) return true;
    }
    return false;
  }

  /** A bit for each direction in which the next tile is open. */
  openSides(tile: Tile): number {
    const { width, tiles } = this;
    return (
      openness(tiles[tile + 1]!) |
      (openness(tiles[tile + width]!) << 1) |
      (openness(tiles[tile - 1]!) << 2) |
      (openness(tiles[tile - width]!) << 3)
    );
  }

  isDeadEnd(node: Tile): boolean {
    if (this.tiles[node] !== HALL) return false;
    const sides = this.openSides(node);
    return (sides & (sides - 1)) === 0;
  }

  /** Fills a dead end in, back to the junction or room it left. Call `forgetFilled` afterwards. */
  fillIn(deadEnd: Tile): void {
    const { width, tiles } = this;
    for (let node = deadEnd; tiles[node] === HALL;) {
      const sides = this.openSides(node);
      if (sides & (sides - 1)) return;
      const direction = 31 - Math.clz32(sides);
      const step = STEP_X[direction]! + STEP_Y[direction]! * width;
      tiles[node] = ROCK;
      tiles[node + step] = ROCK;
      node += 2 * step;
      if (tiles[node] === ROOM) this.doorCount--;
    }
  }

  forgetFilled(): void {
    let kept = 0;
    for (let index = 0; index < this.hallCount; index++) {
      const node = hallNodes[index]!;
      hallNodes[kept] = node;
      kept += openness(this.tiles[node]!);
    }
    this.hallCount = kept;
  }
}
