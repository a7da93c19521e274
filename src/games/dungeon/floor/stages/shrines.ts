import { buffers } from "../map/buffers.ts";
import { ROOM, type Tile } from "../map/floor.ts";
import { isInTheOpen } from "../map/spots.ts";
import type { FloorUnderConstruction } from "./under-construction.ts";

/**
 * Cuts the critical path into equal stretches and stands a shrine in each: as near its middle as
 * can be, but in the open part of a room if the stretch has one, and failing that in any room.
 */
export function placeShrines(site: FloorUnderConstruction): Tile[] {
  const { tiles } = buffers;
  const { layout, path } = site;
  const { shrineSpacing, shrineClearance } = site.plan.rules.settings;
  const inner = path.length - 2;
  const count = Math.max(1, Math.round(inner / shrineSpacing.value));
  const shrines: Tile[] = [];
  for (let stretch = 0; stretch < count; stretch++) {
    const start = 1 + Math.floor((stretch * inner) / count);
    const end = 1 + Math.floor(((stretch + 1) * inner) / count);
    const middle = (start + end) >> 1;
    let best = start;
    let least = Infinity;
    // Outward from the middle, by offsets of 0, -1, 1, -2 and so on, while a step could still win.
    for (let offset = 0, tried = 0; tried < end - start && Math.abs(offset) < least; tried++) {
      const step = middle + offset;
      const tile = path[step]!;
      const isByTheStairs = Math.min(step, path.length - 1 - step) < shrineClearance.value;
      const setting = tiles[tile] !== ROOM ? 4 : isInTheOpen(layout, tile) ? 0 : 1;
      const cost = (setting + (isByTheStairs ? 2 : 0)) * inner + Math.abs(offset);
      if (cost < least) {
        best = step;
        least = cost;
      }
      offset = offset < 0 ? -offset : ~offset;
    }
    if (!site.tryToBlock(path[best]!)) site.take(path[best]!);
    shrines.push(path[best]!);
  }
  return shrines;
}
