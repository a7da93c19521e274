import type { Dice } from "../../../../core/random/index.ts";
import type { Rectangle, Room } from "../map/floor.ts";
import { overlapAcross, overlapDown } from "../map/layout.ts";
import type { FloorPlan } from "../rules/plan.ts";

/** Places tried for one room, and fresh starts for a quadrant that got too few rooms. */
const PLACE_TRIES = 14;
const QUADRANT_TRIES = 6;

/** Rooms share at least this many tiles each way, or else have as many between them. */
const CLEARANCE = 3;

/** One to four rooms for a quadrant. Rooms that find no place are left out. */
export function drawRooms(plan: FloorPlan, quadrant: number, dice: Dice): Room[] {
  const { minRooms, maxRooms } = plan.rules.settings;
  const wanted = dice.between(minRooms.value, maxRooms.value);
  let best: Room[] = [];
  for (let tries = 0; tries < QUADRANT_TRIES && best.length < minRooms.value; tries++) {
    const rooms: Room[] = [];
    for (let count = 0; count < wanted; count++) {
      const room = drawRoom(plan, quadrant, rooms, dice);
      if (room) rooms.push(room);
    }
    if (rooms.length > best.length) best = rooms;
  }
  return best;
}

function drawRoom(plan: FloorPlan, quadrant: number, others: Room[], dice: Dice): Room | undefined {
  const { overlapChance, maxOverlap } = plan.rules.settings;
  const area = plan.quadrants[quadrant]!;
  const width = drawSide(plan, dice);
  const height = drawSide(plan, dice);
  const host =
    dice.chance(overlapChance.value) && others.length > 0 ? dice.pick(others) : undefined;

  let left = area.x;
  let top = area.y;
  let right = area.x + area.width - width;
  let bottom = area.y + area.height - height;
  if (host) {
    left = Math.max(left, host.x - width + CLEARANCE);
    top = Math.max(top, host.y - height + CLEARANCE);
    right = Math.min(right, host.x + host.width - CLEARANCE);
    bottom = Math.min(bottom, host.y + host.height - CLEARANCE);
  }
  const room = { x: 0, y: 0, width, height, quadrant };
  const overlapAllowed = host ? maxOverlap.value : 0;
  for (let tries = 0; tries < PLACE_TRIES; tries++) {
    room.x = left + 2 * dice.below(((right - left) >> 1) + 1);
    room.y = top + 2 * dice.below(((bottom - top) >> 1) + 1);
    if (suitsAll(room, others, overlapAllowed)) return room;
  }
  return undefined;
}

/** The odd number nearest to a draw between the two room sizes. */
function drawSide({ knobs }: FloorPlan, dice: Dice): number {
  const side = knobs.minRoomSize + dice.fraction() * (knobs.maxRoomSize - knobs.minRoomSize);
  return side | 1;
}

/** The room stands well apart from each other one, or overlaps at most a share of the smaller. */
function suitsAll(room: Rectangle, others: readonly Rectangle[], maxOverlap: number): boolean {
  for (let index = 0; index < others.length; index++) {
    const other = others[index]!;
    const across = overlapAcross(room, other);
    const down = overlapDown(room, other);
    // Or-ing two numbers gives a negative one if either is, for one branch in place of two.
    if (((across + CLEARANCE - 1) | (down + CLEARANCE - 1)) < 0) continue;
    if (maxOverlap === 0 || ((across - CLEARANCE) | (down - CLEARANCE)) < 0) return false;
    const smaller = Math.min(room.width * room.height, other.width * other.height);
    if (across * down > maxOverlap * smaller) return false;
  }
  return true;
}
