import { ROCK, type Tile, type TileMap } from "../../floor/map/floor.ts";
import type { Battle } from "../battle/battle.ts";
import { canStopOn } from "../battle/movement.ts";
import { type Spot, stepsBetween, stepsToNearest, type Unit } from "../battle/unit.ts";
import { canAim } from "../battle/vision.ts";

// Each of these chooses among the tiles of `battle.reach`, and the shortest walk wins a tie.

const SIDES = 4;

function openSides({ tiles, width }: TileMap, tile: Tile): number {
  return (
    Number(tiles[tile - 1] !== ROCK) +
    Number(tiles[tile + 1] !== ROCK) +
    Number(tiles[tile - width] !== ROCK) +
    Number(tiles[tile + width] !== ROCK)
  );
}

/** Rock on two opposite sides, so that one unit blocks the way. */
function isDoorway({ tiles, width }: TileMap, tile: Tile): boolean {
  return (
    (tiles[tile - 1] === ROCK && tiles[tile + 1] === ROCK) ||
    (tiles[tile - width] === ROCK && tiles[tile + width] === ROCK)
  );
}

export function isPressedInDoorway(battle: Battle, unit: Unit): boolean {
  return isDoorway(battle.floor, unit.tile) && stepsToNearest(unit, battle.foesOf(unit)) === 1;
}

/**
 * Prepares `battle.danger` for a unit that keeps away: the steps from the nearest foe, who must
 * walk round the unit's allies. The far side of a held doorway is safe however near it is.
 */
export function measureDanger(battle: Battle, unit: Unit, keepAway: number): void {
  const side: readonly Unit[] = unit.side === "squad" ? battle.allies : battle.enemies;
  const shields = side.filter((ally) => ally !== unit && ally.kit.range === 1);
  battle.danger.fromAll(battle.foesOf(unit)).spreadAround(shields, keepAway);
}

/** Where to aim at a target from: up to `keepAway` steps from any foe, then with rock at hand. */
export function firingPosition(
  battle: Battle,
  unit: Unit,
  target: Spot,
  range: number,
  keepAway: number,
): Tile | undefined {
  if (stepsBetween(unit, target) > unit.kit.move + range) return undefined;
  const { reach, danger, floor } = battle;
  let best: Tile | undefined;
  let bestScore = -Infinity;
  for (let index = 0; index < reach.size; index++) {
    const tile = reach.tiles[index]!;
    const spot = battle.spot(tile);
    if (stepsBetween(spot, target) > range || !canStopOn(battle, unit, tile)) continue;
    const clearance = Math.min(keepAway, danger.steps[tile]!);
    const score = clearance * SIDES - (range === 1 ? openSides(floor, tile) : 0);
    if (score <= bestScore || !canAim(battle, unit, spot, target, range)) continue;
    if (range > 1 && clearance === keepAway) return tile;
    best = tile;
    bestScore = score;
  }
  return best;
}

/** As near to a foe as the unit can get, by `battle.toFoes`. */
export function closestPosition(battle: Battle, unit: Unit): Tile {
  const { reach, toFoes } = battle;
  let best = unit.tile;
  let fewest = toFoes.stepsTo(best);
  for (let index = 1; index < reach.size; index++) {
    const tile = reach.tiles[index]!;
    if (toFoes.steps[tile]! >= fewest || !canStopOn(battle, unit, tile)) continue;
    best = tile;
    fewest = toFoes.steps[tile]!;
  }
  return best;
}

/** As far from every foe as the unit can get, but no further than `enough` steps. */
export function safestPosition(battle: Battle, unit: Unit, enough: number): Tile {
  const { reach, danger } = battle;
  let best = unit.tile;
  let most = 0;
  for (let index = 0; index < reach.size && most < enough; index++) {
    const tile = reach.tiles[index]!;
    const clearance = danger.steps[tile]!;
    if (clearance <= most || !canStopOn(battle, unit, tile)) continue;
    best = tile;
    most = clearance;
  }
  return best;
}

/** The doorway nearest to the foes, of those that every ally can get behind in one move. */
export function doorwayPosition(battle: Battle, unit: Unit): Tile | undefined {
  const { reach, toFoes, floor } = battle;
  let fewest = Infinity;
  for (const ally of battle.allies) {
    fewest = Math.min(fewest, toFoes.stepsTo(ally.tile) + ally.kit.move);
  }
  let best: Tile | undefined;
  for (let index = 0; index < reach.size; index++) {
    const tile = reach.tiles[index]!;
    if (!isDoorway(floor, tile) || !canStopOn(battle, unit, tile)) continue;
    if (toFoes.stepsTo(tile) >= fewest) continue;
    best = tile;
    fewest = toFoes.stepsTo(tile);
  }
  return best;
}

/** The target with the highest priority among those that a unit can get a shot at, and from where. */
export function bestAttack<Target extends Unit>(
  battle: Battle,
  unit: Unit,
  targets: readonly Target[],
  keepAway: number,
  priorityOf: (target: Target) => number,
): { target: Target; from: Tile } | undefined {
  let best: { target: Target; from: Tile } | undefined;
  let highest = -Infinity;
  for (const target of targets) {
    const priority = priorityOf(target);
    if (priority <= highest) continue;
    const from = firingPosition(battle, unit, target, unit.kit.range, keepAway);
    if (from === undefined) continue;
    best = { target, from };
    highest = priority;
  }
  return best;
}
