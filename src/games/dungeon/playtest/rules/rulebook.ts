import type { RuleSource, RuleTable } from "../../../../core/model/index.ts";
import { optionalText } from "../../../common/rule-cells.ts";
import { readEnemies } from "./enemies.ts";
import { readClasses, readSquads } from "./heroes.ts";
import { readPlayRules, readTactics } from "./settings.ts";
import { readStatSheet } from "./stats.ts";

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
export type Rulebook = Readonly<ReturnType<typeof readRulebook>>;

export function readRulebook(source: RuleSource) {
  const classes = readClasses(source);
  return {
    rules: readPlayRules(source.table("playRules")),
    tactics: readTactics(source.table("tactics")),
    classes,
    squads: readSquads(source, classes),
    enemies: readEnemies(source),
    /** By tier, for those that have `minLevel` and `maxLevel`. Both ends are included. */
    intendedLevels: readIntendedLevels(source.table("tiers")),
    heroStats: readStatSheet(source.table("heroStats"), "hero", "level"),
    enemyStats: readStatSheet(source.table("enemyStats"), "enemy", "tier"),
    hitChance: source.formula("hitChance", ["accuracy", "evasion"]),
    damage: source.formula("damage", ["attack", "armor"]),
  };
}

function readIntendedLevels(tiers: RuleTable) {
  const ranged = tiers.rows.filter((row) =>
    ["minLevel", "maxLevel"].every((column) => optionalText(tiers, row, column) !== ""),
  );
  return new Map(
    ranged.map((row) => [
      row.text("id"),
      { min: row.number("minLevel"), max: row.number("maxLevel") },
    ]),
  );
}
