import {
  didYouMean,
  isError,
  keyOf,
  nearestName,
  writeLiteral,
  writeName,
} from "../../formula/index.ts";
import { ALL_VALUES, type ChartDeclaration } from "../../project/index.ts";
import { fail, findNamed, type TableShape, type Value } from "../../table/index.ts";
import { groupingOf, inOrder, type Level, requestQuery, sourceShape } from "../grouping/index.ts";
import type { ChartRequest } from "./plan.ts";

type ChartSlider = ReturnType<typeof slidersOf>[number];
export type PositionedSlider = ChartSlider & { readonly position: Level | undefined };

/** The columns and formulas by which a chart tells rows apart. */
export function plottedBy({ kind, x, series, panels, per }: ChartDeclaration): string[] {
  return [kind === "histogram" ? undefined : x, series, panels, per].flatMap((by) => by ?? []);
}

/** The axes of a sheet or study that a chart does not tell apart. */
export function unplottedAxes(chart: ChartDeclaration, shape: TableShape): string[] {
  const plotted = plottedBy(chart).map((source) => findNamed(shape.columns, source));
  const axes = shape.columns.filter(({ origin }) => origin === "axis");
  // A sheet's only axis names its rows, and a slider there would leave just one.
  if (axes.length === 1 && shape.kind === "sheet") return [];
  return axes.filter((column) => !plotted.includes(column)).map(({ name }) => name);
}

/** A slider that stands at no level keeps every row. */
export const slidersOf = requestQuery((project, { path, chart }: ChartRequest) => {
  const selection = { path, of: chart.of };
  const shape = sourceShape(project, selection);
  const starts = chart.sliders
    ? Object.entries(chart.sliders)
    : unplottedAxes(chart, shape).map((name) => [name, ALL_VALUES] as const);
  return starts.map(([name, start]) => {
    const known = shape.columns.map((column) => column.name);
    const { name: column } =
      findNamed(shape.columns, name) ??
      fail(
        { config: [...path, "sliders", name] },
        `${shape.name} has no column named ${name}.${didYouMean(nearestName(name, known))}`,
      );
    const by = [{ setting: "sliders", source: column }];
    const levels = inOrder(groupingOf(project, { selection, by }).levels[0]!);
    return { column, levels, start: levelNamed(levels, start) };
  });
});

/** Where a slider stands: where it was put, if that is still one of its values, or else its start. */
export function positionOf({ levels, start }: ChartSlider, asked?: string): Level | undefined {
  if (asked === ALL_VALUES) return undefined;
  return (asked === undefined ? undefined : levelNamed(levels, asked)) ?? start;
}

function levelNamed(levels: readonly Level[], name: string | number): Level | undefined {
  const wanted = String(keyOf(name));
  return levels.find(({ key }) => key === wanted);
}

export function pinnedBy(sliders: readonly PositionedSlider[]): ChartRequest["pinned"] {
  return sliders.flatMap(({ column, position }) =>
    position ? [[column, position.key] as const] : [],
  );
}

/** A chart's `where`, narrowed to the rows that have these values in these columns. */
export function narrowedWhere(
  where: string | undefined,
  pinned: readonly (readonly [column: string, value: Value])[],
): string | undefined {
  const tests = pinned.map(
    ([column, value]) => `${writeName(column)} = ${writeLiteral(isError(value) ? null : value)}`,
  );
  if (where?.trim()) tests.unshift(where.replace(/^\s*=/, ""));
  return tests.length > 1 ? `AND(${tests.join(", ")})` : tests[0];
}
