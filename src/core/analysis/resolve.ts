import { keepResult, type Runs } from "../project/batch.ts";
import type { Folder } from "../project/folder.ts";
import { loadFiles } from "../project/open.ts";
import { attempt } from "../project/outcome.ts";
import type { Project } from "../project/project.ts";
import { Failure } from "../table/problem.ts";
import { runBatch } from "./run-batch.ts";

/**
 * Reads from a project, loading big files and running studies on this thread as they are needed.
 * Also gives the project with all that in it. Throws `Failure` if the data is bad.
 */
export async function resolve<Value>(
  start: Project,
  folder: Folder,
  read: (project: Project) => Value,
): Promise<{ project: Project; value: Value }> {
  let project = start;
  for (;;) {
    const current = project;
    const outcome = attempt(() => read(current));
    if (outcome.status === "ready") return { project, value: outcome.value };
    if (outcome.status === "failed") throw new Failure(outcome.problems);
    const { need } = outcome;
    if ("files" in need) project = project.renewed(await loadFiles(project, folder, need.files));
    else {
      makeRuns(need);
      project = project.renewed();
    }
  }
}

function makeRuns(runs: Runs): void {
  const outcome = attempt(() => runBatch(runs));
  if (outcome.status === "ready") keepResult(runs, outcome.value);
  if (outcome.status === "failed") keepResult(runs, new Failure(outcome.problems));
}
