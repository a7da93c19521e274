import { type Inputs, type RuleFormula, settle } from "../../../core/model/index.ts";
import { seedOfRun } from "../../../core/random/index.ts";
import type { PreparedFloors } from "../floor/floor-model.ts";
import { type Battle, type Condition, freshCondition } from "../playtest/battle/battle.ts";
import { healthOf } from "../playtest/battle/unit.ts";
import { PlaytestRun } from "../playtest/playtest-run.ts";
import type { Lineup } from "../playtest/rules/lineup.ts";

export const RECORD_PARAMETERS = ["previous", "objectiveDone", "healthLost", "deaths"] as const;

export interface Expedition {
  readonly floors: PreparedFloors;
  readonly lineup: Lineup;
  readonly inputs: Inputs;
  /** Folds a finished floor into the squad's performance. */
  readonly record: RuleFormula<(typeof RECORD_PARAMETERS)[number]>;
}

export interface Descent extends ReturnType<typeof brief> {
  readonly depth: number;
  readonly run: PlaytestRun;
}

/** Plays a tier's floors in order, for as long as the squad wins. */
export function descend({ floors, lineup, inputs, record }: Expedition, seed: string): Descent[] {
  const descents: Descent[] = [];
  let condition = freshCondition(lineup);
  let performance = lineup.rules.firstPerformance;
  for (let depth = 1; depth <= floors.maxDepth(String(inputs.tier)); depth++) {
    const briefing = brief(lineup, condition, performance);
    const floor = floors.with({ ...inputs, ...briefing, depth })(seedOfFloor(seed, depth));
    const run = new PlaytestRun(floor, lineup, condition);
    descents.push({ ...briefing, depth, run });
    if (!run.metrics.won) break;

    const updated = record({
      previous: performance,
      objectiveDone: run.metrics.objectiveDone,
      healthLost: damageShare(run.battle),
      deaths: briefing.units - run.metrics.survivors,
    });
    performance = Math.min(1, Math.max(0, updated));
    condition = rest(run.battle);
  }
  return descents;
}

/** Deeper floors have a series of their own, as that of `seed` starts the batch's other campaigns. */
function seedOfFloor(seed: string, depth: number): string {
  return depth === 1 ? seed : seedOfRun(`${seed} floors`, depth);
}

/** What the generator is told of the squad. All but `units` run from 0 to 1. */
function brief({ heroes, rules }: Lineup, condition: Condition, performance: number) {
  const living = heroes
    .map((kit, slot) => ({ hp: condition.hp[slot]!, maxHp: kit.hp }))
    .filter(({ hp }) => hp > 0);
  return {
    units: living.length,
    health: settle(healthOf(living)),
    faith: rules.faith === 0 ? 1 : settle(condition.faith / rules.faith),
    performance,
  };
}

/** All the damage taken, healed or not, as a share of the full health of those who entered. */
function damageShare({ heroes }: Battle): number {
  return settle(healthOf(heroes.map(({ damageTaken, maxHp }) => ({ hp: damageTaken, maxHp }))));
}

/** On the stairs the living recover a little. The dead stay dead. */
function rest({ lineup, squad, faith, rules }: Battle): Condition {
  const hp = lineup.heroes.map(() => 0);
  for (const hero of squad) {
    hp[hero.slot] = Math.min(hero.maxHp, hero.hp + hero.maxHp * rules.restHeal);
  }
  return { hp, faith: Math.min(rules.faith, faith + rules.restFaith) };
}
