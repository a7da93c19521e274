import { expectKind, type Measure, settle } from "../../../core/model/index.ts";
import { Hasher } from "../../../core/random/index.ts";
import { OUTCOME_METRICS, outcomeMetrics } from "../playtest/measures.ts";
import type { PlayedFloor } from "./descend.ts";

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

/** A tier's floors, at least one, played until the last is cleared or one is not. */
export function campaignRun(seed: string, played: readonly PlayedFloor[]) {
  const total = (metric: "won" | "turns" | "objectiveDone" | "difficulty") =>
    played.reduce((sum, { run }) => sum + (run.metrics[metric] ?? 0), 0);
  const last = played.at(-1)!.run;
  return {
    seed,
    played,
    fingerprint: played.reduce((hash, { run }) => hash.text(run.fingerprint), new Hasher()).hex(),
    metrics: {
      ...outcomeMetrics(last.battle.outcome),
      survivors: last.metrics.survivors,
      turns: total("turns"),
      floorsCleared: total("won"),
      objectives: total("objectiveDone"),
      difficulty: settle(total("difficulty") / played.length),
    },
    details(kind: string) {
      expectKind(kind, CAMPAIGN_DETAILS);
      return played.map(floorRow);
    },
    toJson: () => ({ campaign: { floors: played.map(floorRow) } }),
    toText: () => played.map(floorLine).join("\n"),
  };
}

function floorRow({ depth, run, ...entering }: PlayedFloor) {
  const { difficulty, won, stalled, survivors, turns, objectiveDone } = run.metrics;
  return { depth, ...entering, difficulty, won, stalled, survivors, turns, objectiveDone };
}

function floorLine({ depth, units, run: { battle, metrics } }: PlayedFloor): string {
  const ending = `${battle.outcome} in ${metrics.turns} turns`;
  const alive = `${metrics.survivors} of ${units} alive`;
  const objective = metrics.objectiveDone ? ", objective done" : "";
  return `Depth ${depth}, difficulty ${metrics.difficulty.toFixed(2)}: ${ending}, ${alive}${objective}.`;
}
