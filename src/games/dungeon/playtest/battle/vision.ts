import { hasLineOfSight } from "../../floor/map/sight.ts";
import type { Battle } from "./battle.ts";
import { type Hero, isWithin, type Spot, stepsBetween, type Unit } from "./unit.ts";

/** Whether a hero standing at `from` sees a spot: it must be lit, and in line of sight. */
export function canSee(battle: Battle, hero: Hero, from: Spot, spot: Spot): boolean {
  const { sight, torch } = battle.rules;
  if (!isWithin(from, spot, sight)) return false;
  const isLit =
    battle.light[spot.tile]! > 0 || isWithin(from, spot, torch) || isLitByAlly(battle, hero, spot);
  return isLit && hasLineOfSight(battle.floor, from.tile, spot.tile);
}

function isLitByAlly({ squad, rules, floor }: Battle, hero: Hero, spot: Spot): boolean {
  for (const ally of squad) {
    if (ally === hero || !isWithin(ally, spot, rules.torch)) continue;
    if (hasLineOfSight(floor, ally.tile, spot.tile)) return true;
  }
  return false;
}

/** Whether a unit at `from` can aim at a spot. The undead need no light. */
export function canAim(battle: Battle, unit: Unit, from: Spot, at: Spot, range: number): boolean {
  const steps = stepsBetween(from, at);
  if (steps > range) return false;
  if (steps <= 1) return true;
  return unit.side === "squad"
    ? canSee(battle, unit, from, at)
    : hasLineOfSight(battle.floor, from.tile, at.tile);
}

/** Whether a spot lies in an area of effect, which does not pass through rock. */
export function isInArea(battle: Battle, middle: Spot, radius: number, spot: Spot): boolean {
  return (
    stepsBetween(middle, spot) <= radius && hasLineOfSight(battle.floor, middle.tile, spot.tile)
  );
}

/** Whether a hero is in sentry mode, with this spot among its watched tiles. */
export function isWatching(battle: Battle, hero: Hero, spot: Spot): boolean {
  return (
    hero.aim !== undefined &&
    hero.stanceUntil >= battle.turn &&
    stepsBetween(hero.aim, spot) <= hero.kit.ability.radius &&
    canSee(battle, hero, hero, spot)
  );
}

/** Marks the tokens that a hero sees, and tells whether there were any. */
export function noticeTokens(battle: Battle, hero: Hero): boolean {
  let hasNoticed = false;
  for (const token of battle.hiddenTokens) {
    if (canSee(battle, hero, hero, token)) hasNoticed = token.isNoticed = true;
  }
  return hasNoticed;
}
