import type { NonNumber, Plain } from "../../table/index.ts";
import type { BinaryOperator } from "../syntax/index.ts";
import {
  compareNumbers,
  compareValues,
  DIVIDED_BY_ZERO,
  equalValues,
  isError,
  type Kernel,
  maskOf,
  operandAt,
  snapToWhole,
  toText,
  widthOf,
  withFastPath,
} from "../values/index.ts";
import {
  type Arithmetic,
  numeric,
  onNumbers,
  outOfRange,
  type RowFunction,
  strict,
} from "./definition.ts";

/** What is left of two numbers that cancel is noise when it is below this share of them. */
const CANCELLED = 2 ** -49;

function add(left: number, right: number): number {
  const sum = left + right;
  return Math.abs(sum) < Math.abs(left) * CANCELLED && !Number.isInteger(sum) ? 0 : sum;
}

export function power(base: number, exponent: number): ReturnType<Arithmetic> {
  if (base === 0 && exponent === 0) return outOfRange("0 to the power of 0 has no value.");
  if (base === 0 && exponent < 0) return DIVIDED_BY_ZERO;
  if (base >= 0 || Number.isInteger(exponent)) return base ** exponent;
  const isOddRoot = Math.abs(snapToWhole(1 / exponent) % 2) === 1;
  if (isOddRoot) return -(Math.abs(base) ** exponent);
  return outOfRange("a negative number has no fractional power but an odd root.");
}

/** The four operators that most formulas are made of share a loop with no call in it. */
function arithmetic(operator: "+" | "-" | "*" | "/", compute: Arithmetic): RowFunction {
  const sign = operator === "+" ? 1 : -1;
  const multiplies = operator === "*";
  const divides = operator === "/";
  const run = withFastPath((result, operands) => {
    const lefts = operands[0]!.numbers;
    const rights = operands[1]!.numbers;
    const leftMask = maskOf(operands[0]!);
    const rightMask = maskOf(operands[1]!);
    for (let row = 0; row < result.length; row++) {
      const left = lefts[row & leftMask]!;
      const right = rights[row & rightMask]!;
      // Adding 0 turns -0, which would be shown with its sign, into 0.
      if (multiplies) result[row] = left * right + 0;
      else if (divides) result[row] = left / right + 0;
      else result[row] = add(left, sign * right);
    }
  }, onNumbers(compute));
  return { kind: "row", run };
}

function comparison(ifLess: boolean, ifEqual: boolean, ifMore: boolean): RowFunction {
  const verdict = (order: number) => (order < 0 ? ifLess : order > 0 ? ifMore : ifEqual);
  const order =
    ifLess === ifMore
      ? (left: Plain, right: Plain) => (equalValues(left, right) ? 0 : 1)
      : compareValues;
  const run: Kernel = (operands) => {
    const [lefts, rights] = [operands[0]!, operands[1]!];
    const [leftMask, rightMask] = [maskOf(lefts), maskOf(rights)];
    const others = new Array<NonNumber>(widthOf(operands));
    for (let row = 0; row < others.length; row++) {
      const gap = compareNumbers(lefts.numbers[row & leftMask]!, rights.numbers[row & rightMask]!);
      if (Number.isNaN(gap)) {
        const left = operandAt(lefts, row);
        const right = operandAt(rights, row);
        others[row] = isError(left) ? left : isError(right) ? right : verdict(order(left, right));
      } else others[row] = verdict(gap);
    }
    return { numbers: new Float64Array(others.length).fill(NaN), others };
  };
  return { kind: "row", run, isTest: true };
}

export const BINARY: Readonly<Record<BinaryOperator, RowFunction>> = {
  "+": arithmetic("+", add),
  "-": arithmetic("-", (left, right) => add(left, -right)),
  "*": arithmetic("*", (left, right) => left * right),
  "/": arithmetic("/", (left, right) => (right === 0 ? DIVIDED_BY_ZERO : left / right)),
  "^": numeric(power),
  "&": strict((values) => toText(values[0]!) + toText(values[1]!)),
  "=": comparison(false, true, false),
  "<>": comparison(true, false, true),
  "<": comparison(true, false, false),
  "<=": comparison(true, true, false),
  ">": comparison(false, false, true),
  ">=": comparison(false, true, true),
};

export const UNARY: Readonly<Record<"-" | "+" | "%", RowFunction>> = {
  "-": numeric((number) => -number),
  "+": { kind: "row", run: (operands) => operands[0]! },
  "%": numeric((number) => number / 100),
};
