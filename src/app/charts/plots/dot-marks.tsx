import { mean } from "d3-array";
import { type ChartPoint, fittedAt, idOf, type Series } from "../../../core/analysis/index.ts";
import { LINE_HEIGHT, shortened, textWidth } from "./text-width.ts";
import { colourOf, dotsPath, type Scene } from "./scene.ts";
import styles from "./plot.module.css";

/** Up to this many points all get a label where it fits. Of more, only the outliers do. */
const FEW_POINTS = 40;
const OUTLIERS_LABELLED = 12;
/** In pixels. */
const LONGEST_LABEL = 130;

export function DotMarks({ scene }: { readonly scene: Scene }) {
  const { picture, panel, geometry, xOf, yOf } = scene;
  const every = panel.series.flatMap(({ points }) => points);
  const size = every.length <= FEW_POINTS ? 8 : every.length < 600 ? 6 : 3.5;
  const dots = (points: readonly ChartPoint[]) => ({
    className: styles.dots,
    d: dotsPath(scene, points),
    strokeWidth: size,
  });
  const { fit } = panel;
  const ends =
    fit && geometry.horizontal.domain.map((x) => `${xOf(x)} ${yOf(fittedAt(picture, fit, x))}`);
  return (
    <>
      {ends && <path className={styles.fit} d={`M${ends.join("L")}`} data-mark="fit" />}
      {panel.series.map((series) => {
        const moves = movesOf(series);
        const trails = moves
          .map((pair) => pair.map(({ x, y }) => `${xOf(x)} ${yOf(y)}`).join("L"))
          .filter((trail) => !trail.includes("NaN"));
        return (
          <g key={series.name} stroke={colourOf(scene, series)} data-series={series.name}>
            {trails.length > 0 && (
              <g data-mark="saved">
                <path className={styles.ghostLine} d={`M${trails.join("M")}`} />
                <path {...dots(moves.map(([from]) => from))} strokeOpacity={0.3} />
              </g>
            )}
            <path {...dots(series.points)} strokeOpacity={0.85} data-mark="edited" />
          </g>
        );
      })}
      {labelsOf(scene, every).map(({ text, left, top }, index) => (
        <text key={index} className={styles.pointLabel} x={left} y={top + 10}>
          {text}
        </text>
      ))}
    </>
  );
}

/** The points that edits have moved, each after its saved self. */
function movesOf({ points, saved = [] }: Series) {
  const earlier = new Map(saved.map((point) => [idOf(point), point]));
  return points.flatMap((point): [ChartPoint, ChartPoint][] => {
    const from = earlier.get(idOf(point));
    return from && (from.x !== point.x || from.y !== point.y) ? [[from, point]] : [];
  });
}

interface Label {
  readonly text: string;
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** Places labels greedily, starting with the points furthest from the fitted line or the centre. */
function labelsOf({ picture, panel, geometry, xOf, yOf }: Scene, every: readonly ChartPoint[]) {
  const placed = every
    .map((point) => ({ point, x: xOf(point.x), y: yOf(point.y) }))
    .filter(({ point, x, y }) => point.label && Number.isFinite(x + y));
  const [middleX = 0, middleY = 0] = [mean(placed, ({ x }) => x), mean(placed, ({ y }) => y)];
  const candidates = placed
    .map((spot) => ({
      ...spot,
      distance: panel.fit
        ? Math.abs(spot.y - yOf(fittedAt(picture, panel.fit, spot.point.x)))
        : Math.hypot(spot.x - middleX, spot.y - middleY),
    }))
    .sort((first, second) => second.distance - first.distance)
    .slice(0, placed.length <= FEW_POINTS ? FEW_POINTS : OUTLIERS_LABELLED);

  const labels: Label[] = [];
  const isFree = ({ left, top, width }: Label) =>
    left >= geometry.left &&
    left + width <= geometry.width &&
    top >= 0 &&
    top + LINE_HEIGHT <= geometry.bottom + 2 &&
    candidates.every(
      ({ x, y }) => x < left - 2 || x > left + width + 2 || Math.abs(y - top - 7) > 8,
    ) &&
    labels.every(
      (other) =>
        Math.abs(other.top - top) >= LINE_HEIGHT - 2 ||
        other.left > left + width ||
        left > other.left + other.width,
    );
  for (const { point, x, y } of candidates) {
    const text = shortened(point.label ?? "", LONGEST_LABEL);
    const width = textWidth(text);
    const label = [
      { left: x + 7, top: y - 7 },
      { left: x - 7 - width, top: y - 7 },
      { left: x - width / 2, top: y - 19 },
      { left: x - width / 2, top: y + 5 },
    ]
      .map((corner) => ({ text, width, ...corner }))
      .find(isFree);
    if (label) labels.push(label);
  }
  return labels;
}
