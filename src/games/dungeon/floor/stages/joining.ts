import type { Dice } from "../../../../core/random/index.ts";
import { buffers } from "../map/buffers.ts";
import type { Room } from "../map/floor.ts";
import {
  overlapAcross,
  overlapDown,
  type RoomLayout,
  type RoomSet,
  STEP_X,
  STEP_Y,
} from "../map/layout.ts";
import type { FloorPlan } from "../rules/plan.ts";
import { drawAwayFromCorners, drawExit, type Exit } from "./exits.ts";
import { drawRun, drawTurn, Turtle } from "./turtle.ts";

/** Hallways tried for a join before the layout is given up, and for a link that is only wished. */
const JOIN_TRIES = 24;
const RING_TRIES = 3;

/** Tiles of chance added to the distances between rooms for each try that failed. */
const DETOUR_PER_FAILURE = 8;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Grows a hallway that joins two unconnected parts of the level. False if none gets through. */
export function joinParts(layout: RoomLayout, plan: FloorPlan, dice: Dice): boolean {
  for (let failures = 0; failures < JOIN_TRIES; failures++) {
    const group = dice.pick(layout.groups);
    if (growBetween(layout, [group, ~group], plan, failures, dice)) return true;
  }
  return false;
}

/** Grows a hallway between two quadrants that have none. False if they have, or none gets through. */
export function linkQuadrants(
  layout: RoomLayout,
  [first, second]: readonly [number, number],
  plan: FloorPlan,
  dice: Dice,
): boolean {
  let near = 0;
  let far = 0;
  let reached = 0;
  for (let room = 0; room < layout.rooms.length; room++) {
    const { quadrant } = layout.rooms[room]!;
    if (quadrant === second) far |= 1 << room;
    if (quadrant !== first) continue;
    near |= 1 << room;
    reached |= layout.neighbours[room]!;
  }
  if (reached & far) return false;
  const own = dice.stream("ring", first);
  if (!own.chance(plan.rules.settings.ringChance.value)) return false;
  for (let failures = 0; failures < RING_TRIES; failures++) {
    if (growBetween(layout, [near, far], plan, failures, own)) return true;
  }
  return false;
}

/** Tries one hallway between two sets of rooms, starting from either. */
function growBetween(
  layout: RoomLayout,
  [first, second]: readonly [RoomSet, RoomSet],
  plan: FloorPlan,
  failures: number,
  dice: Dice,
): boolean {
  const [ours, theirs] = dice.chance(0.5) ? [first, second] : [second, first];
  const noise = failures * DETOUR_PER_FAILURE;
  const [home, target] = nearestPair(layout.rooms, ours, theirs, noise, dice);
  const { x, y, width, height } = layout.rooms[target]!;
  const goal = {
    x: x + drawAwayFromCorners(width, dice),
    y: y + drawAwayFromCorners(height, dice),
  };
  const start = doorToward(layout, home, goal, dice) ?? hallNear(layout, ours, goal, noise, dice);
  if (!start) return false;

  const turtle = new Turtle(layout);
  turtle.startAt(start);
  turtle.shunned = ours;
  turtle.mayHug = failures >= RING_TRIES;
  const linksBefore = layout.loops - layout.groupCount;
  seek(turtle, goal, plan, dice);
  if (layout.loops - layout.groupCount > linksBefore) return true;
  layout.fillIn(turtle.tile);
  layout.forgetFilled();
  return false;
}

/** The room of ours and the room of theirs that are closest together. */
function nearestPair(
  rooms: readonly Room[],
  ours: RoomSet,
  theirs: RoomSet,
  noise: number,
  dice: Dice,
): [number, number] {
  let pair: [number, number] = [0, 0];
  let least = Infinity;
  for (let home = 0; home < rooms.length; home++) {
    if ((ours & (1 << home)) === 0) continue;
    for (let target = 0; target < rooms.length; target++) {
      if ((theirs & (1 << target)) === 0) continue;
      const gap = gapBetween(rooms[home]!, rooms[target]!) + (noise > 0 ? dice.below(noise) : 0);
      if (gap >= least) continue;
      least = gap;
      pair = [home, target];
    }
  }
  return pair;
}

function gapBetween(first: Room, second: Room): number {
  return Math.max(0, -overlapAcross(first, second)) + Math.max(0, -overlapDown(first, second));
}

/** How far the goal lies ahead of a point, looking in a direction. */
function ahead(from: Point, direction: number, goal: Point): number {
  return (goal.x - from.x) * STEP_X[direction]! + (goal.y - from.y) * STEP_Y[direction]!;
}

/** A new exit, in the wall without a door that best faces the goal. */
function doorToward(layout: RoomLayout, home: number, goal: Point, dice: Dice): Exit | undefined {
  let best: Exit | undefined;
  for (let direction = 0; direction < 4; direction++) {
    const exit = drawExit(layout, home, direction, 2, dice);
    if (!exit || ahead(exit, direction, goal) <= (best ? ahead(best, best.direction, goal) : 0)) {
      continue;
    }
    if (!layout.hasDoor(layout.rooms[home]!, direction)) best = exit;
  }
  return best;
}

/** A node to branch from, among the hallways of our rooms. */
function hallNear(
  { width, hallCount }: RoomLayout,
  ours: RoomSet,
  goal: Point,
  noise: number,
  dice: Dice,
): Exit | undefined {
  const { owners, hallNodes } = buffers;
  let best: Exit | undefined;
  let least = Infinity;
  for (let index = 0; index < hallCount; index++) {
    const node = hallNodes[index]!;
    const room = owners[node]!;
    if ((ours & (1 << room)) === 0) continue;
    const x = node % width;
    const y = (node / width) | 0;
    const across = Math.abs(goal.x - x);
    const down = Math.abs(goal.y - y);
    const distance = across + down + (noise > 0 ? dice.below(noise) : 0);
    if (distance >= least) continue;
    least = distance;
    best = { room, x, y, direction: across > down ? (goal.x > x ? 0 : 2) : goal.y > y ? 1 : 3 };
  }
  return best;
}

/** Digs with the floor's own run length and turn chance, but takes each turn toward the goal. */
function seek(turtle: Turtle, goal: Point, plan: FloorPlan, dice: Dice): void {
  let run = drawRun(plan, dice);
  for (let steps = (plan.width + plan.height) >> 1; steps > 0 && !turtle.isStopped; steps--) {
    const here = { x: turtle.tile % plan.width, y: (turtle.tile / plan.width) | 0 };
    const toTheRight = ahead(here, (turtle.direction + 1) & 3, goal);
    const side = toTheRight === 0 ? drawTurn(dice) : toTheRight > 0 ? 1 : -1;
    const hasPassed = ahead(here, turtle.direction, goal) <= 0;
    if (hasPassed || run === 0) {
      const turns = hasPassed || dice.chance(plan.knobs.turnChance);
      if (turns && turtle.canStep(turtle.tile, (turtle.direction + side) & 3)) turtle.turn(side);
      run = drawRun(plan, dice);
    }
    turtle.advance(1, side);
    run--;
  }
}
