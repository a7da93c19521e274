import { denoise, DIVIDED_BY_ZERO, snapToWhole } from "../coerce.ts";
import { type Arithmetic, type Definition, numeric, outOfRange } from "./definition.ts";

const POWERS_OF_TEN = Float64Array.from({ length: 309 }, (_, digits) => Number(`1e${digits}`));

/** Rounds the size of a number at some decimal place, and keeps its sign. */
function atDigits(toWhole: (size: number) => number): (number: number, digits: number) => number {
  return (number, digits) => {
    const scale = POWERS_OF_TEN[Math.min(308, Math.trunc(Math.abs(digits)))]!;
    const size = digits < 0 ? Math.abs(number) / scale : Math.abs(number) * scale;
    if (size > Number.MAX_SAFE_INTEGER) return number;
    const whole = Math.sign(number) * toWhole(size);
    return digits < 0 ? whole * scale : whole / scale;
  };
}

export const floor = (number: number) => Math.floor(snapToWhole(number));
const ceiling = (number: number) => Math.ceil(snapToWhole(number));
const nearest = (size: number) => (Number.isInteger(size) ? size : floor(size + 0.5));

export const round = atDigits(nearest);
export const roundDown = atDigits(floor);

function toMultiple(toWhole: (steps: number) => number, ifNoStep: ReturnType<Arithmetic>) {
  return numeric(
    (number, step) => {
      if (number === 0) return 0;
      if (step === 0) return ifNoStep;
      if (number > 0 && step < 0) return outOfRange("a positive number needs a positive step.");
      return denoise(toWhole(number / step) * step);
    },
    [0, 1],
  );
}

export const ROUNDING: readonly Definition[] = [
  {
    signature: "ROUND(number, [digits])",
    summary: "Rounds to the nearest; halves go away from zero. Negative digits round to tens.",
    example: "ROUND(2.345, 2)",
    ...numeric(round),
  },
  {
    signature: "ROUNDUP(number, [digits])",
    summary: "Rounds away from zero.",
    example: "ROUNDUP(100 * 1.1 / 10, 0)",
    ...numeric(atDigits(ceiling)),
  },
  {
    signature: "ROUNDDOWN(number, [digits])",
    aliases: ["TRUNC"],
    summary: "Rounds toward zero.",
    example: "ROUNDDOWN(-2.7)",
    ...numeric(roundDown),
  },
  {
    signature: "INT(number)",
    summary: "The whole number at or below.",
    example: "INT(-2.7)",
    ...numeric(floor),
  },
  {
    signature: "CEILING(number, [step])",
    summary: "Rounds up to a multiple of the step, which is 1 unless given.",
    example: "CEILING(42, 5)",
    ...toMultiple(ceiling, 0),
  },
  {
    signature: "FLOOR(number, [step])",
    summary: "Rounds down to a multiple of the step, which is 1 unless given.",
    example: "FLOOR(42, 5)",
    ...toMultiple(floor, DIVIDED_BY_ZERO),
  },
  {
    signature: "MROUND(number, step)",
    summary: "Rounds to the nearest multiple of the step.",
    example: "MROUND(1240, 50)",
    ...numeric((number, step) => {
      if (number * step < 0) return outOfRange("MROUND needs a number and a step of one sign.");
      return step === 0 ? 0 : denoise(nearest(number / step) * step);
    }),
  },
  {
    signature: "EVEN(number)",
    summary: "Rounds away from zero to an even number.",
    example: "EVEN(4.2)",
    ...numeric((number) => Math.sign(number) * 2 * ceiling(Math.abs(number) / 2)),
  },
  {
    signature: "ODD(number)",
    summary: "Rounds away from zero to an odd number.",
    example: "ODD(3.2)",
    ...numeric((number) => (number < 0 ? -1 : 1) * (2 * ceiling((Math.abs(number) + 1) / 2) - 1)),
  },
];
