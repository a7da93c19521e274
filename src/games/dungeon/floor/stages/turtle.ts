import type { Dice } from "../../../../core/random/index.ts";
import { buffers } from "../map/buffers.ts";
import { HALL, ROCK, ROOM, type Tile } from "../map/floor.ts";
import { acrossOf, type RoomLayout, type RoomSet } from "../map/layout.ts";
import type { FloorPlan } from "../rules/plan.ts";
import { type Exit, isAwayFromCorners } from "./exits.ts";

const NO_WAY = -1;

/** Digs hallways from node to node, two tiles a step, until it meets something. */
export class Turtle {
  tile: Tile = 0;
  direction = 0;
  /** It has met a room or a hallway, or has no way left to go. */
  isStopped = false;
  /** Whether it may run alongside a room or hallway, with a single wall between. */
  mayHug = false;
  /** It never digs into these rooms, the neighbours of its home, or the hallways of either. */
  shunned: RoomSet = 0;
  private home = 0;
  private readonly layout: RoomLayout;

  constructor(layout: RoomLayout) {
    this.layout = layout;
  }

  startAt({ room, x, y, direction }: Exit): void {
    this.home = room;
    this.tile = y * this.layout.width + x;
    this.direction = direction;
    this.isStopped = false;
  }

  /** 1 is to the right and -1 to the left. It cannot turn until it has left its room. */
  turn(side: number): void {
    const { tiles } = buffers;
    if (tiles[this.tile] !== ROOM) this.direction = (this.direction + side) & 3;
  }

  canStep(from: Tile, direction: number): boolean {
    const { tiles, fence, strides } = buffers;
    const stride = strides[direction]!;
    const between = from + stride;
    if (fence[between] === 1) return false;
    if (tiles[between + stride] !== ROCK) return this.canMeet(between, direction);
    // A look past the left or right edge lands on the rock at the end of another row.
    const aside = 2 * strides[acrossOf(direction)]!;
    return (tiles[Math.max(0, between - aside)]! | tiles[between + aside]!) === ROCK || this.mayHug;
  }

  /** Digs up to `steps` steps ahead. Where it may not, it turns aside, trying `side` first. */
  advance(steps: number, side: number): void {
    const { tiles, owners, openSides, hallNodes, strides } = buffers;
    const { layout, home } = this;
    let { tile, direction } = this;
    for (let left = steps; left > 0; left--) {
      if (!this.canStep(tile, direction)) {
        const aside = this.wayAside(tile, (direction + side) & 3);
        if (aside === NO_WAY) {
          this.isStopped = true;
          break;
        }
        direction = aside;
      }
      const stride = strides[direction]!;
      const back = 1 << (direction ^ 2);
      layout.doorCount += Number(tiles[tile] === ROOM);
      openSides[tile]! |= 1 << direction;
      tiles[tile + stride] = HALL;
      tile += 2 * stride;
      if (tiles[tile] !== ROCK) {
        layout.doorCount += Number(tiles[tile] === ROOM);
        openSides[tile]! |= back;
        layout.link(home, owners[tile]!);
        this.isStopped = true;
        break;
      }
      tiles[tile] = HALL;
      openSides[tile] = back;
      owners[tile] = home;
      hallNodes[layout.hallCount++] = tile;
    }
    this.tile = tile;
    this.direction = direction;
  }

  /** A room is entered only away from its corners, and by a wall that has no door yet. */
  private canMeet(between: Tile, direction: number): boolean {
    const { tiles, owners, strides } = buffers;
    const { layout } = this;
    const node = between + strides[direction]!;
    const owner = owners[node]!;
    if ((this.shunned | layout.neighbours[this.home]!) & (1 << owner)) return false;
    if (tiles[node] === HALL) return tiles[between] === ROCK;
    const room = layout.rooms[owner]!;
    const isClear =
      direction & 1
        ? isAwayFromCorners((node % layout.width) - room.x, room.width)
        : isAwayFromCorners(((node / layout.width) | 0) - room.y, room.height);
    return isClear && !layout.hasDoor(room, direction ^ 2);
  }

  private wayAside(from: Tile, preferred: number): number {
    const { tiles } = buffers;
    if (tiles[from] === ROOM) return NO_WAY;
    if (this.canStep(from, preferred)) return preferred;
    return this.canStep(from, preferred ^ 2) ? preferred ^ 2 : NO_WAY;
  }
}

export const drawTurn = (dice: Dice) => dice.below(2) * 2 - 1;

/** The steps of one straight run: the preferred length, give or take its variance. */
export function drawRun({ knobs }: FloorPlan, dice: Dice): number {
  const length = knobs.hallLength + (2 * dice.fraction() - 1) * knobs.hallVariance;
  return Math.max(1, (length + 1) >> 1);
}
