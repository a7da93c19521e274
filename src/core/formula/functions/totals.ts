import { max, min, product, sum } from "simple-statistics";
import { ErrorValue, type Value, valueAt, type Vector, vectorOf } from "../../table/index.ts";
import { isBlank, isError, maskOf, toNumber, withFastPath } from "../values/index.ts";
import type { Aggregate, Definition, ListQuery, Tally } from "./definition.ts";

/** A list's numbers, without its blanks, text and booleans. Its first error, if it has one. */
export function numbersIn({ numbers, others }: Vector): number[] | ErrorValue {
  const found: number[] = [];
  for (let row = 0; row < numbers.length; row++) {
    const number = numbers[row]!;
    if (!Number.isNaN(number)) found.push(number);
    else {
      const other = others?.[row];
      if (isError(other)) return other;
    }
  }
  return found;
}

export function ofNumbers(compute: (numbers: number[]) => Value): Aggregate {
  return {
    kind: "aggregate",
    reduce: (list) => {
      const numbers = numbersIn(list);
      return isError(numbers) ? numbers : compute(numbers);
    },
    convert: (value) => (isBlank(value) ? null : toNumber(value)),
  };
}

/** One loop with no call in it serves all four, as MIN and MAX of two values are everywhere. */
function foldInto(result: Float64Array, operand: Vector, all: (numbers: number[]) => number): void {
  const { numbers } = operand;
  const mask = maskOf(operand);
  const [isMin, isMax, isSum] = [all === min, all === max, all === sum];
  for (let row = 0; row < result.length; row++) {
    const held = result[row]!;
    const number = numbers[row & mask]!;
    if (isMin) result[row] = Math.min(held, number);
    else if (isMax) result[row] = Math.max(held, number);
    else result[row] = isSum ? held + number : held * number + 0;
  }
}

/** An aggregate that can be taken in any order and in parts. It gives 0 for no numbers. */
function fold(all: (numbers: number[]) => number) {
  const aggregate = ofNumbers((numbers) => (numbers.length > 0 ? all(numbers) : 0));
  const partial = ofNumbers((numbers) => (numbers.length > 0 ? all(numbers) : null));
  const run = withFastPath(
    (result, operands) => {
      result.fill(all === min ? Infinity : all === max ? -Infinity : all === sum ? 0 : 1);
      for (const operand of operands) foldInto(result, operand, all);
    },
    (values) => aggregate.reduce(vectorOf(values)),
  );
  return { ...aggregate, run, shorten: (list: Vector) => vectorOf([partial.reduce(list)]) };
}

function counting(counts: (value: Value) => boolean): Aggregate {
  const reduce = (list: Vector) => {
    let count = 0;
    for (let row = 0; row < list.numbers.length; row++) if (counts(valueAt(list, row))) count++;
    return count;
  };
  return { kind: "aggregate", reduce };
}

const NOTHING_TO_AVERAGE = new ErrorValue("#DIV/0!", "there are no numbers to average.");

const mean = (total: number, count: number) => (count > 0 ? total / count : NOTHING_TO_AVERAGE);

type Total = Aggregate & { readonly fromTally: (tally: Tally) => Value };

const SUM: Total = { ...fold(sum), fromTally: (tally) => tally.sum };
const MIN: Total = {
  ...fold(min),
  ofNumbers: (first, second = first, third = first) => Math.min(first, second, third),
  fromTally: (tally) => tally.min,
};
const MAX: Total = {
  ...fold(max),
  ofNumbers: (first, second = first, third = first) => Math.max(first, second, third),
  fromTally: (tally) => tally.max,
};
const AVERAGE: Total = {
  ...ofNumbers((numbers) => mean(sum(numbers), numbers.length)),
  fromTally: (tally) => mean(tally.sum, tally.count),
};
const ROWS: Total = { ...counting(() => true), fromTally: (tally) => tally.rows };

/** `first` is the position of the first column that a criterion tests. */
function conditional(
  { reduce, fromTally }: Total,
  first: number,
  reads = (_count: number) => 0,
): ListQuery {
  return {
    kind: "query",
    role: (position) => (position > first && (position - first) % 2 === 1 ? "criterion" : "column"),
    reads,
    fromTally,
    prepare: (lists) => {
      const result = reduce(lists[0]!);
      return () => result;
    },
  };
}

const thirdOrFirst = (count: number) => (count > 2 ? 2 : 0);

export const TOTALS: readonly Definition[] = [
  { signature: "SUM(values, …)", ...SUM },
  { signature: "PRODUCT(values, …)", ...fold(product) },
  { signature: "MIN(values, …)", ...MIN },
  { signature: "MAX(values, …)", ...MAX },
  { signature: "AVERAGE(values, …)", ...AVERAGE },
  {
    signature: "COUNT(values, …)",
    ...counting((value) => typeof value === "number"),
    convert: SUM.convert,
  },
  { signature: "COUNTA(values, …)", ...counting((value) => !isBlank(value)) },
  { signature: "COUNTBLANK(values)", ...counting(isBlank) },
  { signature: "ROWS(values)", ...ROWS },
];

export const CONDITIONAL_TOTALS: readonly Definition[] = [
  { signature: "FILTER(values, condition)", kind: "form", form: "filter" },
  { signature: "SUMIFS(values, column, criterion, …, …)", ...conditional(SUM, 1) },
  { signature: "AVERAGEIFS(values, column, criterion, …, …)", ...conditional(AVERAGE, 1) },
  { signature: "MINIFS(values, column, criterion, …, …)", ...conditional(MIN, 1) },
  { signature: "MAXIFS(values, column, criterion, …, …)", ...conditional(MAX, 1) },
  { signature: "COUNTIFS(column, criterion, …, …)", ...conditional(ROWS, 0) },
  { signature: "SUMIF(column, criterion, [values])", ...conditional(SUM, 0, thirdOrFirst) },
  { signature: "AVERAGEIF(column, criterion, [values])", ...conditional(AVERAGE, 0, thirdOrFirst) },
  { signature: "COUNTIF(column, criterion)", ...conditional(ROWS, 0) },
];
