import {
  along,
  type Axis,
  extentOf,
  type Picture,
  valueAlong,
} from "../../../core/analysis/charts/picture.ts";
import type { Size } from "../../ui/use-size.ts";
import { type Extent, nameScale, numberScale, type Scale } from "./scale.ts";

/** Pixels for a letter and for a line of the small type on a plot. Measuring would force a layout. */
export const [LETTER, LINE] = [5.9, 14];
const [TICK_GAP_X, TICK_GAP_Y] = [46, 24];
const LONGEST_NAME = 16;

/** Where everything in a plot goes. Plain data, so that an equal one can be told at once. */
export interface Geometry extends Size {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly x: Scale;
  readonly y: Scale;
  readonly xTitle: string;
  readonly yTitle: string;
  readonly isSlanted: boolean;
  readonly isHeatMap: boolean;
}

export interface Extents {
  readonly x: Extent;
  readonly y: Extent;
  readonly isWholeX: boolean;
  readonly isWholeY: boolean;
}

export function titleOf({ label, unit, log }: Axis): string {
  const notes = [unit !== "%" && unit !== label && unit, log && "log"].filter(Boolean);
  return notes.length > 0 ? `${label} (${notes.join(", ")})` : label;
}

/** What the axes must hold: every panel's points, ghosts, spreads and bands. */
export function extentsOf(picture: Picture): Extents {
  const { kind, x, y, panels, binWidth = 0 } = picture;
  const shift = picture.countsWholes ? 0.5 : 0;
  const points = panels.flatMap(({ series }) =>
    series.flatMap((line) => line.points.concat(line.saved ?? [])),
  );
  const steps = panels.flatMap(({ bands = [] }) => bands.flatMap((band) => band.steps));
  const xs = points
    .flatMap((point) => [point.x - shift, point.x + binWidth - shift])
    .concat(x.min ?? [], x.max ?? []);
  const ys = [
    y.min ?? NaN,
    y.max ?? NaN,
    ...points.flatMap((point) => [point.y, point.low ?? NaN, point.high ?? NaN]),
    ...(kind === "heatmap" ? [] : steps.flatMap((step) => beyond(step, y))),
  ];
  const [least, greatest] = extentOf(y.log ? ys.filter((value) => value > 0) : ys);
  const standsOnZero = kind === "bar" || kind === "histogram" || least < greatest / 3;
  const floor = y.log ? (kind === "bar" || kind === "histogram" ? least / 2 : least) : 0;
  return {
    x: extentOf(x.log ? xs.filter((value) => value > 0) : xs),
    y:
      standsOnZero && kind !== "heatmap"
        ? [Math.min(floor, least), Math.max(floor, greatest)]
        : [least, greatest],
    isWholeX: xs.every((value) => Number.isInteger(value + shift)) && x.unit !== "%",
    isWholeY: !ys.some((value) => value % 1) && y.unit !== "%",
  };
}

/** A band's ends with a margin, so that it does not fill the plot. It crosses neither 0 nor 100%. */
function beyond({ min, max }: { min: number; max: number }, { unit, log }: Axis): number[] {
  const margin = Number.isFinite(max - min) && !log ? (max - min) / 20 : 0;
  const [floor, ceiling] = [min >= 0 ? 0 : -Infinity, unit === "%" && max <= 1 ? 1 : Infinity];
  return [Math.max(floor, min - margin), Math.min(ceiling, max + margin)];
}

const widthOf = (labels: readonly string[]) =>
  LETTER * labels.reduce((longest, { length }) => Math.max(longest, length), 0);

/** `rows` are a heat map's. */
export function geometryOf(
  picture: Picture,
  extents: Extents,
  rows: readonly string[],
  { width, height }: Size,
): Geometry {
  const { kind, x: xAxis, y: yAxis } = picture;
  const isHeatMap = kind === "heatmap";
  const upward = (length: number) =>
    isHeatMap
      ? nameScale(rows, (rows.length * 11) / length, LONGEST_NAME)
      : numberScale(yAxis, extents.y, {
          room: Math.min(10, length / TICK_GAP_Y),
          isTight: false,
          isWhole: extents.isWholeY,
        });
  const y = upward(Math.max(20, height - 3 * LINE));
  // Room for four letters at least, so that most edits leave the plot where it is.
  const left = Math.ceil(Math.max(4 * LETTER, widthOf(y.labels))) + (isHeatMap ? 10 : 27);
  const { x, isSlanted } = acrossScale(picture, extents, Math.max(20, width - left - 10));
  const overhang = xAxis.categories ? 0 : Math.ceil(widthOf(x.labels.slice(-1)) / 2) + 2;
  const right = width - Math.max(isHeatMap ? 2 : 10, overhang);
  const below = isSlanted ? Math.ceil(widthOf(x.labels) * 0.58) + 12 : LINE + 4;
  return {
    width,
    height,
    left,
    right,
    top: 7,
    bottom: Math.max(20, height - below - LINE),
    x,
    y,
    xTitle: titleOf(xAxis),
    yTitle: isHeatMap ? "" : titleOf(yAxis),
    isSlanted,
    isHeatMap,
  };
}

function acrossScale({ kind, x: axis }: Picture, extents: Extents, length: number) {
  const { categories, shortNames, isOrdered } = axis;
  if (!categories) {
    const room = Math.min(14, length / TICK_GAP_X + 1);
    const fitting = { room, isTight: kind !== "scatter", isWhole: extents.isWholeX };
    return { x: numberScale(axis, extents.x, fitting), isSlanted: false };
  }
  const slot = length / Math.max(1, categories.length);
  const names = shortNames && widthOf(categories) + 2 > slot ? shortNames : categories;
  const needed = Math.min(widthOf(names), LONGEST_NAME * LETTER) + (isOrdered ? 6 : 2);
  const isSlanted = needed > slot && !isOrdered;
  return { x: nameScale(names, (isSlanted ? LINE : needed) / slot, LONGEST_NAME), isSlanted };
}

/** Turns values into pixels and back. */
export interface Projection {
  readonly xOf: (value: number) => number;
  readonly yOf: (value: number) => number;
  readonly valueAtY: (pixel: number) => number;
}

export function projectionOf({ x, y, left, right, top, bottom, isHeatMap }: Geometry): Projection {
  function ruler({ log, domain }: Scale, start: number, end: number) {
    const axis = { label: "", log };
    const origin = along(axis, domain[0]);
    const stretch = (end - start) / (along(axis, domain[1]) - origin);
    return {
      pixelOf: (value: number) => start + (along(axis, value) - origin) * stretch,
      valueOf: (pixel: number) => valueAlong(axis, origin + (pixel - start) / stretch),
    };
  }
  const upward = isHeatMap ? ruler(y, top, bottom) : ruler(y, bottom, top);
  return { xOf: ruler(x, left, right).pixelOf, yOf: upward.pixelOf, valueAtY: upward.valueOf };
}
