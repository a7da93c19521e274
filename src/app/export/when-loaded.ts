import { attempt } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import { Failure } from "../../core/table/problem.ts";
import { hold } from "../state/needs.ts";
import { currentProject, useWorkspace } from "../state/workspace.ts";

/** Reads from the project once its big files are loaded and its studies have run in the pool. */
export async function whenLoaded<Value>(
  read: (project: Project) => Value,
  pick = currentProject,
): Promise<Value> {
  for (;;) {
    const project = pick();
    const outcome = attempt(() => read(project));
    if (outcome.status === "ready") return outcome.value;
    if (outcome.status === "failed") throw new Failure(outcome.problems);
    const letGo = hold(project, outcome.need);
    await new Promise<void>((resolve) => {
      const stop = useWorkspace.subscribe(() => {
        if (pick() === project) return;
        stop();
        resolve();
      });
    });
    letGo();
  }
}
