import type { Point } from "../../core/models/city/city.ts";

/** Convex and not closed. Its corners may run either way round. */
export type Polygon = readonly Point[];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function edgesOf(polygon: Polygon): [Point, Point][] {
  return polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length]!]);
}

export function along([x, y]: Point, [directionX, directionY]: Point): number {
  return x * directionX + y * directionY;
}

/** The direction from one point to another, of length 1. */
export function heading([fromX, fromY]: Point, [toX, toY]: Point): Point {
  const length = Math.hypot(toX - fromX, toY - fromY);
  return [(toX - fromX) / length, (toY - fromY) / length];
}

export function between([fromX, fromY]: Point, [toX, toY]: Point, share: number): Point {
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

export function centroidOf(polygon: Polygon): Point {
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
export function clip(polygon: Polygon, direction: Point, from: number): Polygon {
  const kept: Point[] = [];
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
    const inward: Point = [-runY * turn, runX * turn];
    return clip(rest, inward, along(start, inward) + margin);
  }, polygon);
}

export function contains(polygon: Polygon, [x, y]: Point): boolean {
  const turn = Math.sign(signedSize(polygon));
  return edgesOf(polygon).every(
    ([[fromX, fromY], [toX, toY]]) =>
      ((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX)) * turn >= 0,
  );
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}
