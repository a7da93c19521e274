import { create } from "zustand";
import type { Project } from "../../core/project/index.ts";
import { type Problem, sameJson } from "../../core/table/index.ts";
import { currentProject, useWorkspace } from "../state/workspace.ts";
import { findProblems } from "./find-problems.ts";

/** Checking reads every table and sheet, so it waits for the preview to draw. */
const DELAY_MS = 120;

export const useProblems = create<readonly Problem[]>(() => []);

async function check(project: Project): Promise<void> {
  const isLatest = () => currentProject() === project;
  const problems = isLatest() && (await findProblems(project, isLatest));
  if (problems && !sameJson(problems, useProblems.getState())) useProblems.setState(problems, true);
}

useWorkspace.subscribe(({ project }, earlier) => {
  if (project !== earlier.project) setTimeout(() => void check(project), DELAY_MS);
});
