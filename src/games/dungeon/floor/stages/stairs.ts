import type { Dice } from "../../../../core/random/index.ts";
import { findPath } from "../map/a-star.ts";
import { buffers } from "../map/buffers.ts";
import { measureDistances } from "../map/distances.ts";
import type { Tile } from "../map/floor.ts";
import type { RoomLayout } from "../map/layout.ts";
import { findWallSpots } from "../map/spots.ts";
import type { FloorPlan } from "../rules/plan.ts";

export type PathMiss = "short" | "long";

/**
 * The critical path between stairs that stand along walls in opposite quadrants. If no stairs
 * give one of an accepted length, says how the last try missed.
 */
export function placeStairs(layout: RoomLayout, plan: FloorPlan, dice: Dice): Tile[] | PathMiss {
  const { spots, distances } = buffers;
  const isAccepted = (steps: number) => steps >= plan.minPath && steps <= plan.maxPath;
  const drawSpot = (count: number) => spots[dice.below(count)]!;
  let miss: PathMiss = "short";
  for (let tries = 0; tries < plan.rules.settings.stairTries.value; tries++) {
    const quadrant = dice.below(4);
    const entrance = drawSpot(findWallSpots(layout, quadrant));
    const candidates = findWallSpots(layout, 3 - quadrant);
    const path = findPath(layout, entrance, drawSpot(candidates))!;
    if (isAccepted(path.length - 1)) return path;

    // One flood measures every other place for the exit at the price of a single search.
    miss = path.length - 1 < plan.minPath ? "short" : "long";
    measureDistances(layout, [entrance]);
    let accepted = 0;
    for (let index = 0; index < candidates; index++) {
      if (isAccepted(distances[spots[index]!]!)) spots[accepted++] = spots[index]!;
    }
    if (accepted > 0) return findPath(layout, entrance, drawSpot(accepted))!;
  }
  return miss;
}
