import {
  distinctProblems,
  loadAll,
  problemsOf,
  type Project,
  resolve,
} from "../../project/index.ts";
import { Failure, type Problem, sameJson } from "../../table/index.ts";
import { chartOf, type ChartRequest, pinnedBy, positionedSliders } from "../charts/index.ts";
import {
  isFailing,
  type Judgement,
  judgeTarget,
  targetName,
  type Verdict,
} from "../targets/index.ts";
import { entryProblemSteps } from "./entry-problems.ts";

export interface CheckedTarget {
  readonly name: string;
  readonly verdict: Verdict;
  /** Undefined when the target as a whole can't be judged. Why is among the problems. */
  readonly judgement: Judgement | undefined;
}

export interface Check {
  readonly project: Project;
  readonly problems: readonly Problem[];
  readonly targets: readonly CheckedTarget[];
  /** Warnings don't fail it, nor does a close call whose value is inside its band. */
  readonly passed: boolean;
}

/** Reads every table, runs every study, draws every chart and judges every target. */
export async function checkProject(project: Project): Promise<Check> {
  await loadAll(project);
  const found: Problem[] = [];
  async function settle<Value>(read: (current: Project) => Value): Promise<Value | undefined> {
    try {
      return await resolve(project, read);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      found.push(...error.problems);
      return undefined;
    }
  }

  for (const { name } of project.directory) await settle((current) => current.table(name));
  for (const { path, value: chart } of project.config.charts)
    if (chart) await settle((current) => drawAtStart(current, { path, chart }));
  const targets: CheckedTarget[] = [];
  for (const [index, declared] of project.config.targets.entries()) {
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
