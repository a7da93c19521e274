import { NotTrusted } from "../../model/index.ts";
import {
  bindingOf,
  codeModelsOf,
  distinctProblems,
  otherWarningsOf,
  hiddenFilesOf,
  loadAll,
  modelNamed,
  problemsOf,
  type Project,
  resolve,
} from "../../project/index.ts";
import { Failure, type Problem, sameJson } from "../../table/index.ts";
import { chartAt } from "../charts/index.ts";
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

export type Check = Awaited<ReturnType<typeof checkProject>>;

/** Reads every table, runs every study, draws every chart and judges every target. */
export async function checkProject(project: Project) {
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

  // An undeclared table needs no run, and `problemsOf` reads it without keeping it.
  for (const { name, kind } of project.directory)
    if (kind !== "table" || bindingOf(project, name)?.declared)
      await settle((current) => current.table(name));
  for (const { path, value: chart } of project.config.charts)
    if (chart) await settle((current) => chartAt(current, { path, chart }, {}));
  const targets: CheckedTarget[] = [];
  for (const [index, declared] of project.config.targets.entries()) {
    const judgement = await settle((current) => judgeTarget(current, index));
    targets.push({ name: targetName(declared), verdict: judgement?.verdict ?? "error", judgement });
  }
  // Code that nothing above has needed is tried too, if it may be.
  for (const { name } of codeModelsOf(project)) {
    await settle((current) => modelNamed(current, name)).catch((error: unknown) => {
      if (!(error instanceof NotTrusted)) throw error;
      const message = "it has not been trusted, so its code was not tried.";
      found.push({ place: { config: ["models", name] }, message, severity: "warning" });
    });
  }
  // An entry that could not be drawn or judged has said why, perhaps in other words.
  const isTold = ({ place }: Problem) => found.some((other) => sameJson(other.place, place));
  const written = [...entryProblemSteps(project)].flat().filter((problem) => !isTold(problem));
  const problems = distinctProblems([...problemsOf(project), ...found, ...written]);
  // Warnings don't fail it, nor does a close call whose value is inside its band.
  const passed =
    problems.every(({ severity }) => severity === "warning") &&
    targets.every(({ verdict }) => !isFailing(verdict));
  const [otherWarnings, hidden] = [otherWarningsOf(project), hiddenFilesOf(project)];
  return { project, problems, otherWarnings, hidden, targets, passed };
}
