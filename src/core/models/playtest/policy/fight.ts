import type { Tile } from "../../floor/floor.ts";
import type { Battle } from "../battle/battle.ts";
import { strikeEnemy } from "../battle/combat.ts";
import { measureReach, walkTo } from "../battle/movement.ts";
import { type Enemy, type Hero, stepsToNearest } from "../battle/unit.ts";
import { blowsToKill, patientOf, tryAbility } from "./faith.ts";
import {
  bestAttack,
  closestPosition,
  doorwayPosition,
  firingPosition,
  isDoorway,
  safestPosition,
} from "./positions.ts";

/** One hero's turn with enemies about. While `mayWait`, the squad lets them come to it. */
export function fight(battle: Battle, hero: Hero, mayWait: boolean): void {
  const { keepAway, holdAgainst } = battle.lineup.tactics;
  const isOutnumbered = battle.enemies.length >= holdAgainst;
  const waits = isOutnumbered && mayWait;
  battle.toFoes.fromAll(battle.enemies);
  measureReach(battle, hero);

  const post = bedside(battle, hero) ?? (isOutnumbered ? doorway(battle, hero, waits) : undefined);
  if (post !== undefined) {
    walkTo(battle, hero, post);
    measureReach(battle, hero, 0);
  }
  const attack = bestAttack(battle, hero, battle.enemies, keepAway, (enemy) =>
    urgency(hero, enemy),
  );
  if (attack) walkTo(battle, hero, attack.from);
  else if (!waits) walkTo(battle, hero, closestPosition(battle, hero));

  if (!tryAbility(battle, hero) && attack) strikeEnemy(battle, hero, attack.target);
}

/** Threat removed for each blow spent. The wounded rank higher, so the squad's fire gathers. */
function urgency(hero: Hero, enemy: Enemy): number {
  return enemy.kit.threat / Math.ceil(blowsToKill(hero, enemy));
}

/** Where a healer can reach the ally that needs it. */
function bedside(battle: Battle, hero: Hero): Tile | undefined {
  const patient = patientOf(battle, hero);
  const { keepAway } = battle.lineup.tactics;
  if (patient === hero) return safestPosition(battle, hero, keepAway);
  return patient && firingPosition(battle, hero, patient, hero.kit.ability.range, keepAway);
}

/** A melee unit takes a doorway while the squad waits, and keeps it while enemies press on it. */
function doorway(battle: Battle, hero: Hero, waits: boolean): Tile | undefined {
  if (hero.kit.range > 1) return undefined;
  if (stepsToNearest(hero, battle.enemies) === 1) {
    return isDoorway(battle.floor, hero.tile) ? hero.tile : undefined;
  }
  return waits ? doorwayPosition(battle, hero) : undefined;
}

/** A freed captive only keeps out of the way. */
export function cower(battle: Battle, captive: Hero): void {
  measureReach(battle, captive);
  walkTo(battle, captive, safestPosition(battle, captive, battle.lineup.tactics.keepAway));
}
