import { quantileSorted } from "simple-statistics";
import { differs, estimateAverage, isZeroOrOne } from "../statistics/index.ts";

/** Tukey's fences stand this many interquartile ranges outside the quartiles. */
const FENCE = 1.5;

export type Summary = NonNullable<ReturnType<typeof summarise>>;

/** One metric over the runs of a survey. Undefined if no run has a value. */
export function summarise(values: Float64Array) {
  const sorted = Array.from(values.filter((value) => !Number.isNaN(value)).sort());
  // The mean is then a rate, and percentiles say nothing.
  const isYesOrNo = sorted.every(isZeroOrOne);
  const mean = estimateAverage(sorted);
  if (!mean) return undefined;
  const at = (share: number) => quantileSorted(sorted, share);
  const percentiles = [at(0.05), at(0.25), at(0.5), at(0.75), at(0.95)] as const;
  return { mean, isYesOrNo, least: sorted[0]!, greatest: sorted.at(-1)!, percentiles };
}

/** The runs that lie beyond the fences, the furthest first. */
export function outliersOf(values: Float64Array, { percentiles }: Summary): number[] {
  const [, lower, , upper] = percentiles;
  const beyond = (run: number) => Math.max(lower - values[run]!, values[run]! - upper);
  // With no spread between the quartiles, every other value would count.
  if (!differs(lower, upper)) return [];
  return [...values.keys()]
    .filter((run) => beyond(run) > FENCE * (upper - lower))
    .sort((first, second) => beyond(second) - beyond(first));
}
