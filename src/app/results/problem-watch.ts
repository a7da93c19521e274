import { create } from "zustand";
import { sameJson } from "../../core/table/maps.ts";
import type { Problem } from "../../core/table/problem.ts";
import { useWorkspace } from "../state/workspace.ts";

/** Checking reads every table and sheet, so it waits for the preview to draw. */
const DELAY_MS = 120;

export const useProblems = create<readonly Problem[]>(() => []);

export const fetchFinder = () => import("./find-problems.ts");

let timer: ReturnType<typeof setTimeout> | undefined;

async function check(): Promise<void> {
  const { project } = useWorkspace.getState();
  // If it cannot be fetched, neither can the models, and the designer is told of that.
  const finder = await fetchFinder().catch(() => undefined);
  const problems = await finder?.findProblems(
    project,
    () => useWorkspace.getState().project === project,
  );
  if (problems && !sameJson(problems, useProblems.getState())) useProblems.setState(problems, true);
}

useWorkspace.subscribe(({ project }, earlier) => {
  if (project === earlier.project) return;
  clearTimeout(timer);
  timer = setTimeout(() => void check(), DELAY_MS);
});
