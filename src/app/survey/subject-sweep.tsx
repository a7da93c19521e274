import { useCallback } from "react";
import { type Band, extentOf, type Series } from "../../core/analysis/charts/picture.ts";
import type { Quantity } from "../../core/analysis/impact/quantity.ts";
import {
  type SweepRange,
  stopsAcross,
  type SweptReading,
  usualSpan,
} from "../../core/analysis/sweep/sweep.ts";
import { rangeText } from "../../core/analysis/targets/wording.ts";
import type { Project } from "../../core/project/state/project.ts";
import type { CellAddress } from "../../core/table/problem.ts";
import { Figure } from "../charts/plots/figure.tsx";
import { useStable } from "../ui/use-stable.ts";
import { requestJob } from "../state/request-job.ts";
import { useAnalysis, type Work } from "../state/use-analysis.ts";
import { Activity } from "../ui/activity.tsx";
import { formatNumber } from "../../core/text/format.ts";
import { ProblemList } from "../results/problem-list.tsx";
import { useKnob } from "./use-knob.ts";
import styles from "./survey.module.css";

const GROUPS_DRAWN = 12;
/** The intervals of more lines than this would hide the lines. */
const INTERVALS_DRAWN = 3;

interface SubjectSweepProps {
  readonly project: Project;
  readonly subject: Quantity;
  /** Names what is measured. */
  readonly label: string;
  readonly cell: CellAddress;
  readonly span?: SweepRange;
}

/** A target's groups or a computed number, as one cell goes across a span. */
export function SubjectSweep({ project, subject, label, cell, span }: SubjectSweepProps) {
  const knob = useKnob(project, cell);
  const request = useStable({ subject, cell, values: stopsAcross(span ?? usualSpan(knob), knob) });
  const work = useCallback<Work<readonly SweptReading[]>>(
    (from, control) => requestJob(from, "sweep", request, control),
    [request],
  );
  const { value: readings = [], problems, isRunning, stop } = useAnalysis(project, work);
  const unit = readings.find(({ reading }) => reading)?.reading?.unit;
  const { series, bands, left, margin } = linesOf(readings, unit);
  const { values } = request;
  const isSampled = series.some(({ points }) => points.some(({ low }) => low !== undefined));
  return (
    <>
      <div className={styles.status}>
        {isRunning ? (
          <Activity
            label="Sweeping…"
            share={readings.length < values.length ? readings.length / values.length : undefined}
            onStop={stop}
          />
        ) : (
          <p role="status">
            {knob.label} is {knob.start} now.
            {readings.some(({ reading }) => !reading) && " A gap is a value that the rules refuse."}
            {margin > 0 && ` Chance may move a point by up to ${formatNumber(margin, unit)}.`}
            {left > 0 && ` The ${left} groups that move least are not drawn.`}
          </p>
        )}
      </div>
      {problems && <ProblemList problems={problems} />}
      <div className={styles.chart} aria-busy={isRunning}>
        {series.length > 0 && !problems && (
          <Figure
            label={`${label} against ${knob.label}`}
            picture={{
              kind: "line",
              x: { label: `${cell.table} · ${knob.label}`, min: values[0], max: values.at(-1) },
              y: { label, unit },
              spreadLabel: isSampled ? "95% interval" : undefined,
              panels: [{ series, bands }],
            }}
          />
        )}
      </div>
    </>
  );
}

/** A line for each of the groups that move most, and their band if they share one. */
function linesOf(readings: readonly SweptReading[], unit: string | undefined) {
  const groups = readings.flatMap(({ reading }) => reading?.groups ?? []);
  const lookups = readings.map(
    ({ reading }) => new Map(reading?.groups.map((group) => [group.id, group])),
  );
  const labels = new Map(groups.map(({ id, label }) => [id, label]));
  const all = Array.from(labels, ([id, label]) => {
    const points = readings.map(({ value: x }, at) => {
      const group = lookups[at]!.get(id);
      return { x, y: group?.value ?? NaN, ...(labels.size <= INTERVALS_DRAWN && group?.interval) };
    });
    const [least, greatest] = extentOf(points.map(({ y }) => y));
    return { name: labels.size > 1 ? label : "", points, reach: greatest - least };
  });
  const drawn = new Set(
    all.toSorted((first, second) => second.reach - first.reach).slice(0, GROUPS_DRAWN),
  );
  const series: Series[] = all.filter((line) => drawn.has(line));
  const { min = -Infinity, max = Infinity } = groups[0] ?? {};
  const isShared = groups.every((group) => group.min === min && group.max === max);
  const bands: Band[] =
    isShared && Math.min(Math.abs(min), Math.abs(max)) < Number.MAX_VALUE
      ? [
          {
            name: rangeText(min, max, (end) => formatNumber(end, unit)),
            steps: [{ from: -Infinity, to: Infinity, min, max }],
          },
        ]
      : [];
  const [, margin] = extentOf(
    groups.map(({ interval }) => (interval ? (interval.high - interval.low) / 2 : 0)),
  );
  return { series, bands, margin, left: all.length - series.length };
}
