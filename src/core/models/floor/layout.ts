import { HALL, MAX_TILES, ROCK, ROOM, type Room, type Tile, type TileMap } from "./floor.ts";

/** Directions are numbered clockwise from east, so adding 1 turns right. */
export const STEP_X = new Int8Array([1, 0, -1, 0]);
export const STEP_Y = new Int8Array([0, 1, 0, -1]);

const owners = new Uint8Array(MAX_TILES);
const hallNodes = new Uint16Array(MAX_TILES / 4);

/** The rooms and hallways of one attempt. It borrows shared buffers, so only one lives at a time. */
export class Layout implements TileMap {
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
  /** By room: a number shared by the rooms that overlap into one chamber. */
  readonly chambers: number[] = [];
  /** By room: a number shared by the rooms that one can walk between. */
  readonly groups: number[] = [];
  /** By room: a bit for each room whose chamber is its own or has a hallway straight to it. */
  readonly neighbours: number[] = [];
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
    this.groups.push(index);
    this.groupCount++;
    let added = 0;
    for (let y = room.y; y < room.y + room.height; y++) {
      const rowEnd = y * width + room.x + room.width;
      for (let tile = rowEnd - room.width; tile < rowEnd; tile++) {
        if (tiles[tile] === ROCK) added++;
        else this.merge(index, owners[tile]!);
        tiles[tile] = ROOM;
        owners[tile] = index;
      }
    }
    this.roomTiles += added;
    rooms.push(room);
    this.neighbours.push(0);
    for (let other = 0; other <= index; other++) this.chambers[other] = this.groups[other]!;
    this.makeNeighbours(index, index);
  }

  /** Notes that a hallway from one room has met another room, or a hallway of it. */
  link(from: number, to: number): void {
    if (!this.merge(from, to)) this.loops++;
    this.makeNeighbours(from, to);
  }

  /** A bit for each room that `numbers` gives the same number as this one. */
  roomsLike(room: number, numbers: readonly number[]): number {
    let bits = 0;
    for (let other = 0; other < numbers.length; other++) {
      if (numbers[other] === numbers[room]) bits |= 1 << other;
    }
    return bits;
  }

  private makeNeighbours(first: number, second: number): void {
    const both = this.roomsLike(first, this.chambers) | this.roomsLike(second, this.chambers);
    for (let room = 0; room < this.neighbours.length; room++) {
      if (both & (1 << room)) this.neighbours[room]! |= both;
    }
  }

  /** Joins the groups of two rooms. False if they were one already. */
  private merge(first: number, second: number): boolean {
    const { groups } = this;
    const kept = Math.min(groups[first]!, groups[second]!);
    const dropped = Math.max(groups[first]!, groups[second]!);
    if (kept === dropped) return false;
    for (let room = 0; room < groups.length; room++) {
      if (groups[room] === dropped) groups[room] = kept;
    }
    this.groupCount--;
    return true;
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
      (tiles[tile + 1] === ROCK ? 0 : 1) |
      (tiles[tile + width] === ROCK ? 0 : 2) |
      (tiles[tile - 1] === ROCK ? 0 : 4) |
      (tiles[tile - width] === ROCK ? 0 : 8)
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
    for (let node = deadEnd; this.isDeadEnd(node);) {
      const direction = 31 - Math.clz32(this.openSides(node));
      const step = STEP_X[direction]! + STEP_Y[direction]! * width;
      tiles[node] = ROCK;
      tiles[node + step] = ROCK;
      node += 2 * step;
    }
  }

  forgetFilled(): void {
    let kept = 0;
    for (let index = 0; index < this.hallCount; index++) {
      const node = hallNodes[index]!;
      if (this.tiles[node] === HALL) hallNodes[kept++] = node;
    }
    this.hallCount = kept;
  }
}
