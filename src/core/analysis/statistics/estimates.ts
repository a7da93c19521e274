import { mean, sum, variance } from "simple-statistics";

/** A 95% interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A figure with its interval and the size of the sample behind it. */
export interface Estimate extends Interval {
  readonly value: number;
  readonly count: number;
}

export const UNKNOWN: Interval = { low: -Infinity, high: Infinity };

/** With fewer seeds, neither a bootstrap nor their agreeing says anything of the spread. */
export const FEWEST_SEEDS = 5;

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
function cautiousCriticalValue(count: number): number {
  return criticalValue(count - 1) * (1 + 10 / count ** 2);
}

function withoutNaN(values: ArrayLike<number>): number[] {
  const found: number[] = [];
  for (let at = 0; at < values.length; at++) if (!Number.isNaN(values[at])) found.push(values[at]!);
  return found;
}

export function isZeroOrOne(value: number): boolean {
  return value === 0 || value === 1;
}

function areZerosAndOnes(values: ArrayLike<number>): boolean {
  for (let at = 0; at < values.length; at++)
    if (!isZeroOrOne(values[at]!) && !Number.isNaN(values[at])) return false;
  return true;
}

/** What a target makes of `AVERAGE` over these runs: a share if all are 0 or 1, and else a mean. */
export function estimateAverage(values: ArrayLike<number>): Estimate | undefined {
  return areZerosAndOnes(values) ? estimateShare(values) : estimateMean(values);
}

/** The mean. NaN marks a missing value; with none present there is no estimate. */
export function estimateMean(values: ArrayLike<number>): Estimate | undefined {
  const sample = withoutNaN(values);
  const count = sample.length;
  if (count === 0) return undefined;
  const value = mean(sample);
  const found = scoreInterval(value, sample, count, count);
  const interval = differs(found.low, found.high) ? found : unanimousInterval(value, count);
  return { value, count, ...interval };
}

/** The share of ones among zeros and ones, with Wilson's interval, which holds near 0 and 1. */
export function estimateShare(values: ArrayLike<number>): Estimate | undefined {
  const sample = withoutNaN(values);
  return sample.length === 0 ? undefined : shareOf(sum(sample), sample.length);
}

/** The same, from how many of `count` runs were ones. */
export function shareOf(ones: number, count: number): Estimate {
  const value = ones / count;
  const pseudoShare = Z_95 ** 2 / count;
  const centre = (value + pseudoShare / 2) / (1 + pseudoShare);
  const margin =
    (Z_95 * Math.sqrt((value * (1 - value) + pseudoShare / 4) / count)) / (1 + pseudoShare);
  // For one to three events Wilson's bound is too near, so Poisson's is used (Brown, Cai and DasGupta, 2001).
  const least = (share: number, end: number) =>
    Math.max(0, Math.min(end, (FEW_EVENTS[Math.round(share * count) - 1] ?? count) / count));
  const [low, high] = [least(value, centre - margin), 1 - least(1 - value, 1 - centre - margin)];
  return { value, low, high, count };
}

/** The largest share of runs that could differ, when none of this many did. It is Wilson's bound. */
function unseenShare(count: number): number {
  return Z_95 ** 2 / (count + Z_95 ** 2);
}

/**
 * Student's interval, lengthened on the side of a long tail as the score interval of a rare event
 * is. The figure varies as the mean of `averaged` of the `values` does, and rests on `seeds` runs.
 */
export function scoreInterval(value: number, values: number[], seeds: number, averaged = 1) {
  const centre = mean(values);
  let [spread, skew] = [0, 0];
  for (const each of values) {
    const square = (each - centre) * (each - centre);
    spread += square / values.length;
    skew += (square * (each - centre)) / values.length;
  }
  const margin =
    cautiousCriticalValue(seeds) * Math.sqrt((spread * seeds) / (seeds - 1) / averaged);
  const shift = (Z_95 ** 2 * skew) / (2 * spread * averaged) || 0;
  const tail = Math.abs(shift) + Math.sqrt(margin ** 2 + shift ** 2);
  return { low: value - (shift < 0 ? tail : margin), high: value + (shift > 0 ? tail : margin) };
}

/**
 * Seeds that all agree still leave room for a share of runs that differ. Those are taken to give
 * the `opposite` result or, where there is none, to differ by as much as the value itself.
 */
export function unanimousInterval(value: number, seeds: number, opposite = value): Interval {
  if (seeds < FEWEST_SEEDS) return UNKNOWN;
  const usual = isZeroOrOne(value) ? [1 - value] : [0, 2 * value];
  const others = differs(value, opposite) ? [opposite] : usual;
  const ends = others.map((other) => value + unseenShare(seeds) * (other - value));
  return { low: Math.min(value, ...ends), high: Math.max(value, ...ends) };
}

/** The interval of a paired change, from its standard error. It lies evenly around the change. */
export function changeInterval(change: number, error: number, seeds: number): Interval {
  if (seeds < 2) return UNKNOWN;
  // A change that every seed shares may still pass some runs by.
  const least = unseenShare(seeds) * Math.abs(change);
  const margin = Math.max(cautiousCriticalValue(seeds) * error, least);
  return { low: change - margin, high: change + margin };
}

/** The mean change over the seeds that both sides have. Equal sides give exactly zero. */
export function estimateChange(before: ArrayLike<number>, after: ArrayLike<number>) {
  const length = Math.min(before.length, after.length);
  const changes = withoutNaN(new Float64Array(length).map((_, run) => after[run]! - before[run]!));
  const isYesOrNo = [before, after].every(areZerosAndOnes);
  if (!isYesOrNo || !changes.some(Boolean)) return estimateDifference(changes);
  const [gains, losses] = [1, -1].map((flip) => changes.filter((change) => change === flip).length);
  return flipsOf(gains!, losses!, changes.length);
}

/** The mean of differences that have been taken seed by seed. */
export function estimateDifference(differences: ArrayLike<number>): Estimate | undefined {
  const sample = withoutNaN(differences);
  const count = sample.length;
  if (count === 0) return undefined;
  const [value, error] = [mean(sample), Math.sqrt(variance(sample) / (count - 1))];
  return { value, count, ...changeInterval(value, error, count) };
}

/** Bonett and Price's interval for paired shares. Student's is too narrow when few seeds flip. */
export function flipsOf(gains: number, losses: number, count: number): Estimate {
  if (gains + losses === 0) return { value: 0, low: 0, high: 0, count };
  const centre = (gains - losses) / (count + 2);
  const flipped = (gains + losses + 2) / (count + 2);
  const value = (gains - losses) / count;
  // Widened to lie evenly around the value, as it is shown with ±.
  const margin = Z_95 * Math.sqrt((flipped - centre ** 2) / (count + 2)) + Math.abs(value - centre);
  return { value, low: value - margin, high: value + margin, count };
}

/** Whether an estimated change is more than noise. */
export function isClear({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/** A long chain of formulas gathers more rounding than a formula's own `=` forgives. */
export function differs(before: number, after: number): boolean {
  return Math.abs(after - before) > 1e-12 * Math.max(1e-3, Math.abs(before), Math.abs(after));
}
