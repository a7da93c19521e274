import { type BatchRows, keepResult, knownResult, type Runs } from "../project/batch.ts";
import type { Folder } from "../project/folder.ts";
import { loadLateCode } from "../project/late-code.ts";
import { loadFiles } from "../project/open.ts";
import { attempt } from "../project/outcome.ts";
import type { Project } from "../project/project.ts";
import { Failure } from "../table/problem.ts";
import { runBatch } from "./run-batch.ts";

export type RunMaker = (runs: Runs, project: Project) => BatchRows | Promise<BatchRows>;

/**
 * Reads from a project, loading big files and running studies as they are needed: on this thread,
 * unless `run` makes them elsewhere. Also gives the project with all that in it.
 * Throws `Failure` if the data is bad.
 */
export async function resolve<Value>(
  start: Project,
  folder: Folder,
  read: (project: Project) => Value,
  run: RunMaker = runBatch,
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
      await ("code" in need ? loadLateCode() : makeRuns(need, project, run));
      project = project.renewed();
    }
  }
}

/** For work that reads every table. Waiting for each file in turn would renew the project as often. */
export async function loadAll(project: Project, folder: Folder): Promise<Project> {
  const unread = [...project.files.values()].filter((file) => !file.bytes && !file.unreadable);
  const paths = unread.map(({ path }) => path);
  return project.renewed(await loadFiles(project, folder, paths));
}

async function makeRuns(runs: Runs, project: Project, run: RunMaker): Promise<void> {
  if (knownResult(runs)) return;
  try {
    keepResult(runs, await run({ ...runs, project }, project));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    keepResult(runs, error);
  }
}
