import { along, valueAlong } from "../../../core/analysis/charts/picture.ts";
import type { Geometry } from "./geometry.ts";
import type { Extent, Scale } from "./scale.ts";

/** Turns values into pixels and back. In a sideways plot x runs down the screen, and y across it. */
export interface Projection {
  readonly xOf: (value: number) => number;
  readonly yOf: (value: number) => number;
  readonly valueAtY: (pixel: number) => number;
  /** The pixels of each axis's least and greatest value. */
  readonly xEnds: Extent;
  readonly yEnds: Extent;
}

export function projectionOf(geometry: Geometry): Projection {
  const { across, upward, left, right, top, bottom, hasRows, isSideways } = geometry;
  const horizontal = ruler(across, [left, right]);
  const vertical = ruler(upward, hasRows ? [top, bottom] : [bottom, top]);
  const [x, y] = isSideways ? [vertical, horizontal] : [horizontal, vertical];
  return { xOf: x.pixelOf, yOf: y.pixelOf, valueAtY: y.valueOf, xEnds: x.ends, yEnds: y.ends };
}

function ruler({ log, domain }: Scale, ends: Extent) {
  const [start, end] = ends;
  const origin = along({ log }, domain[0]);
  const stretch = (end - start) / (along({ log }, domain[1]) - origin);
  return {
    ends,
    pixelOf: (value: number) => start + (along({ log }, value) - origin) * stretch,
    valueOf: (pixel: number) => valueAlong({ log }, origin + (pixel - start) / stretch),
  };
}

/** Turns a place on the screen into one along the plot's x and y, or back. */
export function turned({ isSideways }: Geometry, [first, second]: Extent): Extent {
  return isSideways ? [second, first] : [first, second];
}
