import { evaluateGroups, type Groups, isBlank, isError, quote } from "../../formula/index.ts";
import { atPlace, type TargetDeclaration } from "../../project/index.ts";
import { type Catalog, fail, type JsonPath, valueAt } from "../../table/index.ts";
import { blankGroups, groupingOf, measureOf, requestQuery } from "../grouping/index.ts";

/** A target, and where it is or will be in `workbench.json`. */
export interface TargetRequest {
  readonly path: JsonPath;
  readonly target: TargetDeclaration;
}

export type TargetValues = ReturnType<typeof targetValues>;

/** Each group's value, bounds and rows, with no intervals or verdicts: cheap enough for a search. */
export const targetValues = requestQuery((project, request: TargetRequest) => {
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
    // Unplaced rows are in no group, because `where` or `by` is an error for them.
    return { ...bounds, groups, values, measure, levels, unplaced: dropped };
  });
});

/** Both are included. An open end is infinite, and one whose formula gave a blank is NaN. */
export function boundsOf({ path, target }: TargetRequest, groups: Groups, catalog: Catalog) {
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
