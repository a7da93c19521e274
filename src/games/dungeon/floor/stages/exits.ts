import type { Dice } from "../../../../core/random/index.ts";
import { when } from "../map/branchless.ts";
import { buffers } from "../map/buffers.ts";
import { ROOM } from "../map/floor.ts";
import { type RoomLayout, STEP_X, STEP_Y, wallLength, wallX, wallY } from "../map/layout.ts";
import type { FloorPlan } from "../rules/plan.ts";

/** A node just inside a room's wall, facing out. */
export interface Exit {
  readonly room: number;
  readonly x: number;
  readonly y: number;
  readonly direction: number;
}

/** At most one exit a side. A side that faces the edge of the map gets none. */
export function addExits(
  exits: Exit[],
  layout: RoomLayout,
  plan: FloorPlan,
  room: number,
  dice: Dice,
): void {
  const { minExits, maxExits, edgeMargin } = plan.rules.settings;
  const wanted = exits.length + dice.between(minExits.value, maxExits.value);
  const directions = [0, 1, 2, 3];
  for (let left = 4; left > 0 && exits.length < wanted; left--) {
    const drawn = dice.below(left);
    const exit = drawExit(layout, room, directions[drawn]!, edgeMargin.value | 0, dice);
    directions[drawn] = directions[left - 1]!;
    if (exit) exits.push(exit);
  }
}

/** Undefined within `margin` tiles of the edge, or where a room overlaps the place drawn. */
export function drawExit(
  layout: RoomLayout,
  room: number,
  direction: number,
  margin: number,
  dice: Dice,
): Exit | undefined {
  const { tiles, strides } = buffers;
  const box = layout.rooms[room]!;
  const along = drawAwayFromCorners(wallLength(box, direction), dice);
  const x = wallX(box, direction) + when((direction & 1) === 1, along);
  const y = wallY(box, direction) + when((direction & 1) === 0, along);
  const aheadX = x + Math.imul(margin, STEP_X[direction]!);
  const aheadY = y + Math.imul(margin, STEP_Y[direction]!);
  if (!layout.holds(aheadX, aheadY)) return undefined;
  if (tiles[y * layout.width + x + strides[direction]!] === ROOM) return undefined;
  return { room, x, y, direction };
}

/** An even offset along a wall. A wall of three tiles has only its corners to offer. */
export function drawAwayFromCorners(length: number, dice: Dice): number {
  return length === 3 ? 2 * dice.below(2) : 2 + 2 * dice.below((length - 3) >> 1);
}

export function isAwayFromCorners(offset: number, length: number): boolean {
  return length === 3 || (offset > 0 && offset < length - 1);
}
