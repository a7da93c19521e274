import { evaluateGroups, type Groups, isBlank, isError, quote } from "../../formula/index.ts";
import { atPlace, type TargetDeclaration } from "../../project/index.ts";
import { type Catalog, fail, type JsonPath, valueAt, type Vector } from "../../table/index.ts";
import {
  blankGroups,
  type Dropped,
  type Grouping,
  groupingOf,
  type MeasuredValues,
  measureOf,
  requestQuery,
} from "../grouping/index.ts";

/** A target, and where it is or will be in `workbench.json`. */
export interface TargetRequest {
  readonly path: JsonPath;
  readonly target: TargetDeclaration;
}

/** Both are included. An open end is infinite, and one whose formula gave a blank is NaN. */
export interface TargetBounds {
  readonly min: Float64Array;
  readonly max: Float64Array;
}

export interface TargetValues extends TargetBounds {
  readonly groups: Groups;
  readonly values: Vector;
  /** Rows in no group, because `where` or `by` is an error for them. */
  readonly unplaced: Dropped | undefined;
  readonly measure: MeasuredValues;
  readonly levels: Grouping["levels"];
}

/** Each group's value, bounds and rows, with no intervals or verdicts: cheap enough for a search. */
export const targetValues = requestQuery((project, request: TargetRequest): TargetValues => {
  const { path, target } = request;
  const { of, where, by = [], min, max } = target;
  const { catalog } = project;
  if (min === undefined && max === undefined)
    fail({ config: path }, "a target needs a min, a max or both.");
  const { groups, levels, dropped } = groupingOf(project, {
    selection: { path, of, where },
    by: by.map((source) => ({ setting: "by", source })),
  });
  return atPlace({ config: [...path, "value"] }, () => {
    const measure = measureOf(target.value, groups, catalog);
    const values = evaluateGroups(measure.source, groups, catalog);
    const bounds = boundsOf(request, groups, catalog);
    return { ...bounds, groups, values, measure, levels, unplaced: dropped };
  });
});

export function boundsOf(
  { path, target }: TargetRequest,
  groups: Groups,
  catalog: Catalog,
): TargetBounds {
  function bound(setting: "min" | "max", open: number): Float64Array {
    const written = target[setting] ?? open;
    if (typeof written === "number") return new Float64Array(groups.count).fill(written);
    const place = { config: [...path, setting] };
    const measure = atPlace(place, () => measureOf(written, groups, catalog));
    const values = atPlace(place, () => evaluateGroups(measure.source, groups, catalog));
    const blanks = blankGroups(measure, { groups, values }, catalog);
    return values.numbers.map((_, group) => {
      const value = valueAt(values, group);
      if (blanks.has(group) || isBlank(value)) return NaN;
      if (typeof value === "number") return value;
      if (isError(value)) fail(value.cell ?? place, value.cause);
      return fail(place, `it gave ${quote(value)} where a number is needed.`);
    });
  }
  const [min, max] = [bound("min", -Infinity), bound("max", Infinity)];
  const crossed = min.findIndex((least, group) => least > max[group]!);
  if (crossed >= 0)
    fail({ config: path }, `its min, ${min[crossed]}, is above its max, ${max[crossed]}.`);
  return { min, max };
}
