import { expectKind, type Measure, type Run, settle } from "../../../core/model/index.ts";
import { Hasher } from "../../../core/random/index.ts";
import { OUTCOME_METRICS, outcomeMetrics } from "../playtest/measures.ts";
import type { Descent } from "./descend.ts";

export const CAMPAIGN_METRICS: readonly Measure[] = [
  ...OUTCOME_METRICS,
  { name: "floorsCleared", label: "Floors cleared", unit: "floors", note: "Floors left alive." },
  { name: "objectives", label: "Objectives done", note: "On all the floors played." },
  { name: "difficulty", label: "Difficulty", note: "The mean over the floors played." },
];

export const CAMPAIGN_DETAILS: Readonly<Record<string, readonly Measure[]>> = {
  floors: [
    { name: "depth", label: "Depth", note: "The floor's number, from the top." },
    { name: "units", label: "Living units", note: "On entering the floor." },
    { name: "health", label: "Health", note: "The living units' share of theirs, on entering." },
    { name: "faith", label: "Faith", note: "The share of it that was left, on entering." },
    { name: "performance", label: "Performance", note: "The squad's record, on entering." },
    { name: "difficulty", label: "Difficulty", note: "What the generator aimed for." },
    ...OUTCOME_METRICS,
    { name: "objectiveDone", label: "Objective done", note: "1 if the objective was completed." },
  ],
};

/** A tier's floors, played until the last is cleared or one is not. */
export class CampaignRun implements Run {
  readonly seed: string;
  /** At least one. */
  readonly descents: readonly Descent[];
  readonly metrics: Run["metrics"];
  readonly fingerprint: string;

  constructor(seed: string, descents: readonly Descent[]) {
    this.seed = seed;
    this.descents = descents;
    const total = (metric: "won" | "turns" | "objectiveDone" | "difficulty") =>
      descents.reduce((sum, { run }) => sum + (run.metrics[metric] ?? 0), 0);
    const last = descents.at(-1)!.run;
    this.metrics = {
      ...outcomeMetrics(last.battle.outcome),
      survivors: last.metrics.survivors,
      turns: total("turns"),
      floorsCleared: total("won"),
      objectives: total("objectiveDone"),
      difficulty: settle(total("difficulty") / descents.length),
    };
    const hasher = new Hasher();
    for (const { run } of descents) hasher.text(run.fingerprint);
    this.fingerprint = hasher.hex();
  }

  details(kind: string) {
    expectKind(kind, CAMPAIGN_DETAILS);
    return this.descents.map(({ depth, units, health, faith, performance, run }) => {
      const { difficulty, won, stalled, survivors, turns, objectiveDone } = run.metrics;
      const entering = { depth, units, health, faith, performance };
      return { ...entering, difficulty, won, stalled, survivors, turns, objectiveDone };
    });
  }

  toJson() {
    return { campaign: { floors: this.details("floors") } };
  }

  toText(): string {
    return this.descents
      .map(({ depth, units, run: { battle, metrics } }) => {
        const ending = `${battle.outcome} in ${metrics.turns} turns`;
        const alive = `${metrics.survivors} of ${units} alive`;
        const objective = metrics.objectiveDone ? ", objective done" : "";
        return `Depth ${depth}, difficulty ${metrics.difficulty.toFixed(2)}: ${ending}, ${alive}${objective}.`;
      })
      .join("\n");
  }
}
