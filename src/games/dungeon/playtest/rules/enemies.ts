import type { RuleRow, RuleSource } from "../../../../core/model/index.ts";
import { fail } from "../../../../core/table/index.ts";
import { SHARE } from "../../../common/rule-cells.ts";
import { readUnitType, referredRow } from "./stats.ts";

const TARGETS = ["nearest", "weakest", "strongest", "frailest"] as const;
const SPAWNS = ["token", "linger"] as const;

export type EnemyType = Readonly<ReturnType<typeof readEnemies>[number]>;

export function readEnemies(source: RuleSource) {
  const table = source.table("enemies");
  const behaviours = source.table("behaviours");
  const enemies = table.rows.map((row) => ({
    ...readUnitType(row),
    index: row.index,
    behaviour: readBehaviour(referredRow(row, "behaviour", behaviours)),
    spawn: row.choice("spawn", SPAWNS),
    weight: row.number("weight", { min: 0 }),
    threat: row.number("threat", { min: 0 }),
  }));
  if (!enemies.some(({ spawn, weight }) => spawn === "token" && weight > 0)) {
    fail(
      { table: table.name, column: "weight" },
      'tokens have nothing to turn into. Give an enemy whose spawn is "token" a weight above 0.',
    );
  }
  return enemies;
}

function readBehaviour(row: RuleRow) {
  return {
    target: row.choice("target", TARGETS),
    /** Until it is roused, it stays put while the squad is more steps away than this. */
    pursuit: row.number("pursuit", { min: 0, whole: true }),
    /** The steps that it likes to have between itself and the nearest unit. */
    keepAway: row.number("keepAway", { min: 0, whole: true }),
    /** Below this share of its health, it runs after each strike. */
    fleeBelow: row.number("fleeBelow", SHARE),
  };
}
