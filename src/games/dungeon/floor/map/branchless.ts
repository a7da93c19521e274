/*
 * A branch that turns on a die cannot be predicted, and costs as much as dozens of sums. These
 * take whole numbers, and are constants so that V8 need not check them at each call.
 */

/** `condition ? value : 0`. */
export const when = (condition: boolean, value: number) => value & -Number(condition);

/** `Math.max(0, value)`. */
export const positivePart = (value: number) => value & ~(value >> 31);
