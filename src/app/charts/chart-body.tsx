import clsx from "clsx";
import { memo } from "react";
import {
  type Chart,
  isEmpty,
  type PositionedSlider,
  sliderParameter,
} from "../../core/analysis/index.ts";
import { ALL_VALUES } from "../../core/project/index.ts";
import { DroppedRows } from "../results/dropped-rows.tsx";
import { Rerunning, WhenReady } from "../results/when-ready.tsx";
import { navigate } from "../state/address.ts";
import { useRevealShown } from "../state/reveal.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Slider } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { dragCell } from "./drag-edit.ts";
import { Figure } from "./plots/figure.tsx";
import type { ShownChart } from "./use-chart.ts";
import styles from "./curves.module.css";

interface ChartBodyProps extends ShownChart {
  readonly title: string;
  /** A draft's points lead nowhere and edit nothing. */
  readonly isDraft?: boolean;
}

/** A chart with its sliders, or why it can't be drawn. */
export function ChartBody({ outcome, chart, sliders, title, isDraft = false }: ChartBodyProps) {
  const isPending = outcome.status === "pending";
  return (
    <>
      {chart ? (
        <div className={clsx(styles.drawing, isPending && styles.stale)} aria-busy={isPending}>
          <Drawn chart={chart} title={title} isLive={!isDraft && !isPending} />
          <Rerunning outcome={outcome} />
        </div>
      ) : (
        <WhenReady outcome={outcome} subject="this chart" />
      )}
      {chart?.dropped && <DroppedRows dropped={chart.dropped} />}
      {sliders.length > 0 && (
        <div className={styles.sliders}>
          {sliders.map((slider) => (
            <LevelSlider key={slider.column} {...slider} />
          ))}
        </div>
      )}
    </>
  );
}

const Drawn = memo(function Drawn(props: { chart: Chart; title: string; isLive: boolean }) {
  const { chart, title, isLive } = props;
  const reveal = useRevealShown();
  // A proposal's points are not the cells that a drag would write to.
  const isProposed = useWorkspace(({ proposal }) => proposal?.isShown);
  if (isEmpty(chart))
    return <Message title="No rows to draw">Move a slider, or loosen its filter.</Message>;
  if (!isLive) return <Figure picture={chart} label={title} />;
  return (
    <Figure
      picture={chart}
      label={title}
      onPick={({ cell, rows }) => reveal(cell ?? { table: chart.table, row: rows?.[0] }, rows)}
      onDrag={isProposed ? undefined : dragCell}
    />
  );
});

/** Its first position keeps every row. */
function LevelSlider({ column, levels, position }: PositionedSlider) {
  const keyAt = (index: number) => levels[index - 1]?.key ?? ALL_VALUES;
  return (
    <Slider
      label={column}
      min={0}
      max={levels.length}
      value={position ? levels.indexOf(position) + 1 : 0}
      text={position?.label ?? "all"}
      onChange={(index) => navigate({ [sliderParameter(column)]: keyAt(index) }, { sliding: true })}
    />
  );
}
