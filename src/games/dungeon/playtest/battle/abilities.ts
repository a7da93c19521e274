import type { Battle } from "./battle.ts";
import { strikeEnemy } from "./combat.ts";
import type { Enemy, Hero, Spot } from "./unit.ts";
import { isInArea } from "./vision.ts";

/** Shields the hero and those near it. `strikeHero` does the rest. */
export function guard(battle: Battle, hero: Hero): void {
  hero.stanceUntil = lastTurnOf(battle, hero);
  spendFaith(battle, hero, hero);
}

/** Watches the tiles around `aim`. `walk` fires the shots. */
export function standSentry(battle: Battle, hero: Hero, aim: Spot): void {
  hero.stanceUntil = lastTurnOf(battle, hero);
  hero.aim = aim;
  spendFaith(battle, hero, aim);
}

export function heal(battle: Battle, hero: Hero, patient: Hero): void {
  spendFaith(battle, hero, patient);
  const isTimed = hero.dice.chance(battle.lineup.skill);
  const timing = isTimed ? 1 + battle.rules.timedStrike : 1;
  const offered = hero.kit.attack * hero.kit.ability.power * timing;
  const amount = Math.min(offered, patient.maxHp - patient.hp);
  patient.hp += amount;
  hero.healed += amount;
  battle.onEvent?.({ kind: "heal", unit: hero, target: patient, amount, isTimed });
}

/** Strikes every enemy around `middle`, and spares allies. */
export function blast(battle: Battle, hero: Hero, middle: Spot): void {
  const { radius, power } = hero.kit.ability;
  spendFaith(battle, hero, middle);
  for (const enemy of battle.enemies) {
    if (isInArea(battle, middle, radius, enemy)) strikeEnemy(battle, hero, enemy, power);
  }
}

/** A blow that never misses, and stuns. */
export function smite(battle: Battle, hero: Hero, enemy: Enemy): void {
  spendFaith(battle, hero, enemy);
  enemy.stunnedUntil = Math.max(enemy.stunnedUntil, lastTurnOf(battle, hero));
  strikeEnemy(battle, hero, enemy, hero.kit.ability.power, true);
}

/** The horde moves after the squad, so an effect of one turn ends with this one. */
function lastTurnOf(battle: Battle, hero: Hero): number {
  return battle.turn + hero.kit.ability.turns - 1;
}

function spendFaith(battle: Battle, hero: Hero, at: Spot): void {
  battle.faith -= hero.kit.ability.cost;
  hero.abilitiesUsed++;
  battle.onEvent?.({ kind: "ability", unit: hero, at });
}
