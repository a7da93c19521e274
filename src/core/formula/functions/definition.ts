import { ErrorValue, type Plain, type Value, type Vector, vectorOf } from "../../table/index.ts";
import {
  areNumbers,
  byRow,
  type Fill,
  isError,
  type Kernel,
  maskOf,
  toNumber,
  withFastPath,
} from "../values/index.ts";
import { OutcomeTable } from "./outcome-table.ts";

/** How a function is called. Its summary and example are in `help.ts`. */
interface Description {
  /** Such as `ROUND(number, [digits])`. A last `…` repeats a parameter, and `…, …` a pair. */
  readonly signature: string;
  /** Other names that Excel has for it. */
  readonly aliases?: readonly string[];
  /** Set where Excel has no function of this name. */
  readonly isOurs?: true;
}

/** The chances of a roll's outcomes in the order that a rising draw meets them, or their even count. */
export type Chances = ArrayLike<number> | { readonly evenly: number };

/** Marks a function that rolls, and lists its outcomes for exact odds. A continuous roll has no list. */
interface Dice {
  readonly chancesOf?: (values: readonly Value[]) => Chances;
  readonly tableOfLists?: (lists: readonly Vector[]) => OutcomeTable | ErrorValue;
}

/** TRUE and FALSE are slow to hold by column, so a test can skip them for a reader that wants numbers. */
interface TestKernels {
  /** Set when it gives only TRUE or FALSE. */
  readonly isTest?: true;
  /** The same test, but free to give 1 and 0. */
  readonly asNumbers?: Kernel;
  /** Whether 1 and 0 mean the same as TRUE and FALSE in an argument. */
  readonly coerces?: (position: number) => boolean;
}

/** For one row of up to three numbers, the same as the kernel where it gives TRUE, FALSE or a finite number. */
type OfNumbers = (first: number, second?: number, third?: number) => Value;

/** Gives a row's result from that row's arguments. */
export interface RowFunction extends TestKernels {
  readonly ofNumbers?: OfNumbers | undefined;
  /** Set where the result is one of its arguments: which of them it could be. */
  readonly chooses?: (position: number) => boolean;
  readonly kind: "row";
  readonly run: Kernel;
  readonly dice?: Dice;
}

/** Takes any mix of single values and columns, and makes one list of them. */
export interface Aggregate extends TestKernels {
  readonly kind: "aggregate";
  readonly reduce: (list: Vector) => Value;
  /** Excel converts a value that is given directly, where it would skip the same in a cell. */
  readonly convert?: (value: Value) => Value;
  /** A short list that can stand for a long one among other arguments. */
  readonly shorten?: (list: Vector) => Vector;
  /** Does the same as `reduce`, faster, when no argument is a column. */
  readonly run?: Kernel;
  readonly ofNumbers?: OfNumbers | undefined;
}

/** One row's arguments in their positions. Columns and those left out are undefined. */
export type Arguments = readonly (Value | undefined)[];

export type Locator = (lists: readonly Vector[]) => (values: Arguments) => number | ErrorValue;

/** What is known of a list without going through it. `count` is of its numbers. */
export type Tally = Readonly<Record<"rows" | "count" | "sum" | "min" | "max", number>>;

/** Reads some columns of one table side by side. */
export interface ListQuery {
  readonly kind: "query";
  /** A criterion keeps the rows where the column before it matches. */
  readonly role: (position: number, count: number) => "column" | "value" | "criterion";
  /** Called once for all the rows that see the same lists, which come in argument order. */
  readonly prepare: (lists: readonly Vector[]) => (values: Arguments) => Value;
  /** The column whose values are read, where criteria test others. */
  readonly reads?: (count: number) => number;
  /** The same answer from a tally, which lets totals made in advance stand in for the list. */
  readonly fromTally?: (tally: Tally) => Value;
  /** For a function that gives one cell of its last column: that cell's position, or -1. */
  readonly locate?: Locator;
  /** Set when its last argument is the rows' weights, which the resolver added. */
  readonly isWeighted?: true;
  readonly dice?: Dice;
}

