import type { Dice } from "../../../../core/random/index.ts";
import { findPath } from "../map/a-star.ts";
import { measureDistances } from "../map/distances.ts";
import { MAX_TILES, type Tile } from "../map/floor.ts";
import type { RoomLayout } from "../map/layout.ts";
import { wallTiles } from "../map/spots.ts";
import type { FloorPlan } from "../rules/plan.ts";

export type PathMiss = "short" | "long";

const distances = new Uint16Array(MAX_TILES);

/**
 * The critical path between stairs that stand along walls in opposite quadrants. If no stairs
 * give one of an accepted length, says how the last try missed.
 */
export function placeStairs(layout: RoomLayout, plan: FloorPlan, dice: Dice): Tile[] | PathMiss {
  const isAccepted = (steps: number) => steps >= plan.minPath && steps <= plan.maxPath;
  let miss: PathMiss = "short";
  for (let tries = 0; tries < plan.rules.settings.stairTries.value; tries++) {
    const quadrant = dice.below(4);
    const entrance = dice.pick(wallsOfQuadrant(layout, quadrant));
    const candidates = wallsOfQuadrant(layout, 3 - quadrant);
    const path = findPath(layout, entrance, dice.pick(candidates))!;
    if (isAccepted(path.length - 1)) return path;

    // One flood measures every other place for the exit at the price of a single search.
    miss = path.length - 1 < plan.minPath ? "short" : "long";
    measureDistances(layout, [entrance], distances);
    const accepted = candidates.filter((tile) => isAccepted(distances[tile]!));
    if (accepted.length > 0) return findPath(layout, entrance, dice.pick(accepted))!;
  }
  return miss;
}

function wallsOfQuadrant(layout: RoomLayout, quadrant: number): Tile[] {
  const tiles: Tile[] = [];
  for (let room = 0; room < layout.rooms.length; room++) {
    if (layout.rooms[room]!.quadrant === quadrant) wallTiles(layout, room, tiles);
  }
  return tiles;
}
