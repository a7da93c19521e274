import type { Stretch } from "../../../core/analysis/charts/picture.ts";
import styles from "./plot.module.css";
import { clampedY, type Scene } from "./scene.ts";

/** Shaded stretches and targets' bands, behind the marks. */
export function Backdrop({ scene }: { readonly scene: Scene }) {
  const { panel, picture, xOf, xEnds, yEnds } = scene;
  const [left, right] = xEnds;
  if (picture.kind === "heatmap") return null;
  const ends = ({ from, to }: Stretch) =>
    [from, to].map((value) => Math.max(left, Math.min(right, xOf(value) || left)));
  const box = (stretch: Stretch, upper: number, lower: number) => {
    const [start, end] = ends(stretch);
    return `M${start} ${upper}H${end}V${lower}H${start}z`;
  };
  const edge = (stretch: Stretch, value: number) => {
    const [start, end] = ends(stretch);
    return Number.isFinite(value) ? `M${start} ${clampedY(scene, value)}H${end}` : "";
  };
  return (
    <>
      {panel.shaded?.map((stretch) => (
        <path
          key={stretch.from}
          className={styles.shade}
          d={box(stretch, ...yEnds)}
          data-mark="shade"
        />
      ))}
      {panel.bands?.map(({ steps }, index) => (
        <g key={index} data-mark="band">
          <path
            className={styles.band}
            d={steps
              .map((step) => box(step, clampedY(scene, step.max), clampedY(scene, step.min)))
              .join("")}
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
