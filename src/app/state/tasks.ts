import { type Impact, impactOf } from "../../core/analysis/impact/impact.ts";
import { rankCells } from "../../core/analysis/impact/ranking.ts";
import { sweepQuantity } from "../../core/analysis/sweep/quantity-sweep.ts";
import { tune } from "../../core/analysis/tuning/tune.ts";
import type { Project } from "../../core/project/state/project.ts";
import { EXPORT_TASKS } from "./export-tasks.ts";

/** The long jobs that a worker does on its copy of a project. */
export const TASKS = {
  impact: (after: Project, _: undefined, report: (impact: Impact) => unknown) =>
    impactOf({ before: after.saved, after }, report),
  rank: rankCells,
  sweep: sweepQuantity,
  tune,
  ...EXPORT_TASKS,
};
