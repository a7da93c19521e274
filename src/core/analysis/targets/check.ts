import { sameJson } from "../../project/derived.ts";
import type { Folder } from "../../project/folder.ts";
import { distinctProblems, problemsOf } from "../../project/problems.ts";
import type { Project } from "../../project/project.ts";
import { Failure, type Problem } from "../../table/problem.ts";
import { chartOf } from "../charts/chart.ts";
import { positionedSliders } from "../charts/page.ts";
import type { ChartRequest } from "../charts/plan.ts";
import { pinnedBy } from "../charts/sliders.ts";
import { resolve, type RunMaker } from "../resolve.ts";
import { entryProblemSteps } from "./entry-problems.ts";
import { isFailing, type Judgement, judgeTarget, targetName, type Verdict } from "./verdicts.ts";

export interface CheckedTarget {
  readonly name: string;
  readonly verdict: Verdict;
  /** Undefined when the target as a whole can't be judged. Why is among the problems. */
  readonly judgement: Judgement | undefined;
}

export interface Check {
  /** With every file read and every study run. */
  readonly project: Project;
  readonly problems: readonly Problem[];
  readonly targets: readonly CheckedTarget[];
  /** Warnings don't fail it, nor does a close call whose value is inside its band. */
  readonly passed: boolean;
}

/** Reads every table, runs every study, draws every chart and judges every target. */
export async function checkProject(start: Project, folder: Folder, run?: RunMaker): Promise<Check> {
  let project = start;
  const found: Problem[] = [];
  async function settle<Value>(read: (current: Project) => Value): Promise<Value | undefined> {
    try {
      return (await resolve(project, folder, (current) => read((project = current)), run)).value;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      found.push(...error.problems);
      return undefined;
    }
  }

  for (const { name } of start.directory) await settle((current) => current.table(name));
  for (const { path, value: chart } of start.config.charts)
    if (chart) await settle((current) => drawAtStart(current, { path, chart }));
  const targets: CheckedTarget[] = [];
  for (const [index, declared] of start.config.targets.entries()) {
    const judgement = await settle((current) => judgeTarget(current, index));
    targets.push({ name: targetName(declared), verdict: judgement?.verdict ?? "error", judgement });
  }
  // An entry that could not be drawn or judged has said why, perhaps in other words.
  const isTold = ({ place }: Problem) => found.some((other) => sameJson(other.place, place));
  const written = [...entryProblemSteps(project)].flat().filter((problem) => !isTold(problem));
  const problems = distinctProblems([...problemsOf(project), ...found, ...written]);
  const passed =
    problems.every(({ severity }) => severity === "warning") &&
    targets.every(({ verdict }) => !isFailing(verdict));
  return { project, problems, targets, passed };
}

function drawAtStart(project: Project, request: ChartRequest): void {
  chartOf(project, { ...request, pinned: pinnedBy(positionedSliders(project, request, {})) });
}
