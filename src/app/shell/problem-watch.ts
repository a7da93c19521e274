import { create } from "zustand";
import { entryProblemSteps } from "../../core/analysis/targets/entry-problems.ts";
import { sameJson } from "../../core/project/derived.ts";
import { distinctProblems, problemSteps } from "../../core/project/problems.ts";
import type { Project } from "../../core/project/project.ts";
import type { Problem } from "../../core/table/problem.ts";
import { useWorkspace } from "../state/workspace.ts";

/** Checking reads every table and sheet, so it waits for the preview to draw, and works in slices. */
const DELAY_MS = 120;
const SLICE_MS = 8;

export const useProblems = create<readonly Problem[]>(() => []);

let timer: ReturnType<typeof setTimeout> | undefined;

function* stepsOf(project: Project) {
  yield* problemSteps(project);
  yield* entryProblemSteps(project);
}

function check(project: Project): void {
  const steps = stepsOf(project);
  const found: (readonly Problem[])[] = [];
  const work = () => {
    const end = performance.now() + SLICE_MS;
    for (let step = steps.next(); !step.done; step = steps.next()) {
      found.push(step.value);
      if (performance.now() < end) continue;
      timer = setTimeout(work);
      return;
    }
    const problems = distinctProblems(found.flat());
    if (!sameJson(problems, useProblems.getState())) useProblems.setState(problems, true);
  };
  clearTimeout(timer);
  timer = setTimeout(work, DELAY_MS);
}

useWorkspace.subscribe(({ project }, earlier) => {
  if (project !== earlier.project) check(project);
});
