import type { RuleFormula, RuleSource, RuleTable } from "../../../../core/model/index.ts";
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
  /** By tier, for those that have `minLevel` and `maxLevel`. Both ends are included. */
  readonly intendedLevels: ReadonlyMap<string, { readonly min: number; readonly max: number }>;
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
    intendedLevels: readIntendedLevels(source.table("tiers")),
    heroStats: readStatSheet(source.table("heroStats"), "hero", "level"),
    enemyStats: readStatSheet(source.table("enemyStats"), "enemy", "tier"),
    hitChance: source.formula("hitChance", ["accuracy", "evasion"]),
    damage: source.formula("damage", ["attack", "armor"]),
  };
}

function readIntendedLevels(tiers: RuleTable): Rulebook["intendedLevels"] {
  const ranged = tiers.rows.filter((row) =>
    ["minLevel", "maxLevel"].every((column) => tiers.has(column) && !row.isBlank(column)),
  );
  return new Map(
    ranged.map((row) => [
      row.text("id"),
      { min: row.number("minLevel"), max: row.number("maxLevel") },
    ]),
  );
}
