import type { Battle } from "../battle/battle.ts";
import { strikeHero } from "../battle/combat.ts";
import { measureReach, walkTo } from "../battle/movement.ts";
import { type Enemy, type Hero, isCaptive, stepsBetween } from "../battle/unit.ts";
import { bestAttack, closestPosition, measureDanger, safestPosition } from "./positions.ts";

/** Each enemy moves and strikes as its behaviour says. */
export function playHordeTurn(battle: Battle): void {
  if (battle.enemies.length === 0) return;
  battle.toFoes.fromAll(battle.allies);
  for (const enemy of battle.enemies) {
    if (battle.outcome) return;
    if (enemy.stunnedUntil >= battle.turn) continue;
    const { pursuit } = enemy.kit.behaviour;
    enemy.isRoused ||= battle.toFoes.stepsTo(enemy.tile, pursuit) <= pursuit;
    if (enemy.isRoused) act(battle, enemy);
  }
}

function act(battle: Battle, enemy: Enemy): void {
  const { keepAway, fleeBelow } = enemy.kit.behaviour;
  measureReach(battle, enemy);
  if (keepAway > 0) measureDanger(battle, enemy, keepAway);
  const attack = bestAttack(battle, enemy, battle.allies, keepAway, (hero) => appeal(enemy, hero));
  const walked = walkTo(battle, enemy, attack?.from ?? closestPosition(battle, enemy));
  if (!attack || enemy.hp === 0) return;
  strikeHero(battle, enemy, attack.target);
  if (enemy.hp < enemy.maxHp * fleeBelow) {
    measureReach(battle, enemy, enemy.kit.move - walked);
    measureDanger(battle, enemy, enemy.kit.move);
    walkTo(battle, enemy, safestPosition(battle, enemy, enemy.kit.move));
  }
}

function appeal(enemy: Enemy, hero: Hero): number {
  switch (enemy.kit.behaviour.target) {
    case "nearest":
      return -stepsBetween(enemy, hero);
    case "weakest":
      return -hero.hp;
    case "strongest":
      return isCaptive(hero) ? 0 : hero.kit.attack;
    case "frailest":
      return -hero.kit.armor;
  }
}
