import { drawGrouped } from "./grouped.ts";
import { axisOf, type ChartPlan, type Drawing } from "./plan.ts";

/** As `drawGrouped`, with a series for y and for each formula of `moreY`. */
export function drawSeveral(plan: ChartPlan): Drawing {
  const { y, moreY = [], yAxis } = plan.chart;
  if (moreY.length === 0) return drawGrouped(plan);
  const plain = { ...plan.chart, sort: undefined, yAxis: undefined };
  const every = [y, ...moreY].map((each) => drawGrouped({ ...plan, chart: { ...plain, y: each } }));
  const drawings = [...new Map(every.map((drawing) => [drawing.y.label, drawing])).values()];
  const first = drawings[0]!;
  const nameOf = (series: string, { y: axis }: Drawing) =>
    [series, axis.label].filter(Boolean).join(" · ");
  const isOneUnit = drawings.every(({ y: axis }) => axis.unit === first.y.unit);
  const seriesIn = (drawing: Drawing, panel: number) =>
    drawing.panels[panel]!.series.map((line) => ({ ...line, name: nameOf(line.name, drawing) }));
  return {
    ...first,
    y: axisOf(yAxis, "value", isOneUnit ? first.y.unit : undefined),
    seriesNames: drawings.flatMap((drawing) =>
      (drawing.seriesNames ?? []).map((name) => nameOf(name, drawing)),
    ),
    panels: first.panels.map((panel, index) => ({
      ...panel,
      series: drawings.flatMap((drawing) => seriesIn(drawing, index)),
    })),
    dropped: drawings.find(({ dropped }) => dropped)?.dropped,
  };
}
