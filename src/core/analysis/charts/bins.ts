import { snapToWhole } from "../../formula/values/coerce.ts";
import { denoise } from "../../text/precision.ts";
import { differs } from "../statistics/estimates.ts";
import { type ChartPoint, extentOf } from "./picture.ts";

const [FEWEST_BINS, MOST_BINS] = [8, 40];

/** The least of 1, 2 or 5 times a power of ten that is no less than `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return denoise(power * ([1, 2, 5].find((factor) => factor * power >= rough * (1 - 1e-9)) ?? 10));
}

export function areWhole(values: Float64Array): boolean {
  return !values.some((value) => value % 1);
}

/** A round width that suits the values. Whole numbers get whole bins, or some would stay empty. */
export function binWidthFor(
  values: Float64Array,
  bins = Math.min(MOST_BINS, Math.max(FEWEST_BINS, 2 * Math.sqrt(values.length))),
): number {
  const [least, greatest] = extentOf(values);
  if (!differs(least, greatest)) return 1;
  const width = roundStep((greatest - least) / bins);
  return areWhole(values) ? Math.max(1, width) : width;
}

/**
 * A point for each bin that has values, at its start, which is included. Bins stand at multiples of
 * their width, so that two samples line up. `rows` gives the row of each value.
 */
export function binned(values: Float64Array, width: number, rows?: Int32Array): ChartPoint[] {
  const bins = new Map<number, number[]>();
  values.forEach((value, index) => {
    if (Number.isNaN(value)) return;
    const bin = Math.floor(snapToWhole(value / width));
    const members = bins.get(bin) ?? [];
    if (members.push(rows?.[index] ?? index) === 1) bins.set(bin, members);
  });
  return [...bins]
    .sort(([first], [second]) => first - second)
    .map(([bin, members]) => ({
      x: denoise(bin * width),
      y: members.length,
      rows: Int32Array.from(members),
    }));
}
