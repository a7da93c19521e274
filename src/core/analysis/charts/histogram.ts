import { addDropped, readDimension, rowsWithoutErrors, selectedRows } from "../grouping/index.ts";
import { areWhole, binned, binWidthFor } from "./bins.ts";
import { axisOf, type ChartPlan, type Drawing, layOut, refuseEmpty } from "./plan.ts";

/** How many rows fall in each bin of x. */
export function drawHistogram(plan: ChartPlan): Drawing {
  const { project, selection, chart, shape } = plan;
  const layout = layOut(plan);
  const { name, unit, values } = readDimension(project, selection, "x", chart.x);
  const { rows } = selectedRows(project, selection);
  const selected = Float64Array.from(rows, (row) => values.numbers[row]!);
  const binWidth = chart.binWidth ?? binWidthFor(selected);
  let { dropped } = layout;
  const panels = layout.panels.map(({ title, series }) => ({
    title,
    series: series.map((part) => {
      const valid = rowsWithoutErrors(shape.name, layout.groups.rowsOf(part.groups[0]!), [values]);
      dropped = addDropped(dropped, valid.dropped);
      return { name: part.name, points: binned(values.numbers, binWidth, valid.rows) };
    }),
  }));
  if (selected.length > 0 && selected.every(Number.isNaN)) refuseEmpty(plan, "x", dropped);
  return {
    x: { ...axisOf(chart.xAxis, name, unit), log: false },
    y: axisOf(chart.yAxis, "rows"),
    seriesNames: layout.seriesNames,
    panels,
    binWidth,
    isDiscrete: areWhole(selected) && Number.isInteger(binWidth),
    dropped,
  };
}
