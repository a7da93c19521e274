import { blast, guard, heal, smite, standSentry } from "../battle/abilities.ts";
import type { Battle } from "../battle/battle.ts";
import { type Enemy, type Hero, stepsBetween, stepsToNearest } from "../battle/unit.ts";
import { canAim, isInArea } from "../battle/vision.ts";
import { isPressedInDoorway } from "./positions.ts";

/** Uses a hero's ability from where it stands, if that is worth the Faith. */
export function tryAbility(battle: Battle, hero: Hero): boolean {
  if (!canAfford(battle, hero)) return false;
  switch (hero.kit.ability.kind) {
    case "guard":
      return tryGuard(battle, hero);
    case "sentry":
      return trySentry(battle, hero);
    case "heal":
      return tryHeal(battle, hero);
    case "blast":
      return tryBlast(battle, hero);
    case "smite":
      return trySmite(battle, hero);
  }
}

/** While a healer lives, the others leave it a reserve. */
function canAfford({ faith, squad, lineup }: Battle, hero: Hero): boolean {
  const { cost } = hero.kit.ability;
  if (faith < cost) return false;
  const leavesReserve = cost === 0 || faith - cost >= lineup.tactics.faithReserve;
  return leavesReserve || isHealer(hero) || !squad.some(isHealer);
}

function isHealer(hero: Hero): boolean {
  return hero.kit.ability.kind === "heal";
}

/** The worst-off ally that this hero could and should heal. */
export function patientOf(battle: Battle, hero: Hero): Hero | undefined {
  if (!isHealer(hero) || !canAfford(battle, hero)) return undefined;
  let patient: Hero | undefined;
  let lowest = battle.lineup.tactics.healBelow;
  for (const ally of battle.allies) {
    if (ally.hp / ally.maxHp >= lowest) continue;
    patient = ally;
    lowest = ally.hp / ally.maxHp;
  }
  return patient;
}

export function tryHeal(battle: Battle, hero: Hero): boolean {
  const patient = patientOf(battle, hero);
  if (!patient || !canAim(battle, hero, hero, patient, hero.kit.ability.range)) return false;
  heal(battle, hero, patient);
  return true;
}

function countEnemies(battle: Battle, counts: (enemy: Enemy) => boolean): number {
  let count = 0;
  for (const enemy of battle.enemies) if (counts(enemy)) count++;
  return count;
}

/** The player's guess at whether an enemy will move this turn. */
export function isComing({ squad }: Battle, enemy: Enemy): boolean {
  return enemy.isRoused || stepsToNearest(enemy, squad) <= enemy.kit.behaviour.pursuit;
}

function tryGuard(battle: Battle, hero: Hero): boolean {
  if (hero.stanceUntil >= battle.turn) return false;
  const attackers = countEnemies(
    battle,
    (enemy) => stepsBetween(enemy, hero) <= enemy.kit.move + enemy.kit.range,
  );
  if (attackers < battle.lineup.tactics.guardAgainst) return false;
  guard(battle, hero);
  return true;
}

/** Watches the ground just ahead of the foremost unit, when enough enemies are about to cross it. */
function trySentry(battle: Battle, hero: Hero): boolean {
  const { squad, toFoes } = battle;
  if (hero.aim && hero.stanceUntil >= battle.turn) return false;
  const arriving = countEnemies(battle, (enemy) => {
    const gap = stepsToNearest(enemy, squad) - enemy.kit.range;
    return gap > 0 && gap <= enemy.kit.move && isComing(battle, enemy);
  });
  if (arriving < battle.lineup.tactics.sentryAgainst) return false;
  const foremost = squad.reduce((front, ally) =>
    toFoes.stepsTo(ally.tile) < toFoes.stepsTo(front.tile) ? ally : front,
  );
  // Behind an enemy that fills a doorway, the rest have nowhere to step.
  if (isPressedInDoorway(battle, foremost)) return false;
  const isApart = toFoes.stepsTo(foremost.tile) > 0;
  const aim = battle.spot(isApart ? toFoes.nearer(foremost.tile) : foremost.tile);
  if (!canAim(battle, hero, hero, aim, hero.kit.ability.range)) return false;
  standSentry(battle, hero, aim);
  return true;
}

function tryBlast(battle: Battle, hero: Hero): boolean {
  const { range, radius } = hero.kit.ability;
  let best: Enemy | undefined;
  let most = battle.lineup.tactics.blastAgainst - 1;
  for (const middle of battle.enemies) {
    if (battle.enemies.length <= most) break;
    if (!canAim(battle, hero, hero, middle, range)) continue;
    const caught = countEnemies(battle, (enemy) => isInArea(battle, middle, radius, enemy));
    if (caught <= most) continue;
    best = middle;
    most = caught;
  }
  if (best) blast(battle, hero, best);
  return best !== undefined;
}

function trySmite(battle: Battle, hero: Hero): boolean {
  let best: Enemy | undefined;
  let most = battle.lineup.tactics.smiteAbove;
  for (const enemy of battle.enemies) {
    const blows = blowsToKill(hero, enemy);
    if (blows <= most || !canAim(battle, hero, hero, enemy, hero.kit.ability.range)) continue;
    best = enemy;
    most = blows;
  }
  if (best) smite(battle, hero, best);
  return best !== undefined;
}

/** Plain blows that an enemy's health is worth, with the fraction left on. */
export function blowsToKill(hero: Hero, enemy: Enemy): number {
  return enemy.hp / hero.kit.blowsDealt[enemy.kit.index]!.damage;
}
