import type { Dice } from "../../../core/random/index.ts";
import { fail } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { keepTiles } from "./map/buffers.ts";
import type { Floor, Tile } from "./map/floor.ts";
import { RoomLayout } from "./map/layout.ts";
import { measureFloor } from "./metrics.ts";
import type { FloorPlan } from "./rules/plan.ts";
import { addExits, type Exit } from "./stages/exits.ts";
import { drawThemes, furnish } from "./stages/furnishing.ts";
import { Growth, pruneDeadEnds } from "./stages/hallways.ts";
import { joinParts, linkQuadrants } from "./stages/joining.ts";
import { placeObjective } from "./stages/objective.ts";
import { drawRooms } from "./stages/rooms.ts";
import { placeShrines } from "./stages/shrines.ts";
import { type PathMiss, placeStairs } from "./stages/stairs.ts";
import { placeTokens } from "./stages/tokens.ts";
import { FloorUnderConstruction } from "./stages/under-construction.ts";

/** The quadrants that share a side. */
const RING = [
  [0, 1],
  [1, 3],
  [3, 2],
  [2, 0],
] as const;

export type Rejection = PathMiss | "apart";

export const REJECTIONS: Readonly<Record<Rejection, string>> = {
  apart: "rooms not joined",
  short: "path too short",
  long: "path too long",
};

/** Told of each step of the layout as it is made. The layout changes afterwards. */
export interface Watcher {
  started(layout: RoomLayout): void;
  roomsPlaced(layout: RoomLayout, quadrant: number): void;
  exitsChosen(layout: RoomLayout, exits: readonly Exit[]): void;
  grown(layout: RoomLayout, exit: Exit, symbols: string): void;
  pruned(layout: RoomLayout): void;
  joined(layout: RoomLayout): void;
  linked(layout: RoomLayout): void;
  rejected(layout: RoomLayout, why: Rejection): void;
}

/** Every stage has its own stream of dice, so tuning one leaves the draws of the others alone. */
export function buildFloor(plan: FloorPlan, dice: Dice, watcher?: Watcher) {
  const rejections: Rejection[] = [];
  while (rejections.length < plan.rules.settings.attempts.value) {
    const { layout, path } = tryFloor(plan, dice.stream("attempt", rejections.length), watcher);
    if (typeof path !== "string")
      return finish(new FloorUnderConstruction(plan, layout, path), rejections, dice);
    watcher?.rejected(layout, path);
    rejections.push(path);
  }
  return giveUp(plan, rejections);
}

export function tryFloor(plan: FloorPlan, dice: Dice, watcher?: Watcher) {
  const layout = digLayout(plan, dice, watcher);
  const path: Tile[] | Rejection =
    layout.groupCount > 1 ? "apart" : placeStairs(layout, plan, dice.stream("stairs"));
  return { layout, path };
}

function digLayout(plan: FloorPlan, dice: Dice, watcher: Watcher | undefined): RoomLayout {
  const layout = new RoomLayout(plan.width, plan.height);
  watcher?.started(layout);

  // Numbered within their quadrant, so a room keeps its dice when another quadrant gains one.
  const roomDice: Dice[] = [];
  const diceOfRoom = dice.streams("halls");
  const diceOfQuadrant = dice.streams("rooms");
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    drawRooms(plan, quadrant, diceOfQuadrant(quadrant)).forEach((room, number) => {
      layout.addRoom(room);
      roomDice.push(diceOfRoom(4 * quadrant + number));
    });
    watcher?.roomsPlaced(layout, quadrant);
  }

  const exits: Exit[] = [];
  roomDice.forEach((own, room) => addExits(exits, layout, plan, room, own));
  watcher?.exitsChosen(layout, exits);

  const growth = new Growth(layout, plan);
  for (const exit of exits) {
    // A hallway from elsewhere may have arrived in this wall already.
    if (layout.hasDoor(layout.rooms[exit.room]!, exit.direction)) continue;
    growth.written = watcher && [];
    growth.growFrom(exit, roomDice[exit.room]!);
    watcher?.grown(layout, exit, String.fromCharCode(...growth.written!));
  }

  pruneDeadEnds(layout, plan, dice.stream("prune"));
  watcher?.pruned(layout);

  const joinDice = dice.stream("join");
  while (layout.groupCount > 1 && joinParts(layout, plan, joinDice)) watcher?.joined(layout);
  for (const pair of RING) if (linkQuadrants(layout, pair, plan, dice)) watcher?.linked(layout);
  return layout;
}

function finish(site: FloorUnderConstruction, rejections: readonly Rejection[], dice: Dice) {
  const { plan, layout, path } = site;
  reportMissingRooms(site);
  const shrines = placeShrines(site);
  const objective = placeObjective(site, dice.stream("objective"));
  const { byRoom: themes, roomsByTheme } = drawThemes(site, dice.stream("themes"));
  const lights = furnish(site, plan.rules.lights, roomsByTheme, dice.stream("lights"));
  const tokens = placeTokens(site, dice.stream("tokens"));
  const decor = furnish(site, plan.rules.decorations, roomsByTheme, dice.stream("decor"));
  const floor: Floor = {
    width: layout.width,
    height: layout.height,
    tiles: keepTiles(layout.tiles),
    rooms: layout.rooms,
    themes,
    entrance: path[0]!,
    exit: path.at(-1)!,
    criticalPath: path,
    shrines,
    objective: objective.rule,
    objectiveObjects: objective.objects,
    lights,
    tokens,
    decor,
  };
  const metrics = measureFloor(floor, site, objective.meanDetour, rejections.length + 1);
  return { floor, metrics, shortfalls: site.shortfalls, rejections };
}

function reportMissingRooms(site: FloorUnderConstruction): void {
  const { minRooms } = site.plan.rules.settings;
  const counts = [0, 0, 0, 0];
  for (const { quadrant } of site.layout.rooms) counts[quadrant]!++;
  const fewest = Math.min(...counts);
  if (fewest >= minRooms.value) return;
  site.fallShort(minRooms.cell, `a quadrant had space for only ${fewest} of its rooms.`);
}

/** Blames the rule that rejected the most attempts. */
export function giveUp(plan: FloorPlan, rejections: readonly Rejection[]): never {
  const { minPath, maxPath, attempts } = plan.rules.settings;
  const count = (why: Rejection) => rejections.filter((other) => other === why).length;
  const floor = `${plan.width} × ${plan.height} floor of difficulty ${plan.difficulty.toFixed(2)}`;
  const tried = `in ${countOf(rejections.length, "attempt")} on a ${floor}`;
  if (count("apart") > rejections.length / 2) {
    return fail(attempts.cell, `${tried}, the rooms could not all be joined. Allow more attempts.`);
  }
  const missed = `${tried}, no critical path had ${plan.minPath} to ${plan.maxPath} steps.`;
  return count("short") >= count("long")
    ? fail(minPath.cell, `${missed} Paths were shorter: lower this minimum.`)
    : fail(maxPath.cell, `${missed} Paths were longer: raise this maximum.`);
}
