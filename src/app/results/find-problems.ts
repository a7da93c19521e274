import { entryProblemSteps } from "../../core/analysis/index.ts";
import { distinctProblems, problemSteps, type Project } from "../../core/project/index.ts";
import type { Problem } from "../../core/table/index.ts";

const SLICE_MS = 8;

/** Works in slices, so that the page stays responsive. Gives nothing if it is no longer wanted. */
export async function findProblems(project: Project, isWanted: () => boolean) {
  const found: (readonly Problem[])[] = [];
  let end = performance.now() + SLICE_MS;
  for (const steps of [problemSteps(project), entryProblemSteps(project)]) {
    for (const problems of steps) {
      found.push(problems);
      if (performance.now() < end) continue;
      await new Promise((resume) => setTimeout(resume));
      if (!isWanted()) return undefined;
      end = performance.now() + SLICE_MS;
    }
  }
  return isWanted() ? distinctProblems(found.flat()) : undefined;
}
