import { didYouMean, nearestName } from "../../formula/suggest.ts";
import type { Project } from "../../project/project.ts";
import { fail } from "../../table/problem.ts";
import { chartOf } from "./chart.ts";
import type { ChartRequest } from "./plan.ts";
import { pinnedBy, slidersOf } from "./sliders.ts";

/** Throws a `Failure` if a chart can't be drawn as it first shows, or names an unknown target. */
export function checkChart(project: Project, request: ChartRequest): void {
  const names = project.config.targets.flatMap(({ value }) => value?.name ?? []);
  const stray = request.chart.targets?.find((name) => !names.includes(name));
  if (stray !== undefined) {
    const hint = didYouMean(nearestName(stray, names));
    fail({ config: [...request.path, "targets"] }, `there is no target named ${stray}.${hint}`);
  }
  const sliders = slidersOf(project, request).map((slider) => ({
    ...slider,
    position: slider.start,
  }));
  chartOf(project, { ...request, pinned: pinnedBy(sliders) });
}
