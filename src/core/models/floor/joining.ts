import type { Dice } from "../../random/dice.ts";
import { drawAwayFromCorners, drawExit } from "./exits.ts";
import type { Room } from "./floor.ts";
import { type Layout, STEP_X, STEP_Y } from "./layout.ts";
import type { FloorPlan } from "./plan.ts";
import { drawRun, drawTurn, type Pose, Turtle } from "./turtle.ts";

/** Hallways tried for one join before the layout is given up. */
const JOIN_TRIES = 24;

/** Tiles of chance added to the distances between rooms for each try that failed. */
const DETOUR_PER_FAILURE = 8;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Grows a hallway that joins two unconnected parts of the level. False if none gets through. */
export function joinParts(layout: Layout, plan: FloorPlan, dice: Dice): boolean {
  const groupCount = layout.groupCount;
  for (let failures = 0; failures < JOIN_TRIES; failures++) {
    const [home, target] = nearestStrangers(layout, failures * DETOUR_PER_FAILURE, dice);
    const { x, y, width, height } = layout.rooms[target]!;
    const goal = {
      x: x + drawAwayFromCorners(width, dice),
      y: y + drawAwayFromCorners(height, dice),
    };
    const start =
      doorToward(layout, home, goal, dice) ?? hallNear(layout, home, goal, failures, dice);
    if (!start) continue;
    const turtle = new Turtle(layout, home, layout.groups, start);
    seek(turtle, goal, plan, dice);
    if (layout.groupCount < groupCount) return true;
    layout.fillIn(turtle.tile);
    layout.forgetFilled();
  }
  return false;
}

/** The two closest rooms with no way between them, in either order. */
function nearestStrangers({ rooms, groups }: Layout, noise: number, dice: Dice): [number, number] {
  let pair: [number, number] = [0, 0];
  let least = Infinity;
  for (let first = 1; first < rooms.length; first++) {
    for (let second = 0; second < first; second++) {
      if (groups[first] === groups[second]) continue;
      const gap = gapBetween(rooms[first]!, rooms[second]!) + (noise > 0 ? dice.below(noise) : 0);
      if (gap >= least) continue;
      least = gap;
      pair = [first, second];
    }
  }
  return dice.chance(0.5) ? pair : [pair[1], pair[0]];
}

function gapBetween(first: Room, second: Room): number {
  return (
    Math.max(0, first.x - second.x - second.width, second.x - first.x - first.width) +
    Math.max(0, first.y - second.y - second.height, second.y - first.y - first.height)
  );
}

/** How far the goal lies ahead of a point, looking in a direction. */
function ahead(from: Point, direction: number, goal: Point): number {
  return (goal.x - from.x) * STEP_X[direction]! + (goal.y - from.y) * STEP_Y[direction]!;
}

/** A new exit, in the wall without a door that best faces the goal. */
function doorToward(layout: Layout, home: number, goal: Point, dice: Dice): Pose | undefined {
  let best: Pose | undefined;
  for (let direction = 0; direction < 4; direction++) {
    const exit = drawExit(layout, home, direction, dice);
    if (!exit || ahead(exit, direction, goal) <= (best ? ahead(best, best.direction, goal) : 0)) {
      continue;
    }
    if (!layout.hasDoor(layout.rooms[home]!, direction)) best = exit;
  }
  return best;
}

/** A node to branch from, among the hallways that the home room can reach. */
function hallNear(
  layout: Layout,
  home: number,
  goal: Point,
  failures: number,
  dice: Dice,
): Pose | undefined {
  const { width, groups, owners } = layout;
  let best: Point | undefined;
  let least = Infinity;
  for (let index = 0; index < layout.hallCount; index++) {
    const node = layout.hallNodes[index]!;
    if (groups[owners[node]!] !== groups[home]) continue;
    const x = node % width;
    const y = (node / width) | 0;
    const noise = failures > 0 ? dice.below(failures * DETOUR_PER_FAILURE) : 0;
    const distance = Math.abs(goal.x - x) + Math.abs(goal.y - y) + noise;
    if (distance >= least) continue;
    least = distance;
    best = { x, y };
  }
  if (!best) return undefined;
  const isWide = Math.abs(goal.x - best.x) > Math.abs(goal.y - best.y);
  const direction = isWide ? (goal.x > best.x ? 0 : 2) : goal.y > best.y ? 1 : 3;
  return { x: best.x, y: best.y, direction };
}

/** Digs with the floor's own run length and turn chance, but takes each turn toward the goal. */
function seek(turtle: Turtle, goal: Point, plan: FloorPlan, dice: Dice): void {
  let run = drawRun(plan, dice);
  for (let steps = (plan.width + plan.height) >> 1; steps > 0 && !turtle.isStopped; steps--) {
    const toTheRight = ahead(turtle, (turtle.direction + 1) & 3, goal);
    const side = toTheRight === 0 ? drawTurn(dice) : toTheRight > 0 ? 1 : -1;
    const hasPassed = ahead(turtle, turtle.direction, goal) <= 0;
    if (hasPassed || run === 0) {
      const turns = hasPassed || dice.chance(plan.knobs.turnChance);
      if (turns && turtle.canStep((turtle.direction + side) & 3)) turtle.turn(side);
      run = drawRun(plan, dice);
    }
    turtle.step(side);
    run--;
  }
}
