import { max, min, product, sum } from "simple-statistics";
import { ErrorValue, type Value } from "../../table/value.ts";
import { valueAt, type Vector, vectorOf } from "../../table/vector.ts";
import { isBlank, isError, toNumber } from "../coerce.ts";
import { maskOf, withFastPath } from "../operand.ts";
import type { Aggregate, Definition, Query, Tally } from "./definition.ts";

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

function countOf(counts: (value: Value) => boolean): Aggregate {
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
const MIN: Total = { ...fold(min), fromTally: (tally) => tally.min };
const MAX: Total = { ...fold(max), fromTally: (tally) => tally.max };
const AVERAGE: Total = {
  ...ofNumbers((numbers) => mean(sum(numbers), numbers.length)),
  fromTally: (tally) => mean(tally.sum, tally.count),
};
const ROWS: Total = { ...countOf(() => true), fromTally: (tally) => tally.rows };

/** `first` is the position of the first column that a criterion tests. */
function conditional(
  { reduce, fromTally }: Total,
  first: number,
  reads = (_count: number) => 0,
): Query {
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
  { signature: "SUM(values, …)", summary: "The total.", example: "SUM(enemies.hp)", ...SUM },
  {
    signature: "PRODUCT(values, …)",
    summary: "The numbers multiplied together.",
    example: "PRODUCT(1.1, 1.2, 2)",
    ...fold(product),
  },
  { signature: "MIN(values, …)", summary: "The least.", example: "MIN(enemies.hp)", ...MIN },
  { signature: "MAX(values, …)", summary: "The greatest.", example: "MAX(1, 4 - 6)", ...MAX },
  {
    signature: "AVERAGE(values, …)",
    summary: "The mean. Of a comparison, the share of rows where it holds.",
    example: "AVERAGE(enemies.hp > 20)",
    ...AVERAGE,
  },
  {
    signature: "COUNT(values, …)",
    summary: "How many values are numbers.",
    example: "COUNT(enemies.armor)",
    ...countOf((value) => typeof value === "number"),
    convert: SUM.convert,
  },
  {
    signature: "COUNTA(values, …)",
    summary: "How many values are not blank.",
    example: "COUNTA(enemies.kind)",
    ...countOf((value) => !isBlank(value)),
  },
  {
    signature: "COUNTBLANK(values)",
    summary: "How many values are blank.",
    example: "COUNTBLANK(enemies.armor)",
    ...countOf(isBlank),
  },
  { signature: "ROWS(values)", summary: "How many rows.", example: "ROWS(enemies.id)", ...ROWS },
];

export const CONDITIONAL_TOTALS: readonly Definition[] = [
  {
    signature: "FILTER(values, condition)",
    summary: "The rows of a column where a condition holds, for use in an aggregate or a lookup.",
    example: 'MEDIAN(FILTER(enemies.hp, enemies.kind = "undead"))',
    kind: "form",
    form: "filter",
  },
  {
    signature: "SUMIFS(values, column, criterion, …, …)",
    summary: "The total over the rows that meet every criterion.",
    example: 'SUMIFS(enemies.hp, enemies.kind, "undead", enemies.attack, ">5")',
    ...conditional(SUM, 1),
  },
  {
    signature: "AVERAGEIFS(values, column, criterion, …, …)",
    summary: "The mean over the rows that meet every criterion.",
    example: 'AVERAGEIFS(enemies.hp, enemies.kind, "undead")',
    ...conditional(AVERAGE, 1),
  },
  {
    signature: "MINIFS(values, column, criterion, …, …)",
    summary: "The least among the rows that meet every criterion.",
    example: 'MINIFS(enemies.hp, enemies.kind, "<>undead")',
    ...conditional(MIN, 1),
  },
  {
    signature: "MAXIFS(values, column, criterion, …, …)",
    summary: "The greatest among the rows that meet every criterion.",
    example: 'MAXIFS(enemies.hp, enemies.id, "*o*")',
    ...conditional(MAX, 1),
  },
  {
    signature: "COUNTIFS(column, criterion, …, …)",
    summary: "How many rows meet every criterion.",
    example: 'COUNTIFS(enemies.hp, ">=20", enemies.hp, "<50")',
    ...conditional(ROWS, 0),
  },
  {
    signature: "SUMIF(column, criterion, [values])",
    summary: "The total over the rows that meet one criterion.",
    example: 'SUMIF(enemies.kind, "beast", enemies.hp)',
    ...conditional(SUM, 0, thirdOrFirst),
  },
  {
    signature: "AVERAGEIF(column, criterion, [values])",
    summary: "The mean over the rows that meet one criterion.",
    example: 'AVERAGEIF(enemies.hp, ">10")',
    ...conditional(AVERAGE, 0, thirdOrFirst),
  },
  {
    signature: "COUNTIF(column, criterion)",
    summary: "How many rows meet one criterion.",
    example: 'COUNTIF(enemies.kind, "undead")',
    ...conditional(ROWS, 0),
  },
];
