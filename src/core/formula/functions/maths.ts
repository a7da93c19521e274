import { DIVIDED_BY_ZERO, snapToWhole, TOO_LARGE } from "../coerce.ts";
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

function define(
  signature: string,
  summary: string,
  example: string,
  compute: Arithmetic,
  defaults?: readonly number[],
): Definition {
  return { signature, summary, example, ...numeric(compute, defaults) };
}

export const MATHS: readonly Definition[] = [
  define("ABS(number)", "The number without its sign.", "ABS(-4)", Math.abs),
  define("SIGN(number)", "-1, 0 or 1.", "SIGN(-4)", Math.sign),
  define("MOD(number, by)", "The remainder, with the sign of the divisor.", "MOD(7, 3)", remainder),
  define("QUOTIENT(number, by)", "The whole part of a division.", "QUOTIENT(7, 3)", (number, by) =>
    by === 0 ? DIVIDED_BY_ZERO : roundDown(number / by, 0),
  ),
  define("POWER(base, exponent)", "The same as base ^ exponent.", "POWER(1.1, 3)", power),
  define("SQRT(number)", "The square root.", "SQRT(81)", (number) =>
    number < 0 ? NO_ROOT : Math.sqrt(number),
  ),
  define("EXP(number)", "e to this power.", "EXP(1)", Math.exp),
  define("LN(number)", "The natural logarithm.", "LN(10)", (number) =>
    number > 0 ? Math.log(number) : NO_LOGARITHM,
  ),
  define(
    "LOG(number, [base])",
    "The logarithm, to base 10 unless another is given.",
    "LOG(8, 2)",
    logarithm,
    [0, 10],
  ),
  define("LOG10(number)", "The logarithm to base 10.", "LOG10(1000)", (number) =>
    logarithm(number, 10),
  ),
  define("FACT(number)", "The factorial.", "FACT(5)", factorial),
  define(
    "COMBIN(count, chosen)",
    "The ways to choose some of a number of things, in any order.",
    "COMBIN(5, 2)",
    (count, chosen) =>
      chosen < 0 || floor(count) < floor(chosen)
        ? outOfRange("COMBIN chooses between none and all of the things.")
        : choices(floor(count), floor(chosen)),
  ),
  define("PI()", "The number π.", "PI()", () => Math.PI),
  define("SIN(radians)", "The sine.", "SIN(PI() / 2)", Math.sin),
  define("COS(radians)", "The cosine.", "COS(0)", Math.cos),
  define("TAN(radians)", "The tangent.", "TAN(PI() / 4)", Math.tan),
  define("ASIN(number)", "The angle with this sine, in radians.", "ASIN(1)", (number) =>
    Math.abs(number) > 1 ? NO_ANGLE : Math.asin(number),
  ),
  define("ACOS(number)", "The angle with this cosine, in radians.", "ACOS(0)", (number) =>
    Math.abs(number) > 1 ? NO_ANGLE : Math.acos(number),
  ),
  define("ATAN(number)", "The angle with this tangent, in radians.", "ATAN(1)", Math.atan),
  define("ATAN2(x, y)", "The angle of a point, in radians.", "ATAN2(0, 1)", (across, up) =>
    across === 0 && up === 0 ? DIVIDED_BY_ZERO : Math.atan2(up, across),
  ),
  define("TANH(number)", "The hyperbolic tangent: a soft cap at 1.", "TANH(2)", Math.tanh),
  define(
    "RADIANS(degrees)",
    "Degrees as radians.",
    "RADIANS(180)",
    (angle) => (angle / 180) * Math.PI,
  ),
  define(
    "DEGREES(radians)",
    "Radians as degrees.",
    "DEGREES(PI())",
    (angle) => (angle / Math.PI) * 180,
  ),
];
