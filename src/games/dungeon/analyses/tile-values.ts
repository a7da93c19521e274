import { memoize } from "../../../core/table/index.ts";
import { measureDistances } from "../floor/map/distances.ts";
import type { Floor } from "../floor/map/floor.ts";
import { forEachInSight, lightLevels } from "../floor/map/sight.ts";

/* A value for each tile of a floor, worked out when it is first wanted. */

export const lightOf = memoize((floor: Floor) => lightLevels(floor));

/** Steps from the entrance. It has no meaning for rock. */
export const distanceOf = memoize((floor: Floor) =>
  measureDistances(floor, [floor.entrance]).slice(0, floor.tiles.length),
);

/** The enemies in line of sight, weighted by their strength. */
export const threatOf = memoize((floor: Floor) => {
  const threat = new Float64Array(floor.tiles.length);
  for (const { tile: from, count, strength } of floor.tokens) {
    forEachInSight(floor, from, Infinity, (tile) => (threat[tile]! += count * strength));
  }
  return threat;
});
