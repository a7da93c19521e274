import type { Dice } from "../../random/dice.ts";
import { isAwayFromCorners } from "./exits.ts";
import { HALL, ROCK, ROOM, type Tile } from "./floor.ts";
import { type Layout, STEP_X, STEP_Y } from "./layout.ts";
import type { FloorPlan } from "./plan.ts";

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
  private readonly layout: Layout;
  private readonly home: number;
  private readonly shunned: number;

  /** `shunned` has a bit for each room that it may not dig into, nor into that room's hallways. */
  constructor(layout: Layout, home: number, shunned: number, { x, y, direction }: Pose) {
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
    const { layout } = this;
    const x = this.x + 2 * STEP_X[direction]!;
    const y = this.y + 2 * STEP_Y[direction]!;
    if (!layout.holds(x, y)) return false;
    const node = y * layout.width + x;
    const met = layout.tiles[node];
    if (met === ROCK) return this.mayHug || !this.wouldHug(node, direction);
    const owner = layout.owners[node]!;
    if ((this.shunned | layout.neighbours[this.home]!) & (1 << owner)) return false;
    if (met === HALL) return true;
    const room = layout.rooms[owner]!;
    const isClear =
      direction & 1
        ? isAwayFromCorners(x - room.x, room.width)
        : isAwayFromCorners(y - room.y, room.height);
    return isClear && !layout.hasDoor(room, direction ^ 2);
  }

  /** Steps ahead. Where it may not, it turns aside, trying `side` first. */
  step(side: number): void {
    const { layout } = this;
    const { tiles } = layout;
    const from = this.tile;
    if (!this.canStep(this.direction) && !(tiles[from] === HALL && this.turnAside(side))) {
      this.isStopped = true;
      return;
    }
    this.x += 2 * STEP_X[this.direction]!;
    this.y += 2 * STEP_Y[this.direction]!;
    const node = this.tile;
    const wall = (from + node) >> 1;
    if (tiles[node] === ROCK) {
      tiles[node] = HALL;
      layout.owners[node] = this.home;
      layout.hallNodes[layout.hallCount++] = node;
    } else {
      this.isStopped = true;
      layout.link(this.home, layout.owners[node]!);
    }
    tiles[wall] = HALL;
  }

  private wouldHug(node: Tile, direction: number): boolean {
    const { tiles, width, height } = this.layout;
    const between = (this.tile + node) >> 1;
    const isUpright = (direction & 1) === 1;
    const aside = isUpright ? 2 : 2 * width;
    const across = isUpright ? this.x : this.y;
    return (
      (across > 2 && tiles[between - aside] !== ROCK) ||
      (across + 2 < (isUpright ? width : height) && tiles[between + aside] !== ROCK)
    );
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
  return Math.max(1, Math.round(length / 2));
}
