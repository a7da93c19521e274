import type { ChartDeclaration } from "../../core/project/schema/chart.ts";
import type { TargetDeclaration } from "../../core/project/schema/target.ts";

/** A target on the value that a chart draws, with a verdict for each of its points. */
export function targetOfChart(chart: ChartDeclaration): Partial<TargetDeclaration> {
  const { of, kind, x, y, series, panels, per, where, yAxis } = chart;
  if (kind === "histogram") return { of, where, value: x };
  const by = [kind === "scatter" ? per : x, series, panels].flatMap((source) => source ?? []);
  return { of, where, by, value: y, unit: yAxis?.unit };
}
