import type { Dice } from "../../../../core/random/index.ts";
import { measureDistances } from "../map/distances.ts";
import { MAX_TILES, type Room, type Tile } from "../map/floor.ts";
import { centreOf } from "../map/spots.ts";
import type { FloorUnderConstruction } from "./under-construction.ts";

/** By tile: the steps from the critical path. */
const detours = new Uint16Array(MAX_TILES);

/** Draws the objective and spreads its objects over the rooms that lie off the critical path. */
export function placeObjective(site: FloorUnderConstruction, dice: Dice) {
  const { layout } = site;
  const rule = dice.pick(site.plan.objectives);
  const minDetour = rule.minDetour.value;
  measureDistances(layout, site.path, detours);

  const objects: Tile[] = [];
  const offers = layout.rooms.map((room) => offerOf(site, room, minDetour));
  const uses = layout.rooms.map(() => 0);
  const weights = layout.rooms.map(() => 0);
  let totalDetour = 0;
  let tooNear = 0;
  while (objects.length < rule.objects.value) {
    const furthest = offers.reduce((most, tile) => Math.max(most, detourOf(tile)), 0);
    if (furthest === 0) break;
    const enough = Math.max(1, Math.min(minDetour, furthest));
    let fewestUses = Infinity;
    for (let room = 0; room < offers.length; room++) {
      if (detourOf(offers[room]!) >= enough) fewestUses = Math.min(fewestUses, uses[room]!);
    }
    for (let room = 0; room < offers.length; room++) {
      const detour = detourOf(offers[room]!);
      weights[room] = detour >= enough && uses[room] === fewestUses ? detour : 0;
    }
    const chosen = dice.weighted(weights);
    const tile = offers[chosen]!;
    site.standInTheOpen(tile);
    objects.push(tile);
    totalDetour += detourOf(tile);
    if (detourOf(tile) < minDetour) tooNear++;
    uses[chosen]!++;
    for (let room = 0; room < offers.length; room++) {
      if (layout.chambers[room] !== layout.chambers[chosen]) continue;
      offers[room] = offerOf(site, layout.rooms[room]!, minDetour);
    }
  }

  if (objects.length < rule.objects.value) {
    const message = `the rooms had a place for ${objects.length} of ${rule.objects.value} objects.`;
    site.fallShort(rule.objects.cell, message);
  }
  if (tooNear > 0) {
    const message = `${tooNear} of ${objects.length} objects found no place ${minDetour} steps off the critical path.`;
    site.fallShort(rule.minDetour.cell, message);
  }
  return { rule, objects, meanDetour: objects.length > 0 ? totalDetour / objects.length : null };
}

/** Tile 0 is always rock, so it can stand for no tile at all. */
const NOWHERE = 0;

function detourOf(tile: Tile): number {
  return tile === NOWHERE ? 0 : detours[tile]!;
}

/** The room's centre if that will do, and otherwise its furthest tile with space all round. */
function offerOf(site: FloorUnderConstruction, room: Room, minDetour: number): Tile {
  const centre = centreOf(site.layout, room);
  if (detours[centre]! >= Math.max(1, minDetour) && site.hasSpace(centre)) return centre;
  let best = NOWHERE;
  for (let y = room.y + 1; y < room.y + room.height - 1; y += 2) {
    for (let x = room.x + 1; x < room.x + room.width - 1; x += 2) {
      const tile = y * site.layout.width + x;
      if (detours[tile]! > detourOf(best) && site.hasSpace(tile)) best = tile;
    }
  }
  return best;
}
