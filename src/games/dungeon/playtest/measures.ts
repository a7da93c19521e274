import { type Measure, settle } from "../../../core/model/index.ts";
import type { Plain } from "../../../core/table/index.ts";
import { measure } from "../../common/declarations.ts";
import type { Battle, BattleEnding } from "./battle/battle.ts";
import { healthOf } from "./battle/unit.ts";

export const OUTCOME_METRICS: readonly Measure[] = [
  measure("won", "Won", "1 for a win, 0 for a loss, and blank for a stalled run."),
  measure("stalled", "Stalled", "1 if a floor reached the turn limit."),
  measure("survivors", "Survivors", "Units alive at the end.", "units"),
  measure("turns", "Turns", "In each, the squad acts, then the horde.", "turns"),
];

export const PLAYTEST_METRICS: readonly Measure[] = [
  ...OUTCOME_METRICS,
  measure("objectiveDone", "Objective done", "1 if the objective was completed."),
  measure("health", "Health left", "The share of the whole squad's health."),
  measure("faith", "Faith left", "At the end of the floor.", "Faith"),
  measure("kills", "Kills", "Enemies that the squad slew.", "enemies"),
  measure("hounds", "Hounds", "How often lingering brought an enemy."),
  measure("difficulty", "Difficulty", "What the generator aimed for, from 0 to 1."),
];

export const PLAYTEST_DETAILS: Readonly<Record<string, readonly Measure[]>> = {
  units: [
    { name: "slot", label: "Slot", note: "Place in the marching order, from 1." },
    { name: "class", label: "Class", note: "The unit's class.", role: "classes" },
    { name: "survived", label: "Survived", note: "1 if it was alive at the end." },
    { name: "damage", label: "Damage dealt", note: "Health taken from enemies, less overkill." },
    { name: "damageTaken", label: "Damage taken", note: "Health that it lost." },
    { name: "healing", label: "Healing", note: "Health that its ability restored." },
    { name: "kills", label: "Kills", note: "Enemies that it finished off." },
    { name: "abilities", label: "Abilities used", note: "How often it used its ability." },
    { name: "killer", label: "Killer", note: "The enemy that killed it.", role: "enemies" },
  ],
  enemies: [
    { name: "enemy", label: "Enemy", note: "The type of enemy.", role: "enemies" },
    { name: "spawned", label: "Spawned", note: "How many appeared." },
    { name: "slain", label: "Slain", note: "How many the squad killed." },
    { name: "damage", label: "Damage dealt", note: "Health that they took between them." },
    { name: "kills", label: "Kills", note: "Units of the squad that they killed." },
  ],
};

/** A stalled run is neither a win nor a loss, so it stays out of a win rate. */
export function outcomeMetrics(outcome: BattleEnding | undefined) {
  const isStalled = outcome === "stalled";
  return { won: isStalled ? null : Number(outcome === "won"), stalled: Number(isStalled) };
}

export function metricsOf(battle: Battle, difficulty: number) {
  return {
    ...outcomeMetrics(battle.outcome),
    survivors: battle.squad.length,
    turns: battle.turn,
    objectiveDone: Number(battle.isObjectiveDone),
    health: settle(healthOf(battle.heroes)),
    faith: battle.faith,
    kills: battle.spawned.length - battle.enemies.length,
    hounds: battle.hounds,
    difficulty,
  };
}

export function unitRows({ heroes }: Battle): Record<string, Plain>[] {
  return heroes.map((hero) => ({
    slot: hero.slot + 1,
    class: hero.kit.id,
    survived: Number(hero.hp > 0),
    damage: settle(hero.damageDealt),
    damageTaken: settle(hero.damageTaken),
    healing: settle(hero.healed),
    kills: hero.kills,
    abilities: hero.abilitiesUsed,
    killer: hero.killer?.id ?? null,
  }));
}

export function enemyRows({ lineup, spawned, heroes }: Battle): Record<string, Plain>[] {
  return lineup.enemies.map((kit) => {
    const enemies = spawned.filter((enemy) => enemy.kit === kit);
    return {
      enemy: kit.id,
      spawned: enemies.length,
      slain: enemies.filter((enemy) => enemy.hp === 0).length,
      damage: settle(enemies.reduce((sum, enemy) => sum + enemy.damageDealt, 0)),
      kills: heroes.filter((hero) => hero.killer === kit).length,
    };
  });
}
