import type { XRange } from "../../../core/analysis/index.ts";
import type { Scene } from "./scene.ts";
import styles from "./plot.module.css";

/** Shaded ranges of x and targets' bands, behind the marks. */
export function Backdrop({ scene }: { readonly scene: Scene }) {
  const { panel, picture, clampedX, clampedY } = scene;
  if (picture.kind === "heatmap") return null;
  const box = ({ from, to }: XRange, min = -Infinity, max = Infinity) =>
    `M${clampedX(from)} ${clampedY(max)}H${clampedX(to)}V${clampedY(min)}H${clampedX(from)}z`;
  const edge = ({ from, to }: XRange, value: number) =>
    Number.isFinite(value) ? `M${clampedX(from)} ${clampedY(value)}H${clampedX(to)}` : "";
  return (
    <>
      {panel.shaded?.map((range) => (
        <path key={range.from} className={styles.shade} d={box(range)} data-mark="shade" />
      ))}
      {panel.bands?.map(({ steps }, index) => (
        <g key={index} data-mark="band">
          <path
            className={styles.band}
            d={steps.map((step) => box(step, step.min, step.max)).join("")}
          />
          <path
            className={styles.bandEdge}
            d={steps.map((step) => edge(step, step.min) + edge(step, step.max)).join("")}
          />
        </g>
      ))}
    </>
  );
}
