import type { Dice } from "../../../../core/random/index.ts";
import { when } from "../map/branchless.ts";
import { buffers } from "../map/buffers.ts";
import { measureDistances } from "../map/distances.ts";
import type { Room, Tile } from "../map/floor.ts";
import { centreOf } from "../map/spots.ts";
import type { FloorUnderConstruction } from "./under-construction.ts";

/** Tile 0 is always rock, so it can stand for no tile at all. */
const NOWHERE = 0;

/** Draws the objective and spreads its objects over the rooms that lie off the critical path. */
export function placeObjective(site: FloorUnderConstruction, dice: Dice) {
  const { distances } = buffers;
  const { layout } = site;
  const rule = dice.pick(site.plan.objectives);
  const minDetour = rule.minDetour.value | 0;
  measureDistances(layout, site.path);
  distances[NOWHERE] = 0;

  const objects: Tile[] = [];
  const offers = layout.rooms.map((room) => offerOf(site, room, minDetour));
  const uses = layout.rooms.map(() => 0);
  let totalDetour = 0;
  let tooNear = 0;
  while (objects.length < rule.objects.value) {
    const chosen = drawRoom(offers, uses, minDetour, dice);
    if (chosen === undefined) break;
    const tile = offers[chosen]!;
    site.standInTheOpen(tile);
    objects.push(tile);
    totalDetour += distances[tile]!;
    if (distances[tile]! < minDetour) tooNear++;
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

/** One of the least used rooms that lie far enough off the path. Further ones are likelier. */
function drawRoom(
  offers: readonly Tile[],
  uses: readonly number[],
  minDetour: number,
  dice: Dice,
): number | undefined {
  const { distances } = buffers;
  let furthest = 0;
  for (let room = 0; room < offers.length; room++)
    furthest = Math.max(furthest, distances[offers[room]!]!);
  if (furthest === 0) return undefined;
  const enough = Math.max(1, Math.min(minDetour, furthest));
  let fewestUses = Infinity;
  for (let room = 0; room < offers.length; room++) {
    if (uses[room]! < fewestUses && distances[offers[room]!]! >= enough) fewestUses = uses[room]!;
  }
  const weights = offers.map((tile, room) =>
    when(uses[room] === fewestUses, when(distances[tile]! >= enough, distances[tile]!)),
  );
  return dice.weighted(weights);
}

/** The room's centre if that will do, and otherwise its furthest tile with space all round. */
function offerOf(site: FloorUnderConstruction, room: Room, minDetour: number): Tile {
  const { distances } = buffers;
  const centre = centreOf(site.layout, room);
  if (distances[centre]! >= Math.max(1, minDetour) && site.hasSpace(centre)) return centre;
  let best = NOWHERE;
  for (let y = room.y + 1; y < room.y + room.height - 1; y += 2) {
    for (let x = room.x + 1; x < room.x + room.width - 1; x += 2) {
      const tile = y * site.layout.width + x;
      if (distances[tile]! > distances[best]! && site.hasSpace(tile)) best = tile;
    }
  }
  return best;
}
