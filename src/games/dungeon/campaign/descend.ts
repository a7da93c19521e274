import { type Inputs, type RuleFormula, settle } from "../../../core/model/index.ts";
import { seedOfRun } from "../../../core/random/index.ts";
import { clampToShare } from "../../common/rule-cells.ts";
import type { PreparedFloors } from "../floor/floor-model.ts";
import { type Battle, type Condition, freshCondition } from "../playtest/battle/battle.ts";
import { healthOf } from "../playtest/battle/unit.ts";
import { PlaytestRun } from "../playtest/playtest-run.ts";
import type { Lineup } from "../playtest/rules/lineup.ts";

export const RECORD_PARAMETERS = ["previous", "objectiveDone", "healthLost", "deaths"] as const;

export interface CampaignSetup {
  readonly floors: PreparedFloors;
  readonly lineup: Lineup;
  readonly inputs: Inputs;
  /** Folds a finished floor into the squad's performance. */
  readonly record: RuleFormula<(typeof RECORD_PARAMETERS)[number]>;
}

export interface PlayedFloor extends ReturnType<typeof squadStateOf> {
  readonly depth: number;
  readonly run: PlaytestRun;
}

/** Plays a tier's floors in order, for as long as the squad wins. */
export function descend(
  { floors, lineup, inputs, record }: CampaignSetup,
  seed: string,
): PlayedFloor[] {
  const played: PlayedFloor[] = [];
  let condition = freshCondition(lineup);
  let performance = lineup.rules.firstPerformance;
  for (let depth = 1; depth <= floors.maxDepth(String(inputs.tier)); depth++) {
    const squadState = squadStateOf(lineup, condition, performance);
    const floor = floors.with({ ...inputs, ...squadState, depth })(seedOfFloor(seed, depth));
    const run = new PlaytestRun(floor, lineup, condition);
    played.push({ ...squadState, depth, run });
    if (!run.metrics.won) break;

    const updated = record({
      previous: performance,
      objectiveDone: run.metrics.objectiveDone,
      healthLost: damageShare(run.battle),
      deaths: squadState.units - run.metrics.survivors,
    });
    performance = clampToShare(updated);
    condition = rest(run.battle);
  }
  return played;
}

/** Deeper floors have a series of their own, as that of `seed` starts the batch's other campaigns. */
function seedOfFloor(seed: string, depth: number): string {
  return depth === 1 ? seed : seedOfRun(`${seed} floors`, depth);
}

/** What the generator is told of the squad. All but `units` run from 0 to 1. */
function squadStateOf({ heroes, rules }: Lineup, condition: Condition, performance: number) {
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
