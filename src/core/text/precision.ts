/** Rounds to so many significant figures. */
export function toFigures(number: number, figures: number): number {
  return Number(number.toPrecision(figures));
}

/** Drops floating-point noise: rounds to the 15 digits that Excel keeps. Integers are exact already. */
export function denoise(number: number): number {
  return Number.isInteger(number) ? number : toFigures(number, 15);
}
