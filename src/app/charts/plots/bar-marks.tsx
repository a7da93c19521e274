import type { Point } from "../../../core/analysis/charts/picture.ts";
import styles from "./plot.module.css";
import { clampedY, colourOf, type Scene, slotOf } from "./scene.ts";

/** Bars side by side, or a histogram's over one another. Each series is one path. */
export function BarMarks({ scene }: { readonly scene: Scene }) {
  const { picture, panel } = scene;
  const base = clampedY(scene, 0);
  const overlaps = picture.kind === "histogram" && panel.series.length > 1;
  return panel.series.map((series) => {
    const pathOf = (
      points: readonly Point[],
      draw: (point: Point, left: number, width: number) => string,
    ) =>
      points
        .filter(({ y }) => !Number.isNaN(y))
        .map((point) => {
          const [left, room] = slotOf(scene, { series, point });
          const gap = room > 4 ? 1 : 0;
          return draw(point, left + gap / 2, room - gap);
        })
        .join("");
    const bar = ({ y }: Point, left: number, width: number) =>
      `M${left} ${base}V${clampedY(scene, y)}h${width}V${base}`;
    const whisker = ({ low, high }: Point, left: number, width: number) =>
      low === undefined || high === undefined
        ? ""
        : `M${left + width / 2} ${clampedY(scene, low)}V${clampedY(scene, high)}`;
    const heights = new Map(series.points.map(({ x, y }) => [x, y]));
    const moved = series.saved?.filter(({ x, y }) => heights.get(x) !== y);
    // A histogram's saved bars are one outline, as the sides of so many would hide the edited ones.
    const step = ({ y }: Point, left: number, width: number) =>
      `L${left} ${clampedY(scene, y)}h${width}`;
    const ghost =
      picture.kind === "histogram" && moved?.length
        ? pathOf(series.saved ?? [], step).replace("L", "M")
        : pathOf(moved ?? [], bar);
    return (
      <g key={series.name} data-series={series.name}>
        <path
          d={pathOf(series.points, bar)}
          fill={colourOf(scene, series)}
          fillOpacity={overlaps ? 0.5 : 0.88}
          data-mark="edited"
        />
        {moved && <path className={styles.ghostBar} d={ghost} data-mark="saved" />}
        <path className={styles.whisker} d={pathOf(series.points, whisker)} />
      </g>
    );
  });
}
