import { sampleCorrelation } from "simple-statistics";
import {
  type BatchRuns,
  differences,
  type Estimate,
  estimateDifference,
  estimateMean,
  estimateShare,
  isClear,
  valuesIn,
} from "../../../core/analysis/index.ts";
import type { Inputs } from "../../../core/model/index.ts";

export const PLAYERS = [
  { name: "Weak", skill: 0.2 },
  { name: "Average", skill: 0.5 },
  { name: "Strong", skill: 0.8 },
] as const;

const WEAK = 0;
const STRONG = PLAYERS.length - 1;

/** A correlation nearer to zero than this would not be felt in play. */
const NOTICEABLE = 0.15;

/** Each player with informed generation, then each without. */
export function adaptationCases(inputs: Inputs): Inputs[] {
  return ["on", "off"].flatMap((informed) =>
    PLAYERS.map(({ skill }) => ({ ...inputs, informed, skill })),
  );
}

/** One player's campaigns. Each list is by depth, from the top, and then by seed. */
export interface PlayerResults {
  /** NaN where the floor was not reached. */
  readonly difficulty: readonly Float64Array[];
  /** 1 if the floor was cleared; NaN from a stalled floor on, and in a failed campaign. */
  readonly cleared: readonly Float64Array[];
}

/** Informed and uninformed, each in the order of `PLAYERS`. */
export type AdaptationResults = Readonly<ReturnType<typeof adaptationResultsOf>>;

/** Reads the `floors` rows of a batch of `adaptationCases`. */
export function adaptationResultsOf(sample: BatchRuns, maxDepth: number) {
  const players = sample.batch.cases.map((_, index): PlayerResults => {
    const depths = valuesIn(sample, "depth", index);
    const difficulties = valuesIn(sample, "difficulty", index);
    const wins = valuesIn(sample, "won", index);
    // A campaign that failed has one row, with no depth.
    const isFirst = (depth: number) => depth === 1 || Number.isNaN(depth);
    const seeds = depths.filter(isFirst).length;
    const byDepth = (blank: number) =>
      Array.from({ length: maxDepth }, () => new Float64Array(seeds).fill(blank));
    const [difficulty, cleared] = [byDepth(NaN), byDepth(0)];
    let run = -1;
    depths.forEach((depth, row) => {
      if (isFirst(depth)) run++;
      if (Number.isNaN(depth)) for (const floor of cleared) floor[run] = NaN;
      if (!(depth <= maxDepth)) return;
      difficulty[depth - 1]![run] = difficulties[row]!;
      const settled = Number.isNaN(wins[row]) ? maxDepth : depth;
      for (const floor of cleared.slice(depth - 1, settled)) floor[run] = wins[row]!;
    });
    return { difficulty, cleared };
  });
  return { informed: players.slice(0, PLAYERS.length), uninformed: players.slice(PLAYERS.length) };
}

export type Adaptation = Readonly<ReturnType<typeof judgeAdaptation>>;

export function judgeAdaptation({ informed, uninformed }: AdaptationResults) {
  const gapOf = (players: readonly PlayerResults[]) =>
    differences(players[STRONG]!.cleared.at(-1)!, players[WEAK]!.cleared.at(-1)!);
  const gapChange = estimateDifference(differences(gapOf(informed), gapOf(uninformed)));
  const { correlation, pairs } = carryOverOf(informed);
  const handicap = estimateDifference(handicapBySeed(informed));
  return {
    /** The strong player's share of campaigns won, less the weak one's. */
    informedGap: estimateMean(gapOf(informed)),
    uninformedGap: estimateMean(gapOf(uninformed)),
    gapChange,
    gap: !gapChange || !isClear(gapChange) ? "unclear" : gapChange.value < 0 ? "narrows" : "widens",
    /** The correlation between how unusually hard a floor is and how unusually hard the next is. */
    carryOver: correlation,
    // Two standard errors of a correlation that is really zero.
    oscillates: (correlation ?? 0) < -Math.max(NOTICEABLE, 2 / Math.sqrt(pairs)),
    /** The weak player's difficulty less the strong one's, on floors that both reached. */
    handicap,
    /** Whether doing badly brings harder floors, which feeds on itself. */
    spirals: handicap !== undefined && handicap.low > 0,
  } as const;
}

export function survivalOf({ cleared }: PlayerResults): (Estimate | undefined)[] {
  return cleared.map(estimateShare);
}

export function difficultyOf({ difficulty }: PlayerResults): (Estimate | undefined)[] {
  return difficulty.map(estimateMean);
}

/** The first floor is left out here and below, since no record has shaped it. */
function handicapBySeed(players: readonly PlayerResults[]): Float64Array {
  const byDepth = players[WEAK]!.difficulty.slice(1).map((weak, index) =>
    differences(weak, players[STRONG]!.difficulty[index + 1]!),
  );
  return (byDepth[0] ?? new Float64Array()).map(
    (_, run) => estimateMean(byDepth.map((handicaps) => handicaps[run]!))?.value ?? NaN,
  );
}

function carryOverOf(players: readonly PlayerResults[]) {
  const earlier: number[] = [];
  const later: number[] = [];
  for (const { difficulty } of players) {
    const unusual = difficulty.slice(1).map((values) => {
      const usual = estimateMean(values)?.value ?? NaN;
      // Rounding keeps noise in the mean from passing for a pattern.
      return values.map((value) => Math.round((value - usual) * 1e6));
    });
    unusual.slice(1).forEach((values, index) =>
      values.forEach((value, run) => {
        if (Number.isNaN(value)) return;
        earlier.push(unusual[index]![run]!);
        later.push(value);
      }),
    );
  }
  const correlation = later.length < 2 ? NaN : sampleCorrelation(earlier, later);
  return {
    correlation: Number.isFinite(correlation) ? correlation : undefined,
    pairs: later.length,
  };
}
