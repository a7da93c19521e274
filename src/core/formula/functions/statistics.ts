import {
  linearRegression,
  linearRegressionLine,
  median,
  sampleCorrelation,
  sampleVariance,
  sum,
  variance,
} from "simple-statistics";
import { ErrorValue, type Value, valuesOf, type Vector } from "../../table/index.ts";
import { compareNumbers, isBlank, isError, keyOf, snapToWhole, toNumber } from "../values/index.ts";
import { type Definition, type ListQuery, onNumbers, outOfRange } from "./definition.ts";
import { columnsAt, countBefore } from "./lookup.ts";
import { floor } from "./rounding.ts";
import { numbersIn, ofNumbers } from "./totals.ts";

const NO_NUMBERS = outOfRange("there are no numbers here.");
export const NOT_POSITIVE = outOfRange("this mean needs numbers above 0.");
export const BAD_PERCENTILE = outOfRange("a percentile is from 0 to 1, a quartile from 0 to 4.");
const TOO_FEW = new ErrorValue("#DIV/0!", "there are too few different numbers here.");

function spread(least: number, compute: (numbers: number[]) => number) {
  return ofNumbers((numbers) => (numbers.length < least ? TOO_FEW : compute(numbers)));
}

/** The mean of the numbers as `forth` maps them, mapped back. */
function meanThrough(forth: (number: number) => number, back: (number: number) => number) {
  return ofNumbers((numbers) => {
    if (numbers.length === 0) return NO_NUMBERS;
    if (numbers.some((number) => number <= 0)) return NOT_POSITIVE;
    return back(sum(numbers.map(forth)) / numbers.length);
  });
}

/** The first of the commonest numbers, as Excel picks it. */
function mode(numbers: readonly number[]): Value {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  let best: Value = new ErrorValue("#N/A", "no number comes up twice.");
  let most = 1;
  for (const [number, count] of counts) if (count > most) [best, most] = [number, count];
  return best;
}

/** Sorts a column's numbers once, and answers each row from them and up to two other arguments. */
function ofSorted(
  column: number,
  answer: (sorted: Float64Array, first: number, second: number) => number | ErrorValue,
): ListQuery {
  return {
    kind: "query",
    role: columnsAt(column),
    prepare: ([list]) => {
      const numbers = numbersIn(list!);
      if (isError(numbers)) return () => numbers;
      const sorted = Float64Array.from(numbers).sort();
      const compute = onNumbers((first, second) => answer(sorted, first, second));
      return (values) => compute([values[1 - column] ?? null, values[2] ?? null]);
    },
  };
}

function percentile(sorted: Float64Array, share: number): number | ErrorValue {
  if (sorted.length === 0) return NO_NUMBERS;
  if (share < 0 || share > 1) return BAD_PERCENTILE;
  const position = snapToWhole(share * (sorted.length - 1));
  const [below, above] = [sorted[Math.floor(position)]!, sorted[Math.ceil(position)]!];
  return below + (above - below) * (position % 1);
}

function nth(sorted: Float64Array, place: number, fromTop: boolean): number | ErrorValue {
  const found = place < 1 ? undefined : sorted.at(fromTop ? -floor(place) : floor(place) - 1);
  return found ?? outOfRange(`there is no place ${place} among ${sorted.length} numbers.`);
}

function rank(sorted: Float64Array, number: number, ascending: number): number | ErrorValue {
  const below = countBefore(sorted.length, (at) => compareNumbers(sorted[at]!, number) < 0);
  const upTo = countBefore(sorted.length, (at) => compareNumbers(sorted[at]!, number) <= 0);
  if (below === upTo) return new ErrorValue("#N/A", `${number} is not among the numbers ranked.`);
  return 1 + (ascending ? below : sorted.length - upTo);
}

export type NumberPair = [across: number, up: number];

/** The rows where both columns hold numbers. */
export function pointsOf(acrosses: Vector, ups: Vector): NumberPair[] | ErrorValue {
  const error = [numbersIn(acrosses), numbersIn(ups)].find(isError);
  const points = Array.from(acrosses.numbers, (across, row): NumberPair => [
    across,
    ups.numbers[row]!,
  ]);
  return error ?? points.filter(([across, up]) => !Number.isNaN(across + up));
}

