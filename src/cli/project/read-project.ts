import { describeProblem, type Project, resolve } from "../../core/project/index.ts";
import { type Plugins, Runtime } from "../../core/runtime/index.ts";
import { Failure } from "../../core/table/index.ts";
import type { NodeFolder } from "../disk/node-folder.ts";
import { trustOption } from "../trust/trust-option.ts";
import { trustedHost } from "../trust/trusted-host.ts";
import { ReportingRunner } from "./reporting-runner.ts";
import { nodeThreads } from "./threads.ts";

/** Opens a folder, with every core to run its studies on. */
export function openFolder(folder: NodeFolder, plugins: Plugins): Promise<Project> {
  const runner = new ReportingRunner(nodeThreads(new URL("./worker.js", import.meta.url)));
  const code = trustedHost(folder.root, trustOption.isGiven);
  return new Runtime({ ...plugins, folder, runner, code }).open();
}

/** Does some work on a project. Bad data stops the command, naming file and row. */
export function readProject<Value>(project: Project, read: (project: Project) => Value) {
  return explaining(project, resolve(project, read));
}

export function explaining<Value>(project: Project, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => Promise.reject(explainFailure(error, project)));
}

/** Gives a `Failure` the file names and row keys that only its project knows. */
export function explainFailure(error: unknown, project?: Project): unknown {
  if (!(error instanceof Failure)) return error;
  return new Error(error.problems.map((problem) => describeProblem(problem, project)).join("\n"));
}
