import {
  type Impact,
  impactOf,
  rankCells,
  sweepQuantity,
  tune,
} from "../../core/analysis/index.ts";
import type { Project } from "../../core/project/index.ts";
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
