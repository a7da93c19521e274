import { DIVIDED_BY_ZERO, snapToWhole, TOO_LARGE } from "../values/index.ts";
import { type Arithmetic, type Definition, numeric, outOfRange } from "./definition.ts";
import { power } from "./operators.ts";
import { floor, roundDown } from "./rounding.ts";

const NO_LOGARITHM = outOfRange("only a number above 0 has a logarithm.");
const NO_ROOT = outOfRange("a negative number has no square root.");
const NO_ANGLE = outOfRange("a sine or cosine lies between -1 and 1.");

function logarithm(number: number, base: number): ReturnType<Arithmetic> {
  if (number <= 0 || base <= 0) return NO_LOGARITHM;
  return base === 1 ? DIVIDED_BY_ZERO : snapToWhole(Math.log10(number) / Math.log10(base));
}

function remainder(number: number, divisor: number): ReturnType<Arithmetic> {
  if (divisor === 0) return DIVIDED_BY_ZERO;
  const isWhole = Number.isInteger(number) && Number.isInteger(divisor);
  if (!isWhole && Number.isInteger(snapToWhole(number / divisor))) return 0;
  const rest = number % divisor;
  return rest * divisor < 0 ? rest + divisor : rest;
}

/** The ways to choose `chosen` of `count`. Stops at infinity, so at most about 1,000 steps. */
function choices(count: number, chosen: number): number {
  let ways = 1;
  for (let step = 1; step <= Math.min(chosen, count - chosen) && ways < Infinity; step++) {
    ways = (ways * (count - step + 1)) / step;
  }
  return Math.round(ways);
}

function factorial(number: number): ReturnType<Arithmetic> {
  if (number < 0) return outOfRange("a negative number has no factorial.");
  if (number >= 171) return TOO_LARGE;
  let product = 1;
  for (let factor = floor(number); factor > 1; factor--) product *= factor;
  return product;
}

function define(signature: string, compute: Arithmetic, defaults?: readonly number[]): Definition {
  return { signature, ...numeric(compute, defaults) };
}

export const MATHS: readonly Definition[] = [
  define("ABS(number)", Math.abs),
  define("SIGN(number)", Math.sign),
  define("MOD(number, by)", remainder),
  define("QUOTIENT(number, by)", (number, by) =>
    by === 0 ? DIVIDED_BY_ZERO : roundDown(number / by, 0),
  ),
  define("POWER(base, exponent)", power),
  define("SQRT(number)", (number) => (number < 0 ? NO_ROOT : Math.sqrt(number))),
  define("EXP(number)", Math.exp),
  define("LN(number)", (number) => (number > 0 ? Math.log(number) : NO_LOGARITHM)),
  define("LOG(number, [base])", logarithm, [0, 10]),
  define("LOG10(number)", (number) => logarithm(number, 10)),
  define("FACT(number)", factorial),
  define("COMBIN(count, chosen)", (count, chosen) =>
    chosen < 0 || floor(count) < floor(chosen)
      ? outOfRange("COMBIN chooses between none and all of the things.")
      : choices(floor(count), floor(chosen)),
  ),
  define("PI()", () => Math.PI),
  define("SIN(radians)", Math.sin),
  define("COS(radians)", Math.cos),
  define("TAN(radians)", Math.tan),
  define("ASIN(number)", (number) => (Math.abs(number) > 1 ? NO_ANGLE : Math.asin(number))),
  define("ACOS(number)", (number) => (Math.abs(number) > 1 ? NO_ANGLE : Math.acos(number))),
  define("ATAN(number)", Math.atan),
  define("ATAN2(x, y)", (across, up) =>
    across === 0 && up === 0 ? DIVIDED_BY_ZERO : Math.atan2(up, across),
  ),
  define("TANH(number)", Math.tanh),
  define("RADIANS(degrees)", (angle) => (angle / 180) * Math.PI),
  define("DEGREES(radians)", (angle) => (angle / Math.PI) * 180),
];
