import type { RuleFormula, RuleSource } from "../../rule-source.ts";
import { type EnemyType, readEnemies } from "./enemies.ts";
import { type HeroClass, readClasses, readSquads, type Squad } from "./heroes.ts";
import { type PlayRules, readPlayRules, readTactics, type Tactics } from "./settings.ts";
import { readStatSheet, type StatSheet } from "./stats.ts";

export const PLAY_ROLES = [
  "classes",
  "enemies",
  "levels",
  "heroStats",
  "enemyStats",
  "abilities",
  "behaviours",
  "talents",
  "squads",
  "playRules",
  "tactics",
];

export const PLAY_FORMULAS = ["hitChance", "damage"];

/** All the rules of play, for every squad, level and tier. */
export interface Rulebook {
  readonly rules: PlayRules;
  readonly tactics: Tactics;
  readonly classes: readonly HeroClass[];
  readonly squads: readonly Squad[];
  readonly enemies: readonly EnemyType[];
  readonly heroStats: StatSheet;
  readonly enemyStats: StatSheet;
  readonly hitChance: RuleFormula<"accuracy" | "evasion">;
  readonly damage: RuleFormula<"attack" | "armor">;
}

export function readRulebook(source: RuleSource): Rulebook {
  const classes = readClasses(source);
  return {
    rules: readPlayRules(source.table("playRules")),
    tactics: readTactics(source.table("tactics")),
    classes,
    squads: readSquads(source, classes),
    enemies: readEnemies(source),
    heroStats: readStatSheet(source.table("heroStats"), "hero", "level"),
    enemyStats: readStatSheet(source.table("enemyStats"), "enemy", "tier"),
    hitChance: source.formula("hitChance", ["accuracy", "evasion"]),
    damage: source.formula("damage", ["attack", "armor"]),
  };
}
