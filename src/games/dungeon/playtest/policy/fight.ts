import type { Tile } from "../../floor/map/floor.ts";
import type { Battle } from "../battle/battle.ts";
import { strikeEnemy } from "../battle/combat.ts";
import { measureReach, squeezePast, walkTo } from "../battle/movement.ts";
import type { Enemy, Hero } from "../battle/unit.ts";
import { blowsToKill, isComing, patientOf, tryAbility } from "./faith.ts";
import {
  bestAttack,
  closestPosition,
  doorwayPosition,
  firingPosition,
  isPressedInDoorway,
  measureDanger,
  safestPosition,
} from "./positions.ts";

/** One hero's turn with enemies about. While `mayWait`, the squad lets them come to it. */
export function fight(battle: Battle, hero: Hero, mayWait: boolean): void {
  const { holdAgainst } = battle.lineup.tactics;
  const keepAway = hero.kit.range > 1 ? battle.lineup.tactics.keepAway : 0;
  const isOutnumbered =
    battle.enemies.filter((enemy) => isCharging(battle, enemy)).length >= holdAgainst;
  const waits = isOutnumbered && mayWait;
  battle.toFoes.fromAll(battle.enemies);
  measureReach(battle, hero);
  measureDanger(battle, hero, keepAway);

  const isPressed = isOutnumbered && hero.kit.range === 1 && isPressedInDoorway(battle, hero);
  const post = isPressed ? hero.tile : healingPosition(battle, hero, keepAway);
  if (post !== undefined) {
    walkTo(battle, hero, post);
    measureReach(battle, hero, 0);
  }
  const attack = bestAttack(battle, hero, battle.enemies, keepAway, (enemy) =>
    urgency(hero, enemy),
  );
  const shelter = !attack && waits ? shelterOf(battle, hero, keepAway) : undefined;
  const walked = walkTo(battle, hero, attack?.from ?? shelter ?? closestPosition(battle, hero));
  const isHeldUp = walked === 0 && !attack && shelter === undefined && post === undefined;
  if (isHeldUp) squeezePast(battle, hero, battle.toFoes, hero.kit.move);

  if (!tryAbility(battle, hero) && attack) strikeEnemy(battle, hero, attack.target);
}

/** A doorway is no help against an enemy that shoots, or one that stays where it is. */
function isCharging(battle: Battle, enemy: Enemy): boolean {
  return enemy.kit.range === 1 && isComing(battle, enemy);
}

/** Threat removed for each blow spent. The wounded rank higher, so the squad's fire gathers. */
function urgency(hero: Hero, enemy: Enemy): number {
  return enemy.kit.threat / Math.ceil(blowsToKill(hero, enemy));
}

/** Where a healer can reach the ally that needs it. */
function healingPosition(battle: Battle, hero: Hero, keepAway: number): Tile | undefined {
  const patient = patientOf(battle, hero);
  if (patient === hero) return safestPosition(battle, hero, keepAway);
  return patient && firingPosition(battle, hero, patient, hero.kit.ability.range, keepAway);
}

/** Where to meet a charge: melee units in a doorway, and the rest out of its way. */
function shelterOf(battle: Battle, hero: Hero, keepAway: number): Tile | undefined {
  return hero.kit.range === 1
    ? doorwayPosition(battle, hero)
    : safestPosition(battle, hero, keepAway);
}

/** A freed captive only keeps out of the way. */
export function keepClear(battle: Battle, captive: Hero): void {
  const { keepAway } = battle.lineup.tactics;
  measureReach(battle, captive);
  measureDanger(battle, captive, keepAway);
  walkTo(battle, captive, safestPosition(battle, captive, keepAway));
}
