import type { Picture } from "../analysis/index.ts";
import { Hasher } from "../random/index.ts";
import { fingerprintOf, hashValues, type Vector } from "../table/index.ts";

/** Formulas may use powers and logarithms, whose last digits differ between browsers. */
const COMPUTED_PRECISION = 10;

export function tableFingerprint(columns: readonly { name: string; values: Vector }[]): string {
  return fingerprintOf(columns.map(({ name, values }) => [name, hashValues(values, rounded)]));
}

export function pictureFingerprint({ kind, x, panels }: Picture): string {
  const hasher = new Hasher().text(JSON.stringify([kind, x.categories]));
  for (const { title = "", series } of panels) {
    for (const { name, points } of series) {
      hasher.text(title).text(name);
      for (const point of points)
        hasher.text([point.x, point.y, point.low ?? 0, point.high ?? 0].map(rounded).join());
    }
  }
  return hasher.hex();
}

function rounded(number: number): string {
  return number.toPrecision(COMPUTED_PRECISION);
}
