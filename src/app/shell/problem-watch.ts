import { create } from "zustand";
import { problemsOf } from "../../core/project/problems.ts";
import type { Problem } from "../../core/table/problem.ts";
import { useWorkspace } from "../state/workspace.ts";

/** Checking reads every table and sheet, so it waits until the grid and the preview have drawn. */
const DELAY_MS = 120;

export const useProblems = create<readonly Problem[]>(() => []);

let timer: ReturnType<typeof setTimeout> | undefined;

useWorkspace.subscribe(({ project }, earlier) => {
  if (project === earlier.project) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    const problems = problemsOf(project);
    if (problems.length > 0 || useProblems.getState().length > 0)
      useProblems.setState(problems, true);
  }, DELAY_MS);
});
