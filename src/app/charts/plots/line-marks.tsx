import { Curve } from "recharts";
import type { ChartPoint } from "../../../core/analysis/charts/picture.ts";
import styles from "./plot.module.css";
import { clampedY, colourOf, dotsPath, type Scene } from "./scene.ts";

/** Pixels that a point needs to itself to get a dot. */
const DOT_ROOM = 14;

export function LineMarks({ scene }: { readonly scene: Scene }) {
  const { panel, geometry, xOf, yOf } = scene;
  const length = geometry.right - geometry.left;
  const pixels = (points: readonly ChartPoint[]) =>
    thinned(scene, points, length).map(({ x, y }) => ({ x: xOf(x), y: yOf(y) }));
  return panel.series.map((series) => {
    const { name, points, saved } = series;
    const colour = colourOf(scene, series);
    const spread = points.filter(({ low, high }) => low !== undefined && high !== undefined);
    const edge = (end: "low" | "high") =>
      spread.map((point) => ({ x: xOf(point.x), y: clampedY(scene, point[end]!) }));
    const isAlone = (_: ChartPoint, index: number) =>
      [index - 1, index + 1].every((other) => Number.isNaN(yOf(points[other]?.y ?? NaN)));
    const hasDots = points.length * DOT_ROOM <= length || (points[0]?.cell && points.length < 100);
    return (
      <g key={name} stroke={colour} data-series={name}>
        {spread.length > 0 && (
          <Curve
            className={styles.spread}
            points={edge("high")}
            baseLine={edge("low")}
            fill={colour}
          />
        )}
        {saved && <Curve className={styles.ghostLine} points={pixels(saved)} data-mark="saved" />}
        <Curve className={styles.line} points={pixels(points)} data-mark="edited" />
        <path
          className={styles.joints}
          d={dotsPath(scene, hasDots ? points : points.filter(isAlone))}
        />
      </g>
    );
  });
}

/** With more points than pixels, each column of pixels keeps its lowest and its highest. */
function thinned(
  { xOf }: Scene,
  points: readonly ChartPoint[],
  length: number,
): readonly ChartPoint[] {
  if (points.length <= 2 * length) return points;
  const columns = new Map<number, readonly [ChartPoint, ChartPoint]>();
  for (const point of points) {
    if (Number.isNaN(point.y)) continue;
    const column = Math.round(xOf(point.x));
    const [low, high] = columns.get(column) ?? [point, point];
    columns.set(column, [point.y < low.y ? point : low, point.y > high.y ? point : high]);
  }
  return [...columns.values()].flatMap(([low, high]) =>
    low.x < high.x ? [low, high] : [high, low],
  );
}
