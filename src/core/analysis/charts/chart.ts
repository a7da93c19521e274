import { fail } from "../../table/index.ts";
import { readNumber } from "../../text/index.ts";
import { requestQuery, sourceShape } from "../grouping/index.ts";
import { drawHistogram } from "./histogram.ts";
import { type ChartPoint, idOf, type Picture, type Series } from "./picture.ts";
import type { ChartRequest, Drawing } from "./plan.ts";
import { drawScatter } from "./scatter.ts";
import { drawSeveral } from "./several.ts";

const DRAWERS = {
  line: drawSeveral,
  bar: drawSeveral,
  heatmap: drawSeveral,
  scatter: drawScatter,
  histogram: drawHistogram,
};

export interface Chart extends Picture, Drawing {
  /** The table that its points' rows are in. */
  readonly table: string;
}

/** A chart's points. The same object comes back until something that it shows is edited. */
export const chartOf = requestQuery((project, request: ChartRequest): Chart => {
  const { path, chart, pinned } = request;
  const { kind = "line", of, where } = chart;
  const selection = { path, of, where, pinned };
  const shape = sourceShape(project, selection);
  const drawing = DRAWERS[kind]({ ...request, project, shape, selection });
  const { dropped } = drawing;
  if (dropped && isEmpty(drawing)) fail(dropped.cause.place, dropped.cause.message);
  const hasNumericNames = drawing.seriesNames?.every((name) => readNumber(name) !== undefined);
  const seriesLabel = hasNumericNames ? chart.series : undefined;
  return { ...drawing, kind, table: shape.name, seriesLabel };
});

export function isEmpty({ panels }: Pick<Picture, "panels">): boolean {
  return panels.every(({ series }) => series.every(({ points }) => points.length === 0));
}

/** The request that draws the saved project to match: a histogram's bins must be the same. */
export function ghostRequest(request: ChartRequest, { binWidth }: Chart): ChartRequest {
  return binWidth === undefined ? request : { ...request, chart: { ...request.chart, binWidth } };
}

/** Adds the saved points, as a ghost, to each series that an edit has changed. */
export function withGhosts(edited: Chart, saved: Chart | undefined): Chart {
  if (!saved || saved === edited || !saved.xKeys !== !edited.xKeys) return edited;
  const positions = edited.xKeys && new Map(edited.xKeys.map((key, index) => [key, index]));
  const placed = (points: readonly ChartPoint[]) => {
    if (!positions) return points;
    return points
      .map((point) => ({ ...point, x: positions.get(saved.xKeys?.[point.x] ?? "") ?? NaN }))
      .filter(({ x }) => !Number.isNaN(x))
      .sort((first, second) => first.x - second.x);
  };
  const panels = edited.panels.map((panel) => {
    const earlier = saved.panels.find(({ title }) => title === panel.title)?.series;
    const series = panel.series.map((line): Series => {
      const savedLine = earlier?.find(({ name }) => name === line.name);
      const ghost = savedLine && placed(savedLine.points);
      return ghost && !areAlike(ghost, line.points) ? { ...line, saved: ghost } : line;
    });
    return { ...panel, series };
  });
  return { ...edited, panels };
}

function areAlike(first: readonly ChartPoint[], second: readonly ChartPoint[]): boolean {
  const isSame = (point: ChartPoint, other: ChartPoint) =>
    idOf(point) === idOf(other) && Object.is(point.x, other.x) && Object.is(point.y, other.y);
  return first.length === second.length && first.every((point, at) => isSame(point, second[at]!));
}
