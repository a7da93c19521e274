import { ErrorValue, type Value } from "../../table/value.ts";
import { valuesOf, type Vector, VectorBuilder, vectorOf } from "../../table/vector.ts";
import { equalValues, isBlank, isError, quote, toBoolean, toNumber } from "../coerce.ts";
import { byRow, type Kernel, maskOf, operandAt, widthOf } from "../operand.ts";
import {
  type Aggregate,
  badValue,
  type Definition,
  onNumbers,
  type RowFunction,
} from "./definition.ts";
import { floor, roundDown } from "./rounding.ts";

const FALSE = vectorOf([false]);
const NONE_HOLDS = new ErrorValue("#N/A", "no condition of IFS holds. End it with TRUE, value.");
const NOTHING_TO_TEST = badValue("there is no TRUE, FALSE or number to test.");
const NOT_AVAILABLE = new ErrorValue("#N/A", "the formula gives NA() here.");

/** Every branch is computed for every row. An error in a branch that is not taken is dropped. */
const branch: Kernel = (operands) => {
  const [conditions, then, otherwise] = [operands[0]!, operands[1]!, operands[2] ?? FALSE];
  const result = new VectorBuilder(widthOf(operands));
  const { numbers } = result;
  for (let row = 0; row < numbers.length; row++) {
    const holds = toBoolean(operandAt(conditions, row));
    const taken = holds ? then : otherwise;
    const number = taken.numbers[row & maskOf(taken)]!;
    if (typeof holds !== "boolean") result.set(row, holds);
    else if (Number.isNaN(number)) result.set(row, operandAt(taken, row));
    else numbers[row] = number;
  }
  return result;
};

function firstThatHolds(values: readonly Value[]): Value {
  for (let position = 0; position < values.length; position += 2) {
    const holds = toBoolean(values[position]!);
    if (holds) return isError(holds) ? holds : values[position + 1]!;
  }
  return NONE_HOLDS;
}

function switchOn(values: readonly Value[]): Value {
  const subject = values[0]!;
  if (isError(subject)) return subject;
  for (let position = 1; position + 1 < values.length; position += 2) {
    const option = values[position]!;
    if (isError(option)) return option;
    if (equalValues(subject, option)) return values[position + 1]!;
  }
  if (values.length % 2 === 0) return values.at(-1)!;
  return new ErrorValue("#N/A", `SWITCH has no case for ${quote(subject)}.`);
}

function choose(values: readonly Value[]): Value {
  const number = toNumber(values[0]!);
  if (isError(number)) return number;
  const position = floor(number);
  if (position >= 1 && position < values.length) return values[position]!;
  return badValue(`CHOOSE has no value number ${position}.`);
}

function recover(catches: (value: Value) => boolean): RowFunction {
  const mend = byRow((values) => values[catches(values[0]!) ? 1 : 0]!);
  return { kind: "row", run: (operands) => (operands[0]!.others ? mend(operands) : operands[0]!) };
}

function connective(verdict: (held: number, tested: number) => boolean): Aggregate {
  const combine = (values: readonly Value[]): Value => {
    let held = 0;
    let tested = 0;
    for (const value of values) {
      if (isError(value)) return value;
      if (value === null || typeof value === "string") continue;
      tested++;
      if (value) held++;
    }
    return tested === 0 ? NOTHING_TO_TEST : verdict(held, tested);
  };
  return {
    kind: "aggregate",
    isTest: true,
    reduce: (list: Vector) => combine(valuesOf(list)),
    convert: (value) => (isBlank(value) ? null : toBoolean(value)),
    run: byRow(combine),
  };
}

function test(holds: (value: Value) => Value): RowFunction {
  return { kind: "row", isTest: true, run: byRow((values) => holds(values[0]!)) };
}

function parity(rest: number): RowFunction {
  const restOf = onNumbers((number) => Math.abs(roundDown(number, 0) % 2));
  return test((value) => {
    const found = restOf([value]);
    return isError(found) ? found : found === rest;
  });
}

const isMissing = (value: Value) => isError(value) && value.code === "#N/A";

