import type { ChartPoint, Series } from "../../../core/analysis/index.ts";
import { colourOf, type Scene, slotOf } from "./scene.ts";
import styles from "./plot.module.css";

/** Bars side by side, or a histogram's over one another. Each series is one path. */
export function BarMarks({ scene }: { readonly scene: Scene }) {
  const { picture, panel, clampedY } = scene;
  const base = clampedY(0);
  const overlaps = picture.kind === "histogram" && panel.series.length > 1;
  const bar = ({ y }: ChartPoint, left: number, width: number) =>
    `M${left} ${base}V${clampedY(y)}h${width}V${base}`;
  const whisker = ({ low, high }: ChartPoint, left: number, width: number) =>
    low === undefined || high === undefined
      ? ""
      : `M${left + width / 2} ${clampedY(low)}V${clampedY(high)}`;
  return panel.series.map((series) => {
    const pathOf = (points: readonly ChartPoint[], draw: typeof bar) =>
      points
        .filter(({ y }) => !Number.isNaN(y))
        .map((point) => {
          const [left, room] = slotOf(scene, { series, point });
          const gap = room > 4 ? 1 : 0;
          return draw(point, left + gap / 2, room - gap);
        })
        .join("");
    const heights = new Map(series.points.map(({ x, y }) => [x, y]));
    const moved = series.saved?.filter(({ x, y }) => heights.get(x) !== y);
    const isOutlined = picture.kind === "histogram" && moved?.length;
    const ghost = isOutlined ? outlineOf(scene, series) : pathOf(moved ?? [], bar);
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

/** A histogram's saved bars as one line, since the sides of so many would hide the edited ones. */
function outlineOf(scene: Scene, series: Series): string {
  const { clampedY } = scene;
  const base = clampedY(0);
  let end = -Infinity;
  const steps = series.saved?.map((point) => {
    const [left, width] = slotOf(scene, { series, point });
    // Empty bins have no points, and the line comes down to the axis before them.
    const start = left - end < width / 2 ? "" : `V${base}M${left} ${base}`;
    end = left + width;
    return `${start}V${clampedY(point.y)}H${end}`;
  });
  return `M0 ${base}${steps?.join("")}V${base}`;
}
