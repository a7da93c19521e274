import {
  addDropped,
  type Dropped,
  readDimension,
  selectedRows,
  withoutErrors,
} from "../grouping/grouping.ts";
import { areWhole, binned, binWidthFor } from "./bins.ts";
import { axisOf, type Drawing, layOut, type ChartPlan, refuseEmpty } from "./plan.ts";

/** How many rows fall in each stretch of x. */
export function drawHistogram(plan: ChartPlan): Drawing {
  const { project, selection, chart, shape } = plan;
  const layout = layOut(plan);
  const { name, unit, values } = readDimension(project, selection, {
    setting: "x",
    source: chart.x,
  });
  const numbersAt = (rows: Int32Array) => Float64Array.from(rows, (row) => values.numbers[row]!);
  const every = numbersAt(selectedRows(project, selection).rows);
  const binWidth = chart.binWidth ?? binWidthFor(every);
  let dropped: Dropped | undefined = layout.dropped;
  const panels = layout.panels.map(({ title, series }) => ({
    title,
    series: series.map((part) => {
      const sound = withoutErrors(shape.name, layout.groups.rowsOf(part.groups[0]!), [values]);
      dropped = addDropped(dropped, sound.dropped);
      return { name: part.name, points: binned(numbersAt(sound.rows), binWidth, sound.rows) };
    }),
  }));
  if (every.length > 0 && every.every(Number.isNaN)) refuseEmpty(plan, "x", dropped);
  return {
    x: { ...axisOf(chart.xAxis, name, unit), log: false },
    y: axisOf(chart.yAxis, "rows"),
    seriesNames: layout.seriesNames,
    panels,
    binWidth,
    countsWholes: areWhole(every) && Number.isInteger(binWidth),
    dropped,
  };
}