/** Changes what names or rows mean, so the resolver handles it. */
interface Form {
  readonly kind: "form";
  readonly form: "filter" | "let" | "row" | "previous" | "split" | "evaluate";
}

export type Definition = Description & (RowFunction | Aggregate | ListQuery | Form);

/** An aggregate as a function of one row, for when none of its arguments is a column. */
export function kernelOfAggregate({ run, reduce }: Aggregate): Kernel {
  return run ?? byRow((values) => reduce(vectorOf(values)));
}

/** A function of values, to which any error among them is the answer. */
export function strict(compute: (values: readonly Plain[]) => Value): RowFunction {
  return { kind: "row", run: byRow((values) => withoutErrors(values, compute)) };
}

export function withoutErrors(
  values: readonly Value[],
  compute: (values: readonly Plain[]) => Value,
): Value {
  return arePlain(values) ? compute(values) : values.find(isError)!;
}

function arePlain(values: readonly Value[]): values is readonly Plain[] {
  for (let position = 0; position < values.length; position++)
    if (isError(values[position])) return false;
  return true;
}

/** Takes up to three numbers. One that is left out arrives as undefined. */
export type Arithmetic = (first: number, second: number, third: number) => number | ErrorValue;

/** Converts values to numbers and applies `compute`. */
export function onNumbers(compute: Arithmetic): (values: readonly Value[]) => Value {
  return (values) => {
    const numbers = values.map(toNumber);
    if (!numbers.every((number) => typeof number === "number")) return numbers.find(isError)!;
    return compute(numbers[0]!, numbers[1]!, numbers[2]!);
  };
}

/** A function of up to three numbers. `defaults` stand in, by position, for those left out. */
export function numeric(compute: Arithmetic, defaults: readonly number[] = []): RowFunction {
  const padding = [0, 1, 2].map((position) => ({
    numbers: Float64Array.of(defaults[position] ?? 0),
  }));
  const kernel = withFastPath((result, operands) => {
    const [firsts, seconds, thirds] = operands.map((operand) => operand.numbers);
    const [firstMask, secondMask, thirdMask] = operands.map(maskOf);
    for (let row = 0; row < result.length; row++) {
      const first = firsts![row & firstMask!]!;
      const second = seconds![row & secondMask!]!;
      const third = thirds![row & thirdMask!]!;
      const value = Number.isNaN(first + second + third) ? NaN : compute(first, second, third);
      result[row] = typeof value === "number" ? value + 0 : NaN;
    }
  }, onNumbers(compute));
  const run: Kernel = (operands, scratch) =>
    kernel(
      padding.map((pad, index) => operands[index] ?? pad),
      scratch,
    );
  return { kind: "row", run, coerces: () => true, ofNumbers: oneRowOf(compute, defaults) };
}

export function oneRowOf(compute: Arithmetic, defaults: readonly number[] = []): OfNumbers {
  const [, secondDefault = 0, thirdDefault = 0] = defaults;
  return (first, second = secondDefault, third = thirdDefault) => {
    const value = compute(first, second, third);
    return typeof value === "number" ? value + 0 : value;
  };
}

/** A test of each row's values, which `fill` can make in 1 and 0 where they are all numbers. */
export function numberTest(fill: Fill, holds: (values: readonly Value[]) => Value): RowFunction {
  const asNumbers = withFastPath(
    (result, operands) => (areNumbers(operands) ? fill(result, operands) : void result.fill(NaN)),
    (values) => toNumber(holds(values)),
  );
  return { kind: "row", run: byRow(holds), isTest: true, asNumbers };
}

export function outOfRange(cause: string): ErrorValue {
  return new ErrorValue("#NUM!", cause);
}

export function badValue(cause: string): ErrorValue {
  return new ErrorValue("#VALUE!", cause);
}
