import { resolve } from "../core/analysis/resolve.ts";
import { describeProblem } from "../core/project/describe.ts";
import type { Folder } from "../core/project/folder.ts";
import { openProject } from "../core/project/open.ts";
import type { Project } from "../core/project/project.ts";
import { Failure } from "../core/table/problem.ts";
import { runOnThreads } from "./threads/run-on-threads.ts";

/** Opens a folder and does some work on it. Bad data stops the command, naming file and row. */
export async function readProject<Value>(
  folder: Folder,
  read: (project: Project) => Value,
  opened?: Project,
) {
  let project = opened ?? (await openProject(folder));
  try {
    return await resolve(project, folder, (current) => read((project = current)), runOnThreads());
  } catch (error) {
    throw explainFailure(error, project);
  }
}

export function explaining<Value>(project: Project, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => Promise.reject(explainFailure(error, project)));
}

/** Gives a `Failure` the file names and row keys that only its project knows. */
export function explainFailure(error: unknown, project: Project): unknown {
  if (!(error instanceof Failure)) return error;
  return new Error(error.problems.map((problem) => describeProblem(problem, project)).join("\n"));
}
