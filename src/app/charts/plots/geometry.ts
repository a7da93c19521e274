import type { Axis, Picture } from "../../../core/analysis/index.ts";
import { formatIn } from "../../../core/text/index.ts";
import type { Size } from "../../ui/hooks/use-size.ts";
import type { Extents } from "./extents.ts";
import { LINE_HEIGHT, shortened, widestOf } from "./text-width.ts";
import { nameScale, numberScale } from "./scale.ts";

const [TICK_GAP_X, TICK_GAP_Y] = [46, 24];
/** Pixels: the least height of a named row and of a bar in it, and the most of all rows together. */
const [ROW, BAR, TALLEST] = [12, 5, 900];
/** The share of a plot's width that the names of its rows may take. */
const NAMES_SHARE = 0.45;
/** Degrees by which names that don't fit side by side are tilted, and the pixels that one may take. */
export const SLANT = 35;
const LONGEST_SLANTED = 110;

/** Where everything in a plot goes. Plain data, so that the axes can be memoised on its JSON. */
export type Geometry = ReturnType<typeof geometryOf>;

export function titleOf({ label, unit, log }: Axis): string {
  const notes = [!formatIn(unit) && unit !== label && unit, log && "log"].filter(Boolean);
  return notes.length > 0 ? `${label} (${notes.join(", ")})` : label;
}

function liesSideways({ kind, x: { categories, isOrdered } }: Picture, width: number): boolean {
  if (kind !== "bar" || !categories || isOrdered) return false;
  const usualMargins = 60;
  return (widestOf(categories) + 4) * categories.length > width - usualMargins;
}

/** Whether it has names that a narrow plot would have to cut. */
export function hasLongNames({ kind, x }: Picture, series: readonly string[]): boolean {
  const widest = widestOf([...(x.categories ?? []), ...(kind === "heatmap" ? series : [])]);
  return widest > LONGEST_SLANTED;
}

/** The pixels that a plot needs to name each of its rows. `series` are a heat map's rows. */
export function heightNeeded(picture: Picture, series: readonly string[], width: number): number {
  if (picture.kind === "heatmap") return Math.min(TALLEST, series.length * ROW + 4 * LINE_HEIGHT);
  if (!liesSideways(picture, width)) return 0;
  const row = Math.max(ROW, series.length * BAR);
  return Math.min(TALLEST, (picture.x.categories?.length ?? 0) * row + 3 * LINE_HEIGHT);
}

export function geometryOf(
  picture: Picture,
  extents: Extents,
  series: readonly string[],
  { width, height }: Size,
) {
  const isSideways = liesSideways(picture, width);
  const rows = isSideways ? picture.x.categories : picture.kind === "heatmap" ? series : undefined;
  const valueScale = (room: number) =>
    numberScale(picture.y, extents.y, { room, isTight: false, isWhole: extents.isWholeY });

  const tall = Math.max(20, height - 3 * LINE_HEIGHT);
  const vertical = rows
    ? nameScale(rows, (rows.length * (ROW - 1)) / tall, () => width * NAMES_SHARE)
    : valueScale(Math.min(10, tall / TICK_GAP_Y));
  const rowsTitle = isSideways ? "" : (picture.seriesLabel ?? "");
  const verticalTitle = shortened(rows ? rowsTitle : titleOf(picture.y), height);
  // Room for three digits and a sign at least, so that most edits leave the plot where it is.
  const left =
    widestOf(rows ? vertical.labels : [...vertical.labels, "000%"]) + (verticalTitle ? 24 : 9);
  const wide = Math.max(20, width - left - 10);
  const { horizontal, isSlanted } = isSideways
    ? { horizontal: valueScale(Math.min(10, wide / TICK_GAP_X)), isSlanted: false }
    : horizontalScale(picture, extents, left, wide);

  const hasNames = !isSideways && picture.x.categories !== undefined;
  const overhang = hasNames ? 0 : widestOf(horizontal.labels.slice(-1)) / 2 + 2;
  const right = width - Math.ceil(Math.max(picture.kind === "heatmap" ? 2 : 10, overhang));
  const slantedDepth = widestOf(horizontal.labels) * Math.sin((SLANT * Math.PI) / 180) + 12;
  const labelsDepth = Math.ceil(isSlanted ? slantedDepth : LINE_HEIGHT + 4);
  return {
    width,
    height,
    left,
    right,
    top: 9,
    bottom: Math.max(20, height - labelsDepth - LINE_HEIGHT),
    horizontal,
    vertical,
    horizontalTitle: shortened(titleOf(isSideways ? picture.y : picture.x), width - 8),
    verticalTitle,
    isSlanted,
    /** Whether names run down its left side, as in a heat map. */
    hasRows: rows !== undefined,
    /** Whether its bars lie on their side, so that their names can be read. */
    isSideways,
  };
}

function horizontalScale({ kind, x: axis }: Picture, extents: Extents, left: number, wide: number) {
  const { categories, shortNames, isOrdered } = axis;
  if (!categories) {
    const room = Math.min(14, wide / TICK_GAP_X + 1);
    const fitting = { room, isTight: kind !== "scatter", isWhole: extents.isWholeX };
    return { horizontal: numberScale(axis, extents.x, fitting), isSlanted: false };
  }
  const slot = wide / Math.max(1, categories.length);
  const names = shortNames && widestOf(categories) + 2 > slot ? shortNames : categories;
  const needed = widestOf(names) + (isOrdered ? 6 : 2);
  if (needed <= slot || isOrdered)
    return { horizontal: nameScale(names, needed / slot, () => wide), isSlanted: false };
  // A tilted name reaches back from its tick, and must stop at the edge of the plot.
  const roomAt = (position: number) => Math.min(LONGEST_SLANTED, left + slot * (position + 0.5));
  return { horizontal: nameScale(names, (1.3 * LINE_HEIGHT) / slot, roomAt), isSlanted: true };
}
