import type { Battle } from "./battle.ts";
import { settleObjective } from "./sites.ts";
import { type Enemy, type Hero, isCaptive, stepsBetween, type Unit } from "./unit.ts";

/** Health below this is floating-point noise, as it is to `ROUNDUP` in a sheet. */
const NOISE = 1e-7;

/** A hero's attack. Both dice are always rolled, so paired runs stay in step for longer. */
export function strikeEnemy(
  battle: Battle,
  hero: Hero,
  enemy: Enemy,
  power = 1,
  neverMisses = false,
): void {
  const { chance, damage } = hero.kit.blowsDealt[enemy.kit.index]!;
  const hits = hero.dice.chance(chance) || neverMisses;
  const isTimed = hero.dice.chance(battle.lineup.skill);
  enemy.isRoused = true;
  if (!hits) return battle.onEvent?.({ kind: "miss", unit: hero, target: enemy });
  const timing = isTimed ? 1 + battle.rules.timedStrike : 1;
  wound(battle, hero, enemy, damage * power * timing, isTimed);
  if (enemy.hp > 0) return;

  hero.kills++;
  const lair = battle.lairs.get(enemy);
  if (lair) {
    lair.work = 0;
    settleObjective(battle);
  }
}

export function strikeHero(battle: Battle, enemy: Enemy, hero: Hero): void {
  const { chance, damage } = hero.kit.blowsTaken[enemy.kit.index]!;
  const hits = hero.dice.chance(chance);
  const isTimed = hero.dice.chance(battle.lineup.skill) && !isCaptive(hero);
  if (!hits) return battle.onEvent?.({ kind: "miss", unit: enemy, target: hero });
  const timing = isTimed ? 1 - battle.rules.timedBlock : 1;
  const unguarded = 1 - guardOver(battle, hero);
  hero.damageTaken += wound(
    battle,
    enemy,
    hero,
    damage * enemy.strength * timing * unguarded,
    isTimed,
  );
  if (hero.hp === 0) hero.killer = enemy.kit;
}

/** The share of damage that the best guard nearby stops. */
function guardOver(battle: Battle, hero: Hero): number {
  let share = 0;
  for (const guard of battle.squad) {
    if (guard.stanceUntil < battle.turn) continue;
    const { kind, radius, power } = guard.kit.ability;
    if (kind === "guard" && stepsBetween(guard, hero) <= radius) share = Math.max(share, power);
  }
  return Math.min(1, share);
}

/** Gives the health that was really lost, which leaves out overkill. */
function wound(battle: Battle, unit: Unit, target: Unit, amount: number, isTimed: boolean): number {
  const lost = target.hp - amount < NOISE ? target.hp : amount;
  target.hp -= lost;
  unit.damageDealt += lost;
  if (target.hp === 0) battle.remove(target);
  battle.onEvent?.({ kind: "hit", unit, target, amount, isTimed });
  return lost;
}
