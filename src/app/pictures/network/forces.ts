import { maxIndex, mean } from "d3-array";
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { NetworkPicture } from "../../../core/model/index.ts";
import type { Point } from "../../preview/scene/scene.ts";

/** Ticks times nodes. A big network gets few ticks, and leans on its first placing. */
const EFFORT = 12_000;
const [FEWEST_TICKS, MOST_TICKS] = [6, 160];
/** Turning by it again and again spreads points evenly round a circle. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

function neighboursIn({ nodes, links }: NetworkPicture): number[][] {
  const neighbours = nodes.map((): number[] => []);
  for (const { from, to } of links) {
    neighbours[from]!.push(to);
    neighbours[to]!.push(from);
  }
  return neighbours;
}

/** The number of links from a node to each that it can reach, nearest first. */
function hopsFrom(first: number, neighbours: readonly number[][]): Map<number, number> {
  const hops = new Map([[first, 0]]);
  for (const [node, count] of hops)
    for (const next of neighbours[node]!) if (!hops.has(next)) hops.set(next, count + 1);
  return hops;
}

/** FastMap: projects a connected part onto the line between two far nodes, and then onto another. */
function projected(part: readonly number[], neighbours: readonly number[][]): Point[] {
  const axes: number[][] = [];
  /** Squared distances from a node, less what the axes so far account for. */
  const leftFrom = (pivot: number) => {
    const hops = hopsFrom(part[pivot]!, neighbours);
    return part.map((node, at) =>
      axes.reduce((left, axis) => left - (axis[at]! - axis[pivot]!) ** 2, hops.get(node)! ** 2),
    );
  };
  while (axes.length < 2) {
    const fromOne = leftFrom(maxIndex(leftFrom(0)));
    const other = maxIndex(fromOne);
    const [fromOther, span] = [leftFrom(other), Math.sqrt(Math.max(1, fromOne[other]!))];
    axes.push(part.map((_, at) => (fromOne[at]! - fromOther[at]!) / (2 * span)));
  }
  return part.map((_, at) => ({ x: axes[0]![at]!, y: axes[1]![at]! }));
}

/** A first place for each node, in lengths of a link. Parts that are not linked stand in a spiral. */
function firstPlaces(neighbours: readonly number[][]): Point[] {
  const parts: number[][] = [];
  const seen = new Set<number>();
  for (const first of neighbours.keys()) {
    if (seen.has(first)) continue;
    parts.push([...hopsFrom(first, neighbours).keys()]);
    for (const node of parts.at(-1)!) seen.add(node);
  }
  const places: Point[] = [];
  let area = 0;
  parts.sort((first, second) => second.length - first.length);
  for (const [index, part] of parts.entries()) {
    const away = index === 0 ? 0 : 0.7 * (Math.sqrt(area) + Math.sqrt(part.length));
    const centre = around({ x: 0, y: 0 }, away, index);
    area += part.length;
    const points = projected(part, neighbours);
    // Hops shrink distances in a dense part, which would leave its nodes on top of one another.
    const radius = Math.sqrt(mean(points, ({ x, y }) => x * x + y * y)!);
    const scale = Math.max(1, (0.4 * Math.sqrt(part.length)) / (radius || 1));
    points.forEach(({ x, y }, at) => {
      places[part[at]!] = around({ x: centre.x + x * scale, y: centre.y + y * scale }, 0.2, at);
    });
  }
  return places;
}

function around({ x, y }: Point, distance: number, turns: number): Point {
  const angle = turns * GOLDEN_ANGLE;
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}

/** Lays out any network with springs `length` long. Nodes that have a place in `kept` stay there. */
export function forceLayout(
  network: NetworkPicture,
  length: number,
  kept: readonly (Point | undefined)[] = [],
): Point[] {
  const fixed = kept.filter((point) => point !== undefined);
  if (fixed.length === network.nodes.length) return fixed;
  const neighbours = neighboursIn(network);
  const bodies = firstPlaces(neighbours).map((first, node) => {
    const own = kept[node];
    const beside = neighbours[node]!.map((other) => kept[other]).find(Boolean);
    const usual = { x: first.x * length, y: first.y * length };
    return { ...(own ?? (beside ? around(beside, length, node) : usual)), fx: own?.x, fy: own?.y };
  });
  const ticks = Math.max(FEWEST_TICKS, Math.min(MOST_TICKS, Math.floor(EFFORT / bodies.length)));
  const springs = network.links.map(({ from, to }) => ({ source: from, target: to }));
  forceSimulation(bodies)
    .stop()
    .alpha(0.6)
    .alphaDecay(1 - 0.02 ** (1 / ticks))
    .force("links", forceLink(springs).distance(length * 0.8))
    .force(
      "apart",
      forceManyBody()
        .strength(-3 * length)
        .distanceMax(5 * length),
    )
    .force("room", forceCollide(length * 0.36))
    .force("x", forceX().strength(0.015))
    .force("y", forceY().strength(0.015))
    .tick(ticks);
  return bodies.map(({ x, y }) => ({ x, y }));
}
