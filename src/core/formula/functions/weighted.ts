import { sum } from "simple-statistics";
import { ErrorValue, type Value, type Vector } from "../../table/index.ts";
import { isError } from "../values/index.ts";
import { type Arguments, onNumbers } from "./definition.ts";
import { floor } from "./rounding.ts";
import { BAD_PERCENTILE, NOT_POSITIVE } from "./statistics.ts";
import { numbersIn } from "./totals.ts";

/** A sum of many probabilities misses a round share by about this much. */
const ROUNDING = 1e-12;

/** Numbers in ascending order, each with its share of the whole. The shares sum to 1. */
export type Distribution = readonly { readonly value: number; readonly share: number }[];

/** Leaves out NaN, and whatever has no weight. Without weights, every value counts once. */
export function distributionOf(values: Float64Array, weights?: Float64Array): Distribution {
  const totals = new Map<number, number>();
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    const weight = weights?.[row] ?? 1;
    if (!Number.isNaN(value) && weight > 0) totals.set(value, (totals.get(value) ?? 0) + weight);
  }
  const whole = sum([...totals.values()]);
  return Array.from(totals, ([value, weight]) => ({ value, share: weight / whole })).sort(
    (first, second) => first.value - second.value,
  );
}

export function weightedMean(distribution: Distribution, map = (value: number) => value): number {
  return sum(distribution.map(({ value, share }) => share * map(value)));
}

/** The least value that is not exceeded this share of the time. NaN if there are no values. */
export function weightedQuantile(distribution: Distribution, wanted: number): number {
  let reached = 0;
  const found = distribution.find(({ share }) => (reached += share) >= wanted - ROUNDING);
  return ((wanted < 1 && found) || distribution.at(-1))?.value ?? NaN;
}

type Statistic = (distribution: Distribution, values: Arguments) => Value;

const mean: Statistic = (distribution) => weightedMean(distribution);

/** Every outcome is known, so there is no sample to correct for. */
function variance(distribution: Distribution): number {
  const centre = weightedMean(distribution);
  return weightedMean(distribution, (value) => (value - centre) * (value - centre));
}

const deviation: Statistic = (distribution) => Math.sqrt(variance(distribution));

function quantile(shareOf: (given: number) => number): Statistic {
  return (distribution, values) =>
    onNumbers((given) => {
      const share = shareOf(given);
      return share < 0 || share > 1 ? BAD_PERCENTILE : weightedQuantile(distribution, share);
    })([values[1] ?? null]);
}

function meanThrough(forth: (value: number) => number, back: (value: number) => number): Statistic {
  return (distribution) =>
    distribution[0]!.value > 0 ? back(weightedMean(distribution, forth)) : NOT_POSITIVE;
}

const reciprocal = (value: number) => 1 / value;

/** By function: what it tends to over ever more runs, worked out from their probabilities. */
const STATISTICS: Readonly<Record<string, Statistic>> = {
  AVERAGE: mean,
  AVERAGEIF: mean,
  AVERAGEIFS: mean,
  MEDIAN: (distribution) => weightedQuantile(distribution, 0.5),
  PERCENTILE: quantile((share) => share),
  QUARTILE: quantile((quarters) => floor(quarters) / 4),
  MODE: (distribution) =>
    distribution.reduce((best, next) => (next.share > best.share + ROUNDING ? next : best)).value,
  GEOMEAN: meanThrough(Math.log, Math.exp),
  HARMEAN: meanThrough(reciprocal, reciprocal),
  STDEV: deviation,
  "STDEV.P": deviation,
  VAR: variance,
  "VAR.P": variance,
};

const NO_NUMBERS = new ErrorValue("#DIV/0!", "no outcome has a number here.");

/** A function's form for weighted rows, if it has one. That takes a list, then the other arguments. */
export function weightedFunction(name: string) {
  const statistic = STATISTICS[name];
  if (!statistic) return undefined;
  return (list: Vector, weights: Vector): ((values: Arguments) => Value) => {
    const numbers = numbersIn(list);
    if (isError(numbers)) return () => numbers;
    const distribution = distributionOf(list.numbers, weights.numbers);
    if (distribution.length === 0) return () => NO_NUMBERS;
    // Many rows may ask of one list, and nearly always with the same second argument.
    let last: { readonly given: Value | undefined; readonly result: Value } | undefined;
    return (values) => {
      if (!last || last.given !== values[1])
        last = { given: values[1], result: statistic(distribution, values) };
      return last.result;
    };
  };
}
