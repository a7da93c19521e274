import { mean, sampleVariance, sum } from "simple-statistics";

/** A figure with its 95% interval and the size of the sample behind it. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly count: number;
}

const Z_95 = 1.959963984540054;
/** Student's t at 97.5% for 1 to 4 degrees of freedom, where the series below is too rough. */
const SMALL_T_95 = [12.7062, 4.3027, 3.1824, 2.7764];

/** The least mean of a Poisson count that gives 1, 2 or 3 events one time in twenty. */
const FEW_EVENTS = [0.0513, 0.3554, 0.8177];

/** How many standard errors a 95% interval reaches to each side. */
function criticalValue(freedom: number): number {
  if (freedom < 1) return Infinity;
  const [z3, z5] = [Z_95 ** 3, Z_95 ** 5];
  const series =
    Z_95 + (z3 + Z_95) / (4 * freedom) + (5 * z5 + 16 * z3 + 3 * Z_95) / (96 * freedom ** 2);
  return SMALL_T_95[freedom - 1] ?? series;
}

/**
 * Student's value assumes a bell curve, and a few runs can't show that they have none. The allowance
 * keeps the mean of an exponential distribution covered, and is 10% at ten runs and 1% at thirty.
 */
export function cautiousCriticalValue(count: number): number {
  return criticalValue(count - 1) * (1 + 10 / count ** 2);
}

function present(values: ArrayLike<number>): number[] {
  return Array.from(values).filter((value) => !Number.isNaN(value));
}

/** The mean. NaN marks a missing value; with none present there is no estimate. */
export function estimateMean(values: ArrayLike<number>): Estimate | undefined {
  const sample = present(values);
  const count = sample.length;
  if (count === 0) return undefined;
  const value = mean(sample);
  const reach =
    count === 1 ? Infinity : criticalValue(count - 1) * Math.sqrt(sampleVariance(sample) / count);
  return { value, low: value - reach, high: value + reach, count };
}

/** The share of ones among zeros and ones, with Wilson's interval, which holds near 0 and 1. */
export function estimateShare(values: ArrayLike<number>): Estimate | undefined {
  const sample = present(values);
  const count = sample.length;
  if (count === 0) return undefined;
  const value = mean(sample);
  const pull = Z_95 ** 2 / count;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((value * (1 - value) + pull / 4) / count)) / (1 + pull);
  // Wilson's is too sure that a few events are not a fluke (Brown, Cai and DasGupta, 2001).
  const least = (share: number, end: number) =>
    Math.max(0, Math.min(end, (FEW_EVENTS[Math.round(share * count) - 1] ?? count) / count));
  const [low, high] = [least(value, centre - reach), 1 - least(1 - value, 1 - centre - reach)];
  return { value, low, high, count };
}

/** The largest share of runs that could differ, when none of this many did. It is Wilson's bound. */
export function unseenShare(count: number): number {
  return Z_95 ** 2 / (count + Z_95 ** 2);
}

/**
 * Student's interval, lengthened on the side of a long tail as the score interval of a rare event
 * is. The figure varies as the mean of `averaged` of the `values` does, and rests on `seeds` runs.
 */
export function scoreInterval(value: number, values: number[], seeds: number, averaged = 1) {
  const centre = mean(values);
  const moment = (power: number) => mean(values.map((each) => (each - centre) ** power));
  const variance = moment(2);
  const reach =
    cautiousCriticalValue(seeds) * Math.sqrt((variance * seeds) / (seeds - 1) / averaged);
  const shift = (Z_95 ** 2 * moment(3)) / (2 * variance * averaged) || 0;
  const tail = Math.abs(shift) + Math.sqrt(reach ** 2 + shift ** 2);
  return { low: value - (shift < 0 ? tail : reach), high: value + (shift > 0 ? tail : reach) };
}

/** The mean change over the seeds that both sides have. Equal sides give exactly zero. */
export function estimateChange(
  before: ArrayLike<number>,
  after: ArrayLike<number>,
): Estimate | undefined {
  const length = Math.min(before.length, after.length);
  const changes = present(Array.from({ length }, (_, run) => after[run]! - before[run]!));
  const isYesOrNo = [before, after].every((side) =>
    present(side).every((value) => value === 0 || value === 1),
  );
  return isYesOrNo && changes.some(Boolean) ? estimateFlips(changes) : estimateMean(changes);
}

/** Student's interval takes a few flips too seriously. Bonett and Price add one in each direction. */
function estimateFlips(changes: number[]): Estimate {
  const count = changes.length;
  const centre = sum(changes) / (count + 2);
  const flipped = (changes.filter(Boolean).length + 2) / (count + 2);
  const value = mean(changes);
  // Widened to lie evenly around the value, as it is shown with ±.
  const reach = Z_95 * Math.sqrt((flipped - centre ** 2) / (count + 2)) + Math.abs(value - centre);
  return { value, low: value - reach, high: value + reach, count };
}

/** Whether an estimated change is more than noise. */
export function isClear({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/** A long chain of formulas gathers more rounding than a formula's own `=` forgives. */
export function differs(before: number, after: number): boolean {
  return Math.abs(after - before) > 1e-12 * Math.max(1e-3, Math.abs(before), Math.abs(after));
}
