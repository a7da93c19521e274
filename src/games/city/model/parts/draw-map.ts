import { Delaunay } from "d3-delaunay";
import type { Dice } from "../../../../core/random/index.ts";
import type { MapRules } from "../rules/rules.ts";
import type { District, MapPoint } from "./city.ts";

/** Map units between the middles of neighbouring areas. Corners are whole numbers of them. */
export const AREA_SPACING = 1000;
const ROW_HEIGHT = 0.866;
/** How far a site strays at full irregularity, in spacings. At a half, two could meet. */
const MAX_STRAY = 0.42;
/** The city is the union of this many overlapping discs. */
const LOBES = 3;
/** Along each axis, in radii. Below √½, so that every disc holds the middle of the city. */
const MAX_LOBE_OFFSET = 0.65;

/** A Voronoi cell of the countryside that may become an area. */
interface Cell {
  readonly polygon: readonly MapPoint[];
  readonly neighbours: readonly number[];
}

/**
 * Cuts the land into cells, settles those nearest the city's centre, and numbers them from the
 * outskirts across. d3-delaunay is exact here: it turns to trigonometry only for points in a line,
 * and to powers only to find a point or clip a cell, and no settled cell touches the bounds.
 */
export function drawMap(count: number, rules: MapRules, dice: Dice): District[] {
  const radius = Math.sqrt((count * ROW_HEIGHT) / Math.PI) * AREA_SPACING;
  const extent = radius * (1 + rules.sprawl) + 3 * AREA_SPACING;
  const sites = scatterSites(extent, rules.irregularity, dice.stream("sites"));
  const cellAt = voronoiCells(sites, extent);

  const remoteness = shapeCity(sites, rules.sprawl, dice.stream("lobes"));
  const centre = lowestScoring(sites.keys(), (cell) => distance(sites[cell]!, [0, 0]));
  const settled = new Set(spread(centre, count, cellAt, (cell) => remoteness[cell]!));

  const outskirts = lowestScoring(settled, (cell) => -distance(sites[cell]!, sites[centre]!));
  const order = spread(outskirts, count, cellAt, (cell) =>
    settled.has(cell) ? distance(sites[cell]!, sites[outskirts]!) : Infinity,
  );
  const numbers = new Map(order.map((cell, index) => [cell, index + 1]));
  const frame = framing(order.flatMap((cell) => cellAt(cell).polygon));
  return order.map(cellAt).map(({ polygon, neighbours }, index) => ({
    number: index + 1,
    polygon: polygon.map(frame),
    neighbours: neighbours
      .flatMap((cell) => numbers.get(cell) ?? [])
      .sort((first, second) => first - second),
  }));
}

/**
 * For each site, how far the lobes must swell to take it in. They swell about the middle, which all
 * of them hold, so the city has bays but no holes.
 */
function shapeCity(sites: readonly MapPoint[], sprawl: number, dice: Dice): number[] {
  const offset = () => (2 * dice.fraction() - 1) * MAX_LOBE_OFFSET * sprawl;
  const lobes = Array.from({ length: LOBES }, (): MapPoint => [offset(), offset()]);
  const swell = ([x, y]: MapPoint, [lobeX, lobeY]: MapPoint) => {
    const along = x * lobeX + y * lobeY;
    const slack = 1 - lobeX * lobeX - lobeY * lobeY;
    return (Math.sqrt(along * along + slack * (x * x + y * y)) - along) / slack;
  };
  return sites.map((site) => Math.min(...lobes.map((lobe) => swell(site, lobe))));
}

/** Moves the corners to start at the origin, and lays a tall city on its side to suit a screen. */
function framing(corners: readonly MapPoint[]): (corner: MapPoint) => MapPoint {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const isTall = Math.max(...ys) - top > Math.max(...xs) - left;
  return ([x, y]) => (isTall ? [y - top, x - left] : [x - left, y - top]);
}

/** A shaken honeycomb that covers a disc. */
function scatterSites(extent: number, irregularity: number, dice: Dice): MapPoint[] {
  const stray = () => (2 * dice.fraction() - 1) * MAX_STRAY * irregularity;
  const steps = Math.ceil(extent / AREA_SPACING / ROW_HEIGHT);
  const sites: MapPoint[] = [];
  for (let row = -steps; row <= steps; row++) {
    for (let column = -steps; column <= steps; column++) {
      const site: MapPoint = [
        Math.round((column + (row & 1) / 2 + stray()) * AREA_SPACING),
        Math.round((row * ROW_HEIGHT + stray()) * AREA_SPACING),
      ];
      if (distance(site, [0, 0]) <= extent) sites.push(site);
    }
  }
  return sites;
}

/** Gives a site's cell. Neighbours share a border that survives rounding, not just a corner. */
function voronoiCells(sites: readonly MapPoint[], extent: number): (cell: number) => Cell {
  const delaunay = new Delaunay(Float64Array.from(sites.flat()));
  const voronoi = delaunay.voronoi([-2 * extent, -2 * extent, 2 * extent, 2 * extent]);
  const isSame = (first: MapPoint, second: MapPoint) =>
    first[0] === second[0] && first[1] === second[1];
  const polygons: MapPoint[][] = [];
  const polygonOf = (cell: number) =>
    (polygons[cell] ??= voronoi
      .cellPolygon(cell)
      .map(([x, y]): MapPoint => [Math.round(x), Math.round(y)])
      .filter((corner, index, ring) => index > 0 && !isSame(corner, ring[index - 1]!)));
  const cells: Cell[] = [];
  return (cell) => {
    const polygon = polygonOf(cell);
    const borders = (other: number) =>
      polygonOf(other).filter((corner) => polygon.some((own) => isSame(own, corner))).length > 1;
    return (cells[cell] ??= {
      polygon,
      neighbours: [...delaunay.neighbors(cell)].filter(borders),
    });
  };
}

/** Takes `count` connected cells from `start` on, always the bordering one of lowest score. */
function spread(
  start: number,
  count: number,
  cellAt: (cell: number) => Cell,
  score: (cell: number) => number,
): number[] {
  const taken = new Set<number>();
  const frontier = new Set([start]);
  while (taken.size < count) {
    const next = lowestScoring(frontier, score);
    frontier.delete(next);
    taken.add(next);
    for (const cell of cellAt(next).neighbours) if (!taken.has(cell)) frontier.add(cell);
  }
  return [...taken];
}

function lowestScoring(cells: Iterable<number>, score: (cell: number) => number): number {
  let chosen = -1;
  let lowest = Infinity;
  for (const cell of cells) {
    const value = score(cell);
    if (value < lowest) [chosen, lowest] = [cell, value];
  }
  return chosen;
}

export function distance([fromX, fromY]: MapPoint, [toX, toY]: MapPoint): number {
  return Math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
}
