import type { Box } from "../../../../app/preview/scene/scene.ts";
import type { MapPoint } from "../../model/parts/city.ts";
import { distance } from "../../model/parts/draw-map.ts";

/** Convex and not closed. Its corners may run either way round. */
export type Polygon = readonly MapPoint[];

export function edgesOf(polygon: Polygon): [MapPoint, MapPoint][] {
  return polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length]!]);
}

export function along([x, y]: MapPoint, [directionX, directionY]: MapPoint): number {
  return x * directionX + y * directionY;
}

/** The direction from one point to another, of length 1. */
export function heading(from: MapPoint, to: MapPoint): MapPoint {
  const length = distance(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

export function between([fromX, fromY]: MapPoint, [toX, toY]: MapPoint, share: number): MapPoint {
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}

function signedSize(polygon: Polygon): number {
  let sum = 0;
  for (const [[fromX, fromY], [toX, toY]] of edgesOf(polygon)) sum += fromX * toY - toX * fromY;
  return sum / 2;
}

export function sizeOf(polygon: Polygon): number {
  return Math.abs(signedSize(polygon));
}

export function centroidOf(polygon: Polygon): MapPoint {
  let [sumX, sumY] = [0, 0];
  for (const [[fromX, fromY], [toX, toY]] of edgesOf(polygon)) {
    const weight = fromX * toY - toX * fromY;
    sumX += (fromX + toX) * weight;
    sumY += (fromY + toY) * weight;
  }
  const total = 6 * signedSize(polygon);
  return [sumX / total, sumY / total];
}

/** The part that lies at least `from` along `direction`. It may be empty. */
export function clip(polygon: Polygon, direction: MapPoint, from: number): Polygon {
  const kept: MapPoint[] = [];
  for (const [start, end] of edgesOf(polygon)) {
    const [startGap, endGap] = [along(start, direction) - from, along(end, direction) - from];
    if (startGap >= 0) kept.push(start);
    if (startGap * endGap < 0) kept.push(between(start, end, startGap / (startGap - endGap)));
  }
  return kept;
}

export function inset(polygon: Polygon, margin: number): Polygon {
  const turn = Math.sign(signedSize(polygon));
  return edgesOf(polygon).reduce((rest, [start, end]) => {
    const [runX, runY] = heading(start, end);
    const inward: MapPoint = [-runY * turn, runX * turn];
    return clip(rest, inward, along(start, inward) + margin);
  }, polygon);
}

export function contains(polygon: Polygon, [x, y]: MapPoint): boolean {
  const turn = Math.sign(signedSize(polygon));
  return edgesOf(polygon).every(
    ([[fromX, fromY], [toX, toY]]) =>
      ((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX)) * turn >= 0,
  );
}

export function boxAround(points: readonly MapPoint[], margin: number): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function overlap(first: Box, second: Box): boolean {
  const [across, down] = [second.x - first.x, second.y - first.y];
  return (
    across <= first.width &&
    -across <= second.width &&
    down <= first.height &&
    -down <= second.height
  );
}

export function pathOf(polygons: readonly Polygon[]): Path2D {
  const path = new Path2D();
  for (const polygon of polygons) {
    polygon.forEach(([x, y], index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    if (polygon.length > 2) path.closePath();
  }
  return path;
}
