import { sum } from "d3-array";
import { asFormula, keysOf, rowLabel } from "../../project/index.ts";
import { groupBy, valueAt, valueText } from "../../table/index.ts";
import {
  addDropped,
  isOfRow,
  readDimension,
  memoizedCatalog,
  rowsWithoutErrors,
  weightsOf,
} from "../grouping/index.ts";
import { cellFinder, drawGrouped, measureSetting } from "./grouped.ts";
import { along, type Axis, type ChartPoint, extentOf, type Fit } from "./picture.ts";
import { axisOf, type ChartPlan, type Drawing, layOut, refuseEmpty } from "./plan.ts";

/** Past this many rows, those that would cover one another become one point. */
const MOST_SEPARATE_POINTS = 3000;
/** Cells along each axis. */
const GRID = 100;

export function drawScatter(plan: ChartPlan): Drawing {
  const { chart, shape, project } = plan;
  const y = asFormula(chart.y ?? "", shape);
  const isPerValue = chart.per?.trim();
  if (!isPerValue && isOfRow(y, { table: shape.name, by: [] }, project.catalog))
    return drawPerRow(plan);
  const drawing = isPerValue ? drawPerValue(plan) : drawGrouped(plan);
  return chart.fit ? withFits(drawing) : drawing;
}

function drawPerValue(plan: ChartPlan): Drawing {
  const { chart } = plan;
  const layout = layOut(plan, "per");
  const [xs, ys] = [measureSetting(plan, layout, "x"), measureSetting(plan, layout, "y")];
  const cellOf = cellFinder(plan, ys.measure);
  const pointOf = (group: number): ChartPoint => {
    const { key, label } = layout.levels[0]![group]!;
    const rows = layout.groups.rowsOf(group);
    const [x, y] = [xs.numbers[group]!, ys.numbers[group]!];
    return { x, y, id: key, label, rows, ...cellOf(rows) };
  };
  return {
    x: axisOf(chart.xAxis, xs.label, xs.measure.unit),
    y: axisOf(chart.yAxis, ys.label, ys.measure.unit),
    seriesNames: layout.seriesNames,
    panels: layout.panels.map(({ title, series }) => ({
      title,
      series: series.map(({ name, groups }) => ({ name, points: groups.map(pointOf) })),
    })),
    dropped: addDropped(layout.dropped, ys.dropped ?? xs.dropped),
  };
}

function drawPerRow(plan: ChartPlan): Drawing {
  const { project, selection, chart, shape } = plan;
  const layout = layOut(plan);
  const across = readDimension(project, selection, "x", chart.x);
  const up = readDimension(project, selection, "y", chart.y ?? "");
  const [xs, ys] = [across.values.numbers, up.values.numbers];
  const x = axisOf(chart.xAxis, across.name, across.unit);
  const y = axisOf(chart.yAxis, up.name, up.unit);
  const catalog = memoizedCatalog(project.catalog);
  const keys = shape.key.length > 1 ? undefined : keysOf(catalog, shape.name);
  const cellOf = cellFinder(plan, { aggregate: "SUM", subject: asFormula(up.name, shape) });

  const weights = weightsOf(shape.name, catalog);
  let { dropped } = layout;
  const columns = [across.values, up.values];
  const drawable = Array.from(layout.groups.firstRows, (_, group) => {
    const valid = rowsWithoutErrors(shape.name, layout.groups.rowsOf(group), columns);
    dropped = addDropped(dropped, valid.dropped);
    return valid.rows.filter((row) => !Number.isNaN(xs[row]! + ys[row]!));
  });
  const count = sum(drawable, (rows) => rows.length);
  if (count === 0 && layout.groups.firstRows.some((row) => row >= 0))
    refuseEmpty(plan, xs.every(Number.isNaN) ? "x" : "y", dropped);

  const [gridColumnOf, gridRowOf] = [gridOver(x, xs, drawable), gridOver(y, ys, drawable)];
  const mergeKeyOf = (row: number) =>
    count > MOST_SEPARATE_POINTS ? gridColumnOf(row) * (GRID + 2) + gridRowOf(row) : row;
  const pointsOf = (rows: Int32Array) =>
    Array.from(groupBy(rows, mergeKeyOf).values(), (members): ChartPoint => {
      const [row, here] = [members[0]!, Int32Array.from(members)];
      const label = rowLabel(catalog, shape.name, row);
      const id = keys ? valueText(valueAt(keys, row)) : label;
      return { x: xs[row]!, y: ys[row]!, id, label, rows: here, ...cellOf(here) };
    });

  const panels = layout.panels.map(({ title, series }) => {
    const rows = series.map(({ groups }) => drawable[groups[0]!]!);
    const pairs = () =>
      rows.flatMap((part) =>
        Array.from(part, (row) => ({ x: xs[row]!, y: ys[row]!, weight: weights?.[row] })),
      );
    return {
      title,
      series: series.map(({ name }, index) => ({ name, points: pointsOf(rows[index]!) })),
      fit: chart.fit ? fitOf(pairs(), x, y) : undefined,
    };
  });
  return { x, y, seriesNames: layout.seriesNames, panels, dropped };
}

/** Gives a row's cell along an axis, from 1; 0 is for a value that the axis has no place for. */
function gridOver(axis: Axis, numbers: Float64Array, parts: readonly Int32Array[]) {
  const distanceOf = (row: number) => along(axis, numbers[row]!);
  const [least, greatest] = extentOf(
    parts.flatMap((rows) => extentOf(Float64Array.from(rows, distanceOf))),
  );
  const scale = GRID / (greatest - least || 1);
  return (row: number) => Math.round((distanceOf(row) - least) * scale) + 1 || 0;
}

function withFits(drawing: Drawing): Drawing {
  const panels = drawing.panels.map((panel) => {
    const points = panel.series.flatMap((line) => line.points);
    return { ...panel, fit: fitOf(points, drawing.x, drawing.y) };
  });
  return { ...drawing, panels };
}

/** Weighted least squares. There is no line through fewer than two different values of x. */
function fitOf(points: readonly (ChartPoint & { weight?: number })[], x: Axis, y: Axis) {
  const placed = points
    .map((point) => ({
      across: along(x, point.x),
      up: along(y, point.y),
      weight: point.weight ?? 1,
    }))
    .filter(({ across, up }) => !Number.isNaN(across + up));
  if (placed.every(({ across }) => across === placed[0]!.across)) return undefined;
  const whole = sum(placed, ({ weight }) => weight);
  const meanOf = (read: (point: (typeof placed)[number]) => number) =>
    sum(placed, (point) => point.weight * read(point)) / whole;
  const [meanX, meanY] = [meanOf(({ across }) => across), meanOf(({ up }) => up)];
  const slope =
    meanOf(({ across, up }) => (across - meanX) * (up - meanY)) /
    meanOf(({ across }) => (across - meanX) ** 2);
  return { slope, intercept: meanY - slope * meanX } satisfies Fit;
}
