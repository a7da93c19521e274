import type { Groups } from "../../formula/index.ts";
import { atPlace, inputQuery, peek } from "../../project/index.ts";
import { everyRow, foldName, groupBy, sameJson } from "../../table/index.ts";
import { type MeasuredValues, measureOf, rowsWhere } from "../grouping/index.ts";
import { boundsOf, type TargetRequest } from "../targets/index.ts";
import type { Band, Panel, XRange } from "./picture.ts";
import type { ChartPlan } from "./plan.ts";
import { narrowedWhere } from "./sliders.ts";

const declaredTargets = inputQuery(
  (project): TargetRequest[] =>
    project.config.targets.flatMap(({ path, value }) => (value ? [{ path, target: value }] : [])),
  { equal: sameJson },
);

/** Gives the bands and shading of a panel that has these groups. */
export function overlaysOf(
  plan: ChartPlan,
  measure: MeasuredValues,
  groups: Groups,
  xOf: (group: number) => number,
): (members: readonly number[]) => Pick<Panel, "bands" | "shaded"> {
  const { catalog } = plan.project;
  // A broken target is reported with the targets, and leaves the chart standing.
  const targets = targetsOn(plan, measure, groups).flatMap((request) => {
    const bounds = peek(() => boundsOf(request, groups, catalog));
    return bounds ? [{ name: request.target.name, ...bounds }] : [];
  });
  const isShaded = shadeTest(plan, groups);
  return (members) => {
    if (targets.length === 0 && !isShaded) return {};
    const columns = columnsOf(members, xOf);
    const bands = targets.map(({ name, min, max }): Band => {
      const steps = columns.flatMap(({ from, to, here }) => {
        const [least, greatest] = [min[here[0]!]!, max[here[0]!]!];
        const isShared = here.every((group) => min[group] === least && max[group] === greatest);
        return isShared ? [{ from, to, min: least, max: greatest }] : [];
      });
      const runs = joined(steps, (one, next) => one.min === next.min && one.max === next.max);
      return { name, steps: runs };
    });
    const shaded = columns.flatMap(({ from, to, here }) =>
      isShaded && here.some(isShaded) ? [{ from, to }] : [],
    );
    return { bands: bands.filter(({ steps }) => steps.length > 0), shaded: joined(shaded) };
  };
}

/** The targets that the chart names, or else those that measure the same thing on the same rows. */
function targetsOn(plan: ChartPlan, measure: MeasuredValues, groups: Groups): TargetRequest[] {
  const { project, chart } = plan;
  const targets = declaredTargets(project);
  if (chart.targets) return targets.filter(({ target }) => chart.targets?.includes(target.name));
  const normalised = (formula = "") => foldName(formula).replaceAll(/[\s"]/g, "");
  const filters = [chart.where, narrowedWhere(chart.where, plan.pinned ?? [])].map(normalised);
  return targets.filter(({ path: place, target: { of, where, value, by = [] } }) => {
    if (normalised(of) !== normalised(chart.of) || (where && !filters.includes(normalised(where))))
      return false;
    if (by.length > 0 && !by.map(normalised).includes(normalised(chart.x))) return false;
    const own = peek(() =>
      atPlace({ config: place }, () => measureOf(value, groups, project.catalog)),
    );
    return normalised(own?.source) === normalised(measure.source);
  });
}

function shadeTest({ project, chart, shape, path }: ChartPlan, groups: Groups) {
  if (!chart.shade) return undefined;
  const formula = { source: chart.shade.where, path: [...path, "shade", "where"] };
  const { rows } = rowsWhere(project.catalog, shape.name, everyRow(shape.rowCount), formula);
  const holds = new Uint8Array(shape.rowCount);
  for (const row of rows) holds[row] = 1;
  return (group: number) => groups.rowsOf(group).some((row) => holds[row]);
}

/** Each x with its groups, reaching halfway to its neighbours. */
function columnsOf(members: readonly number[], xOf: (group: number) => number) {
  const byX = groupBy(members, xOf);
  byX.delete(NaN);
  const places = [...byX.keys()].sort((first, second) => first - second);
  return places.map((at, index) => ({
    from: ((places[index - 1] ?? -Infinity) + at) / 2,
    to: (at + (places[index + 1] ?? Infinity)) / 2,
    here: byX.get(at)!,
  }));
}

/** Merges each run of steps that touch and are alike into one. */
function joined<Step extends XRange>(
  steps: readonly Step[],
  isAlike: (one: Step, next: Step) => boolean = () => true,
): Step[] {
  const runs: Step[] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last?.to === step.from && isAlike(last, step))
      runs[runs.length - 1] = { ...last, to: step.to };
    else runs.push(step);
  }
  return runs;
}
