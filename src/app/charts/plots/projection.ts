import { scaleLinear, scaleLog } from "d3-scale";
import type { Geometry } from "./geometry.ts";
import type { Extent, Scale } from "./scale.ts";

/** Turns values into pixels and back. In a sideways plot x runs down the screen, and y across it. */
export function projectionOf(geometry: Geometry) {
  const { left, right, top, bottom, hasRows, isSideways } = geometry;
  const horizontal = pixelScale(geometry.horizontal, [left, right]);
  const vertical = pixelScale(geometry.vertical, hasRows ? [top, bottom] : [bottom, top]);
  const [x, y] = isSideways ? [vertical, horizontal] : [horizontal, vertical];
  const valueAtY = (pixel: number) => y.invert(pixel);
  return { xOf: x, yOf: y, clampedX: clamped(x), clampedY: clamped(y), valueAtY };
}

/** Gives NaN for a value that the axis has no place for. */
function pixelScale({ log, domain }: Scale, pixels: Extent) {
  return (log ? scaleLog : scaleLinear)<number, number, number>(domain, pixels).unknown(NaN);
}

/** Stays within the plot. A value that the axis has no place for goes to its start. */
function clamped(scale: ReturnType<typeof pixelScale>) {
  return scale.copy().clamp(true).unknown(scale.range()[0]!);
}

/** Swaps the two coordinates in a sideways plot: from the screen's to the plot's x and y, or back. */
export function transposed({ isSideways }: Geometry, [first, second]: Extent): Extent {
  return isSideways ? [second, first] : [first, second];
}
