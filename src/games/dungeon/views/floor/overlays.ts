import { measureDistances } from "../../floor/distances.ts";
import { type Floor, pointOf, ROCK, type Tile } from "../../floor/floor.ts";
import { forEachInSight, lightLevels } from "../../floor/sight.ts";
import { getOrMake } from "../../../../core/table/maps.ts";
import { rampAt } from "../../../../app/preview/ramp.ts";
import { navigate, useParameter } from "../../../../app/state/address.ts";
import { type Brush, type Colour, imageOfTiles } from "./brush.ts";
import { masonryOf, traceTiles } from "./masonry.ts";

export const OVERLAYS = [
  { name: "quadrants", label: "Quadrants", note: "The four parts that rooms are drawn in" },
  { name: "path", label: "Path", note: "The shortest walk from the entrance to the exit" },
  { name: "distance", label: "Distance", note: "Steps from the entrance" },
  { name: "light", label: "Light", note: "Darkens what no light reaches" },
  { name: "sight", label: "Sight", note: "What is in line of sight of the tile under the pointer" },
  { name: "threat", label: "Threat", note: "Enemies in line of sight, weighted by their strength" },
] as const;

export type Overlay = (typeof OVERLAYS)[number]["name"];

/** Both colour the ground, so only one can be on. */
const HEATS: readonly string[] = ["distance", "threat"];

/** The overlays that the address names, and a way to switch one. */
export function useOverlays(): [readonly Overlay[], (name: Overlay) => void] {
  const named = (useParameter("overlays") ?? "path").split("-");
  const shown = OVERLAYS.map(({ name }) => name).filter((name) => named.includes(name));
  const toggle = (name: Overlay) => {
    const others = shown.filter(
      (other) => other !== name && !(HEATS.includes(name) && HEATS.includes(other)),
    );
    const next = shown.includes(name) ? others : [...others, name];
    navigate({ overlays: next.join("-") || "none" }, { replace: true });
  };
  return [shown, toggle];
}

/** Runs from light to dark as well as through its hues, so it reads without colour vision. */
export const HEAT_RAMP: readonly Colour[] = [
  [253, 231, 110, 225],
  [245, 150, 70, 225],
  [205, 70, 105, 225],
  [110, 40, 140, 225],
];

/** A value for each tile. */
interface Heat {
  readonly values: ArrayLike<number>;
  readonly most: number;
  readonly isShown: (tile: Tile) => boolean;
}

function heatOf(values: ArrayLike<number>, isShown: Heat["isShown"]): Heat {
  let most = 0;
  for (let tile = 0; tile < values.length; tile++) {
    if (isShown(tile)) most = Math.max(most, values[tile]!);
  }
  return { values, most, isShown };
}

/** Works a thing out when it is first wanted, and once for each floor. */
function perFloor<Value>(compute: (floor: Floor) => Value): (floor: Floor) => Value {
  const known = new WeakMap<Floor, Value>();
  return (floor) => getOrMake(known, floor, () => compute(floor));
}

export const lightOf = perFloor(lightLevels);

export const distanceOf = perFloor((floor) =>
  heatOf(measureDistances(floor, [floor.entrance]), (tile) => floor.tiles[tile] !== ROCK),
);

export const threatOf = perFloor((floor) => {
  const threat = new Float64Array(floor.tiles.length);
  for (const { tile: from, count, strength } of floor.tokens) {
    forEachInSight(floor, from, Infinity, (tile) => (threat[tile]! += count * strength));
  }
  return heatOf(threat, (tile) => threat[tile]! > 0);
});

function shownHeat(floor: Floor, shown: readonly Overlay[]): Heat | undefined {
  if (shown.includes("distance")) return distanceOf(floor);
  return shown.includes("threat") ? threatOf(floor) : undefined;
}

/** The value at the top of the ramp. Floors that are compared share it, so that colours compare too. */
export function heatScale(floors: readonly Floor[], shown: readonly Overlay[]): number {
  return Math.max(...floors.map((floor) => shownHeat(floor, shown)?.most ?? 0));
}

export function paintOverlays(
  brush: Brush,
  floor: Floor,
  shown: readonly Overlay[],
  hovered: Tile | undefined,
  scale = heatScale([floor], shown),
): void {
  const { ground } = masonryOf(floor);
  const darken = (isClear: (tile: Tile) => boolean) => {
    const hidden = traceTiles(floor, (tile) => floor.tiles[tile] !== ROCK && !isClear(tile));
    brush.fill(hidden, "#0a0d1c", 0.62);
  };
  const heat = shownHeat(floor, shown);
  if (heat) {
    const colourOf = (tile: Tile) =>
      heat.isShown(tile) ? rampAt(HEAT_RAMP, heat.values[tile]! / scale) : undefined;
    brush.wash(imageOfTiles(floor, colourOf), ground, false);
  }
  if (shown.includes("light")) darken((tile) => lightOf(floor)[tile]! > 0);
  if (shown.includes("sight") && hovered !== undefined && floor.tiles[hovered] !== ROCK) {
    const seen = new Set<Tile>();
    forEachInSight(floor, hovered, Infinity, (tile) => seen.add(tile));
    darken((tile) => seen.has(tile));
  }
  if (shown.includes("quadrants")) paintQuadrants(brush);
  if (shown.includes("path")) paintPath(brush, floor.criticalPath);
}

export function paintQuadrants(brush: Brush): void {
  const { width, height } = brush.map;
  const lines = new Path2D(`M${width / 2} 0V${height}M0 ${height / 2}H${width}`);
  lines.rect(0, 0, width, height);
  const pixel = 1 / brush.zoom;
  brush.stroke(lines, brush.palette.guide, pixel, [5 * pixel, 4 * pixel]);
  for (const quadrant of [0, 1, 2, 3]) {
    const x = width / 2 + (quadrant & 1 ? 10 : -10) * pixel;
    const y = height / 2 + (quadrant & 2 ? 11 : -10) * pixel;
    brush.label(String(quadrant), x, y, brush.palette.guide, 12);
  }
}

export function paintPath(brush: Brush, path: readonly Tile[]): void {
  const line = new Path2D();
  for (const tile of path) {
    const [x, y] = pointOf(brush.map, tile);
    line.lineTo(x + 0.5, y + 0.5);
  }
  const width = brush.atLeast(0.16, 1.5);
  brush.stroke(line, brush.palette.path, width, [2.5 * width, 1.5 * width]);
}
