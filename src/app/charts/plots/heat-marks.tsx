import { along, type Axis, idOf } from "../../../core/analysis/index.ts";
import { groupBy } from "../../../core/table/index.ts";
import { formatIn, formatNumber, toFigures } from "../../../core/text/index.ts";
import { LINE_HEIGHT, textWidth } from "./text-width.ts";
import type { Extent } from "./scale.ts";
import { type Scene, slotOf } from "./scene.ts";
import styles from "./plot.module.css";

const SHADES = 24;
/** Opacities: the least that differs from an empty cell, and the most on which text can be read. */
const [PALEST, DEEPEST] = [0.14, 0.62];

/** One hue that deepens with the value. Where values lie on both sides of zero, two hues. */
export function tintOf(value: number, axis: Axis, [least, greatest]: Extent) {
  const from = along(axis, least);
  const share =
    least < 0 && greatest > 0
      ? Math.abs(value) / Math.max(-least, greatest)
      : (along(axis, value) - from) / (along(axis, greatest) - from) || 0;
  return {
    fill: value < 0 && greatest > 0 ? "var(--series-1)" : "var(--series-2)",
    fillOpacity: PALEST + ((DEEPEST - PALEST) * Math.round(share * SHADES)) / SHADES,
  };
}

/** Cells of one shade are one path, so that thousands of them cost little. */
export function HeatMarks({ scene }: { readonly scene: Scene }) {
  const { picture, panel, names, heat, yOf } = scene;
  const unit = formatIn(picture.y.unit);
  const height = yOf(1) - yOf(0);
  const textOf = (value: number) =>
    formatNumber(Math.abs(value) < 1 ? toFigures(value, 2) : value, unit);
  const cells = panel.series.flatMap((series) => {
    const top = yOf(names.indexOf(series.name) - 0.5);
    const earlier = new Map(series.saved?.map((point) => [idOf(point), point.y]));
    return series.points
      .filter(({ y }) => !Number.isNaN(y))
      .map((point) => {
        const [left, width] = slotOf(scene, { series, point });
        const gap = Math.min(width, height) > 8 ? 1.5 : 0;
        const saved = earlier.get(idOf(point));
        const outline = `M${left + gap / 2} ${top + gap / 2}h${width - gap}v${height - gap}h${gap - width}z`;
        const was = saved === point.y || Number.isNaN(saved) ? undefined : saved;
        const tint = tintOf(point.y, picture.y, heat);
        return { value: point.y, was, left, top, width, outline, tint };
      });
  });
  const shades = groupBy(cells, ({ tint }) => tint.fill + tint.fillOpacity);
  const pathOf = (some: typeof cells) => some.map(({ outline }) => outline).join("");
  const changed = cells.filter(({ was }) => was !== undefined);
  const hasText =
    height >= LINE_HEIGHT &&
    cells.every(({ value, width }) => textWidth(textOf(value)) + 5 <= width);
  return (
    <>
      <g data-mark="edited">
        {Array.from(shades, ([key, alike]) => (
          <path key={key} d={pathOf(alike)} {...alike[0]?.tint} />
        ))}
      </g>
      {changed.length > 0 && (
        <path className={styles.ghostBar} d={pathOf(changed)} data-mark="saved" />
      )}
      {hasText &&
        cells.map(({ value, was, left, top, width }, index) => {
          const hasWas = was !== undefined && height >= 2 * LINE_HEIGHT - 2;
          const [x, y] = [left + width / 2, top + height / 2 + (hasWas ? -1.5 : 3.5)];
          return (
            <text key={index} className={styles.cellText} x={x} y={y}>
              {textOf(value)}
              {hasWas && (
                <tspan x={x} dy={11} className={styles.was}>
                  {textOf(was)}
                </tspan>
              )}
            </text>
          );
        })}
    </>
  );
}
