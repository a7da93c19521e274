import { narrowedWhere, type PositionedSlider } from "../../core/analysis/index.ts";
import type { ChartDeclaration, TargetDeclaration } from "../../core/project/index.ts";

/** A target on the value that a chart draws where its sliders stand, with a verdict for each point. */
export function targetOfChart(
  chart: ChartDeclaration,
  sliders: readonly PositionedSlider[] = [],
): Partial<TargetDeclaration> {
  const { of, kind, x, y, series, panels, per, yAxis } = chart;
  const pinned = sliders.flatMap(({ column, position }) =>
    position ? [[column, position.value] as const] : [],
  );
  const where = narrowedWhere(chart.where, pinned);
  const isHistogram = kind === "histogram";
  const plotted = [isHistogram ? undefined : kind === "scatter" ? per : x, series, panels];
  // The chart's formula may read a slider's column as a single value, which takes grouping by it.
  const by = [
    ...new Set([...plotted.flatMap((source) => source ?? []), ...pinned.map(([column]) => column)]),
  ];
  return isHistogram ? { of, where, by, value: x } : { of, where, by, value: y, unit: yAxis?.unit };
}
