import type { Dice } from "../../../../core/random/index.ts";
import { HALL, ROCK, ROOM, type Tile } from "../map/floor.ts";
import { type RoomLayout, type RoomSet, STEP_X, STEP_Y } from "../map/layout.ts";
import type { FloorPlan } from "../rules/plan.ts";
import { isAwayFromCorners } from "./exits.ts";

export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly direction: number;
}

/** Digs hallways from node to node, two tiles a step, until it meets something. */
export class Turtle {
  x: number;
  y: number;
  direction: number;
  /** It has met a room or a hallway, or has no way left to go. */
  isStopped = false;
  /** Whether it may run alongside a room or hallway, with a single wall between. */
  mayHug = false;
  private readonly layout: RoomLayout;
  private readonly home: number;
  private readonly shunned: RoomSet;

  /** It never digs into the neighbours of its home, the shunned rooms, or the hallways of either. */
  constructor(layout: RoomLayout, home: number, shunned: RoomSet, { x, y, direction }: Pose) {
    this.layout = layout;
    this.home = home;
    this.shunned = shunned;
    this.x = x;
    this.y = y;
    this.direction = direction;
  }

  get tile(): Tile {
    return this.y * this.layout.width + this.x;
  }

  /** 1 is to the right and -1 to the left. It cannot turn until it has left its room. */
  turn(side: number): void {
    if (this.layout.tiles[this.tile] !== ROOM) this.direction = (this.direction + side) & 3;
  }

  canStep(direction: number): boolean {
    const { tiles, width, height } = this.layout;
    const stepX = STEP_X[direction]!;
    const stepY = STEP_Y[direction]!;
    const x = this.x + 2 * stepX;
    const y = this.y + 2 * stepY;
    // One of these is negative exactly when the node is outside the rock that borders the map.
    if ((x | y | (width - 2 - x) | (height - 2 - y)) < 0) return false;
    const node = y * width + x;
    if (tiles[node] !== ROCK) return this.canMeet(x, y, direction);
    if (this.mayHug) return true;
    // A look past the left or right edge lands on the rock at the end of another row.
    const between = node - stepX - stepY * width;
    const aside = 2 * (stepY + stepX * width);
    const last = tiles.length - 1;
    const left = tiles[Math.max(0, Math.min(last, between - aside))]!;
    const right = tiles[Math.max(0, Math.min(last, between + aside))]!;
    return (left | right) === ROCK;
  }

  /** Digs up to `steps` steps ahead. Where it may not, it turns aside, trying `side` first. */
  advance(steps: number, side: number): void {
    const { layout } = this;
    const { tiles, owners, hallNodes, width } = layout;
    let from = this.tile;
    for (let left = steps; left > 0; left--) {
      const isIndoors = tiles[from] === ROOM;
      if (!this.canStep(this.direction) && (isIndoors || !this.turnAside(side))) {
        this.isStopped = true;
        return;
      }
      this.x += 2 * STEP_X[this.direction]!;
      this.y += 2 * STEP_Y[this.direction]!;
      const node = this.y * width + this.x;
      tiles[(from + node) >> 1] = HALL;
      if (isIndoors) layout.doorCount++;
      if (tiles[node] !== ROCK) {
        if (tiles[node] === ROOM) layout.doorCount++;
        layout.link(this.home, owners[node]!);
        this.isStopped = true;
        return;
      }
      tiles[node] = HALL;
      owners[node] = this.home;
      hallNodes[layout.hallCount++] = node;
      from = node;
    }
  }

  /** A room is entered only away from its corners, and by a wall that has no door yet. */
  private canMeet(x: number, y: number, direction: number): boolean {
    const { layout } = this;
    const node = y * layout.width + x;
    const owner = layout.owners[node]!;
    if ((this.shunned | layout.neighbours[this.home]!) & (1 << owner)) return false;
    if (layout.tiles[node] === HALL) return layout.tiles[(this.tile + node) >> 1] === ROCK;
    const room = layout.rooms[owner]!;
    const isClear =
      direction & 1
        ? isAwayFromCorners(x - room.x, room.width)
        : isAwayFromCorners(y - room.y, room.height);
    return isClear && !layout.hasDoor(room, direction ^ 2);
  }

  private turnAside(side: number): boolean {
    const preferred = (this.direction + side) & 3;
    if (this.canStep(preferred)) this.direction = preferred;
    else if (this.canStep(preferred ^ 2)) this.direction = preferred ^ 2;
    else return false;
    return true;
  }
}

export function drawTurn(dice: Dice): number {
  return dice.below(2) * 2 - 1;
}

/** The steps of one straight run: the preferred length, give or take its variance. */
export function drawRun({ knobs }: FloorPlan, dice: Dice): number {
  const length = knobs.hallLength + (2 * dice.fraction() - 1) * knobs.hallVariance;
  return Math.max(1, (length + 1) >> 1);
}
