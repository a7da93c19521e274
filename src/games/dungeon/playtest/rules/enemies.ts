import type { RuleRow, RuleSource } from "../../../../core/model/index.ts";
import { fail } from "../../../../core/table/index.ts";
import { type Breed, readBreed, referredRow } from "./stats.ts";

const TARGETS = ["nearest", "weakest", "strongest", "frailest"] as const;
const SPAWNS = ["token", "linger"] as const;

interface Behaviour {
  readonly target: (typeof TARGETS)[number];
  /** Until it is roused, it stays put while the squad is more steps away than this. */
  readonly pursuit: number;
  /** The steps that it likes to have between itself and the nearest unit. */
  readonly keepAway: number;
  /** Below this share of its health, it runs after each strike. */
  readonly fleeBelow: number;
}

export interface EnemyType extends Breed {
  /** Its row in the table. */
  readonly index: number;
  readonly behaviour: Behaviour;
  readonly spawn: (typeof SPAWNS)[number];
  readonly weight: number;
  readonly threat: number;
}

export function readEnemies(source: RuleSource): EnemyType[] {
  const table = source.table("enemies");
  const behaviours = source.table("behaviours");
  const enemies = table.rows.map((row) => ({
    ...readBreed(row),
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

function readBehaviour(row: RuleRow): Behaviour {
  return {
    target: row.choice("target", TARGETS),
    pursuit: row.number("pursuit", { min: 0, whole: true }),
    keepAway: row.number("keepAway", { min: 0, whole: true }),
    fleeBelow: row.number("fleeBelow", { min: 0, max: 1 }),
  };
}
