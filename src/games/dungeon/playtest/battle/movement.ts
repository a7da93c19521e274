import type { Tile } from "../../floor/map/floor.ts";
import { MAX_REACH } from "../rules/stats.ts";
import type { Battle } from "./battle.ts";
import { strikeEnemy } from "./combat.ts";
import type { Flood } from "./flood.ts";
import { revealTokens } from "./spawning.ts";
import { type Enemy, type Hero, isCaptive, type Unit } from "./unit.ts";
import { isWatching, noticeTokens } from "./vision.ts";

/** The tiles of the move in hand, without the one that it starts from. */
const path = new Uint16Array(MAX_REACH);

/** Finds where a unit can walk. It may pass through allies but not foes. */
export function measureReach(battle: Battle, unit: Unit, steps = unit.kit.move): void {
  battle.reach.clear().from(unit.tile).spreadAround(battle.foesOf(unit), steps);
}

export function canStopOn(battle: Battle, unit: Unit, tile: Tile): boolean {
  return battle.taken[tile] === 0 || tile === unit.tile;
}

/** Walks to a tile of the unit's reach, and gives the number of steps. */
export function walkTo(battle: Battle, unit: Unit, destination: Tile): number {
  const length = battle.reach.steps[destination]!;
  for (let step = length - 1, tile = destination; step >= 0; step--) {
    path[step] = tile;
    tile = battle.reach.nearer(tile);
  }
  walk(battle, unit, length, false);
  return length;
}

/** With no enemy about, follows a flood towards its source, and halts on seeing a token. */
export function march(battle: Battle, hero: Hero, toGoal: Flood, steps: number): void {
  let length = 0;
  for (let step = 0, tile = hero.tile; step < steps; step++) {
    tile = path[step] = toGoal.nearer(tile);
    if (!battle.taken[tile]) length = step + 1;
  }
  walk(battle, hero, length, true);
}

/**
 * For a hero that a crowd of captives leaves no free tile to go to: changes places with the
 * furthest of them within so many steps along a flood.
 */
export function squeezePast(battle: Battle, hero: Hero, towards: Flood, steps: number): void {
  if (!battle.hasCrowd) return;
  const way = [hero.tile];
  const most = Math.min(steps, towards.stepsTo(hero.tile));
  while (way.length <= most) way.push(towards.nearer(way.at(-1)!));
  const captiveOn = (tile: Tile) =>
    battle.allies.find((ally) => ally.tile === tile && isCaptive(ally));
  way.length = way.findLastIndex(captiveOn) + 1;
  if (way.length === 0) return;
  const captive = captiveOn(way.at(-1)!)!;
  battle.setTile(hero, captive.tile);
  battle.setTile(captive, way[0]!);
  hero.aim = undefined;
  battle.onEvent?.({ kind: "move", unit: hero, path: way });
  battle.onEvent?.({ kind: "move", unit: captive, path: way.toReversed() });
  if (noticeTokens(battle, hero)) revealTokens(battle);
}

function walk(battle: Battle, unit: Unit, length: number, isWary: boolean): void {
  if (length === 0) return;
  if (unit.side === "squad") walkHero(battle, unit, length, isWary);
  else walkEnemy(battle, unit, length);
}

function walkHero(battle: Battle, hero: Hero, length: number, isWary: boolean): void {
  const start = hero.tile;
  let hasNoticed = false;
  let walked = 0;
  while (walked < length) {
    battle.setTile(hero, path[walked++]!);
    if (!isCaptive(hero) && noticeTokens(battle, hero)) hasNoticed = true;
    if (hasNoticed && isWary && !battle.taken[hero.tile]) break;
  }
  battle.taken[start] = 0;
  battle.taken[hero.tile] = 1;
  // A sentry must keep still.
  hero.aim = undefined;
  battle.onEvent?.({ kind: "move", unit: hero, path: [start, ...path.subarray(0, walked)] });
  if (hasNoticed) revealTokens(battle);
}

/** Each sentry gets one shot at an enemy, on the first watched tile that it enters. */
function walkEnemy(battle: Battle, enemy: Enemy, length: number): void {
  const { taken } = battle;
  let sentries = battle.squad.filter((hero) => hero.aim && hero.stanceUntil >= battle.turn);
  let start = enemy.tile;
  let told = 0;
  taken[start] = 0;
  for (let walked = 1; walked <= length; walked++) {
    battle.setTile(enemy, path[walked - 1]!);
    const shooters =
      sentries.length > 0 && sentries.filter((hero) => isWatching(battle, hero, enemy));
    if (walked < length && !(shooters && shooters.length > 0)) continue;
    battle.onEvent?.({ kind: "move", unit: enemy, path: [start, ...path.subarray(told, walked)] });
    start = enemy.tile;
    told = walked;
    if (!shooters) break;

    // It may fall while passing through an ally, whose tile stays taken.
    const wasTaken = taken[enemy.tile]!;
    for (const sentry of shooters) {
      strikeEnemy(battle, sentry, enemy, sentry.kit.ability.power);
      if (enemy.hp > 0) continue;
      taken[enemy.tile] = wasTaken;
      return;
    }
    sentries = sentries.filter((hero) => !shooters.includes(hero));
  }
  taken[enemy.tile] = 1;
}