/** Fits the columns of y and x, which start at position `first`. */
function ofPoints(
  first: number,
  fit: (points: NumberPair[]) => (across: number) => number,
): ListQuery {
  return {
    kind: "query",
    role: columnsAt(first, first + 1),
    prepare: ([ups, acrosses]) => {
      const points = pointsOf(acrosses!, ups!);
      if (isError(points)) return () => points;
      if (points.every(([across]) => across === points[0]![0])) return () => TOO_FEW;
      const answer = fit(points);
      return ([given]) => {
        const across = toNumber(given ?? null);
        if (isError(across)) return across;
        const result = answer(across);
        return Number.isNaN(result) ? TOO_FEW : result;
      };
    },
  };
}

function correlation(points: readonly NumberPair[]): number {
  if (points.every(([, up]) => up === points[0]![1])) return NaN;
  return sampleCorrelation(
    points.map(([across]) => across),
    points.map(([, up]) => up),
  );
}

function sumOfProducts(lists: readonly Vector[]): Value {
  const error = lists.map(numbersIn).find(isError);
  const products = Array.from(lists[0]!.numbers, (_, row) =>
    lists.reduce((product, { numbers }) => product * (numbers[row] || 0), 1),
  );
  return error ?? sum(products);
}

export const STATISTICS: readonly Definition[] = [
  {
    signature: "MEDIAN(values, …)",
    ...ofNumbers((numbers) => (numbers.length > 0 ? median(numbers) : NO_NUMBERS)),
  },
  { signature: "MODE(values, …)", aliases: ["MODE.SNGL"], ...ofNumbers(mode) },
  { signature: "GEOMEAN(values, …)", ...meanThrough(Math.log, Math.exp) },
  {
    signature: "HARMEAN(values, …)",
    ...meanThrough(
      (number) => 1 / number,
      (number) => 1 / number,
    ),
  },
  {
    signature: "STDEV(values, …)",
    aliases: ["STDEV.S"],
    ...spread(2, (numbers) => Math.sqrt(sampleVariance(numbers))),
  },
  {
    signature: "STDEV.P(values, …)",
    aliases: ["STDEVP"],
    ...spread(1, (numbers) => Math.sqrt(variance(numbers))),
  },
  { signature: "VAR(values, …)", aliases: ["VAR.S"], ...spread(2, sampleVariance) },
  { signature: "VAR.P(values, …)", aliases: ["VARP"], ...spread(1, variance) },
  {
    signature: "SUMSQ(values, …)",
    ...ofNumbers((numbers) => sum(numbers.map((number) => number * number))),
  },
  {
    signature: "SUMPRODUCT(column, …)",
    kind: "query",
    role: () => "column",
    prepare: (lists) => {
      const total = sumOfProducts(lists);
      return () => total;
    },
  },
  {
    signature: "COUNTUNIQUE(values, …)",
    isOurs: true,
    kind: "aggregate",
    reduce: (list) => {
      const values = valuesOf(list).filter((value) => !isBlank(value));
      return values.find(isError) ?? new Set(values.map(keyOf)).size;
    },
  },
  {
    signature: "PERCENTILE(values, share)",
    aliases: ["PERCENTILE.INC"],
    ...ofSorted(0, percentile),
  },
  {
    signature: "QUARTILE(values, quarters)",
    aliases: ["QUARTILE.INC"],
    ...ofSorted(0, (sorted, quarters) => percentile(sorted, floor(quarters) / 4)),
  },
  {
    signature: "LARGE(values, place)",
    ...ofSorted(0, (sorted, place) => nth(sorted, place, true)),
  },
  {
    signature: "SMALL(values, place)",
    ...ofSorted(0, (sorted, place) => nth(sorted, place, false)),
  },
  { signature: "RANK(number, values, [ascending])", aliases: ["RANK.EQ"], ...ofSorted(1, rank) },
  {
    signature: "CORREL(ys, xs)",
    aliases: ["PEARSON"],
    ...ofPoints(0, (points) => {
      const found = correlation(points);
      return () => found;
    }),
  },
  {
    signature: "SLOPE(ys, xs)",
    ...ofPoints(0, (points) => {
      const slope = linearRegression(points).m;
      return () => slope;
    }),
  },
  {
    signature: "INTERCEPT(ys, xs)",
    ...ofPoints(0, (points) => linearRegressionLine(linearRegression(points))),
  },
  {
    signature: "FORECAST(x, ys, xs)",
    aliases: ["FORECAST.LINEAR"],
    ...ofPoints(1, (points) => linearRegressionLine(linearRegression(points))),
  },
];