export const LOGIC: readonly Definition[] = [
  {
    signature: "IF(condition, then, [otherwise])",
    summary: "One of two values, depending on a condition.",
    example: 'IF(3 > 2, "hit", "miss")',
    kind: "row",
    run: branch,
  },
  {
    signature: "IFS(condition, value, …, …)",
    summary: "The value after the first condition that holds.",
    example: 'IFS(7 < 5, "low", 7 < 10, "middle", TRUE, "high")',
    kind: "row",
    run: byRow(firstThatHolds),
  },
  {
    signature: "SWITCH(subject, case, value, …)",
    summary: "The value after the case that equals the subject. A last lone value is the default.",
    example: 'SWITCH("ice", "fire", 2, "ice", 0.5, 1)',
    kind: "row",
    run: byRow(switchOn),
  },
  {
    signature: "CHOOSE(position, value, …)",
    summary: "The value at a position, counting from 1.",
    example: "CHOOSE(2, 10, 25, 60)",
    kind: "row",
    run: byRow(choose),
  },
  {
    signature: "AND(condition, …)",
    summary: "Whether all the conditions hold.",
    example: "AND(enemies.hp > 0)",
    ...connective((held, tested) => held === tested),
  },
  {
    signature: "OR(condition, …)",
    summary: "Whether any of the conditions holds.",
    example: "OR(1 > 2, 2 > 1)",
    ...connective((held) => held > 0),
  },
  {
    signature: "XOR(condition, …)",
    summary: "Whether an odd number of the conditions hold.",
    example: "XOR(TRUE, TRUE)",
    ...connective((held) => held % 2 === 1),
  },
  {
    signature: "NOT(condition)",
    summary: "The opposite of a condition.",
    example: "NOT(1 > 2)",
    ...test((value) => {
      const holds = toBoolean(value);
      return isError(holds) ? holds : !holds;
    }),
  },
  {
    signature: "IFERROR(value, fallback)",
    summary: "The value, or the fallback if it is an error.",
    example: "IFERROR(1 / 0, 99)",
    ...recover(isError),
  },
  {
    signature: "IFNA(value, fallback)",
    summary: "The value, or the fallback if a lookup found nothing. Other errors stay.",
    example: 'IFNA(MATCH("dragon", enemies.id, 0), 0)',
    ...recover(isMissing),
  },
  {
    signature: "LET(name, value, result, …)",
    summary: "Names one or more values for use in the last argument.",
    example: "LET(hit, 12 - 4, hit * hit)",
    kind: "form",
    form: "let",
  },
  {
    signature: "NA()",
    summary: "The error #N/A, for a row that has no answer.",
    example: "NA()",
    kind: "row",
    run: byRow(() => NOT_AVAILABLE),
  },
  {
    signature: "ISBLANK(value)",
    summary: "Whether a cell is missing, null or empty.",
    example: "ISBLANK(0)",
    ...test(isBlank),
  },
  {
    signature: "ISNUMBER(value)",
    summary: "Whether a value is a number.",
    example: 'ISNUMBER("12")',
    ...test((value) => typeof value === "number"),
  },
  {
    signature: "ISTEXT(value)",
    summary: "Whether a value is text.",
    example: 'ISTEXT("12")',
    ...test((value) => typeof value === "string" && value !== ""),
  },
  {
    signature: "ISLOGICAL(value)",
    summary: "Whether a value is TRUE or FALSE.",
    example: "ISLOGICAL(1 > 2)",
    ...test((value) => typeof value === "boolean"),
  },
  {
    signature: "ISERROR(value)",
    summary: "Whether a value is an error.",
    example: "ISERROR(1 / 0)",
    ...test(isError),
  },
  {
    signature: "ISNA(value)",
    summary: "Whether a value is the error #N/A.",
    example: "ISNA(1 / 0)",
    ...test(isMissing),
  },
  {
    signature: "ISEVEN(number)",
    summary: "Whether the whole part of a number is even.",
    example: "ISEVEN(4)",
    ...parity(0),
  },
  {
    signature: "ISODD(number)",
    summary: "Whether the whole part of a number is odd.",
    example: "ISODD(4)",
    ...parity(1),
  },
];
