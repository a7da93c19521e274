import { useMemo } from "react";
import { type Bins, densityOf, type Pairs } from "../../core/analysis/index.ts";
import { type BatchRows, type Measure, measured } from "../../core/model/index.ts";
import { valueText } from "../../core/table/index.ts";
import { formatNumber } from "../../core/text/index.ts";
import { Figure } from "../charts/plots/figure.tsx";
import { titleOf } from "../charts/plots/geometry.ts";
import { ModeFrame } from "./mode-frame.tsx";
import { usePicked } from "./seed-tray.tsx";
import { useMetric } from "./use-metric.tsx";
import { type ModeProps, useRuns } from "./use-runs.ts";
import styles from "./survey.module.css";

/** A metric with fewer values than this in the first runs makes a poor axis to start with. */
const VARIED = 8;

const SIDES = [
  { title: "Saved", side: "saved" },
  { title: "Edited", side: "points" },
] as const;

function labelsOf({ starts }: Bins, { unit }: Measure): string[] {
  return starts.map((start) => (unit === "%" ? `${valueText(start * 100)}%` : valueText(start)));
}

/** The generator's range: where its seeds fall in two metrics at once. */
export function RangeMode(props: ModeProps) {
  const { model } = props.survey;
  const runs = useRuns(props);
  const { edited, saved } = runs;
  const varied = model.metrics.filter(
    ({ name }) => edited && new Set(measured(edited, name).subarray(0, 100)).size >= VARIED,
  );
  const across = useMetric(model, "metric", "Across", varied[0]?.name);
  const up = useMetric(model, "against", "Up", varied[1]?.name ?? model.metrics[1]?.name);
  const [xMetric, yMetric] = [across.metric, up.metric];

  const map = useMemo(() => {
    const pairsOf = (rows: BatchRows): Pairs => [
      measured(rows, xMetric.name),
      measured(rows, yMetric.name),
    ];
    if (!edited) return undefined;
    const pairs = pairsOf(edited);
    return { pairs, ...densityOf(pairs, saved && pairsOf(saved)) };
  }, [edited, saved, xMetric, yMetric]);
  const [picked, onPick] = usePicked(map);
  const columns = map ? labelsOf(map.across, xMetric) : [];
  const rows = map ? labelsOf(map.up, yMetric) : [];
  const sides = saved ? SIDES : ([{ title: undefined, side: "points" }] as const);

  return (
    <ModeFrame {...props} runs={runs} hint="Click a cell to see its seeds." picked={picked}>
      <div className={styles.choices}>
        {across.control}
        {up.control}
      </div>
      <div className={styles.chart}>
        {map && (
          <Figure
            label={`${yMetric.label} against ${xMetric.label}`}
            picture={{
              kind: "heatmap",
              x: { label: xMetric.label, unit: xMetric.unit, categories: columns, isOrdered: true },
              seriesLabel: titleOf(yMetric),
              y: { label: "Share of seeds", unit: "%" },
              panels: sides.map(({ title, side }) => ({
                title,
                series: map.rows
                  .map((row, at) => ({ name: rows[at]!, points: row[side] ?? [] }))
                  .reverse(),
              })),
            }}
            onPick={({ x, rows: members = [] }, { name }) => {
              const [xs, ys] = map.pairs;
              const title = `${xMetric.label} from ${columns[x]}, ${yMetric.label} from ${name}`;
              const remark = (run: number) =>
                `${formatNumber(xs[run]!, xMetric.unit)}, ${formatNumber(ys[run]!, yMetric.unit)}`;
              onPick({ title, runs: members, remark });
            }}
          />
        )}
      </div>
    </ModeFrame>
  );
}
