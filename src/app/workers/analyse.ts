import { proxy, type Remote } from "comlink";
import { modelNamed } from "../../core/models/registry.ts";
import { type Batch, type BatchRows, knownResult } from "../../core/project/batch.ts";
import type { Project } from "../../core/project/project.ts";
import { Failure } from "../../core/table/problem.ts";
import { hold } from "../state/needs.ts";
import { useWorkspace } from "../state/workspace.ts";
import { type Host, received, type Sent, sent } from "./hosted.ts";
import { onAnalyst, versionOf, versionWith } from "./pool.ts";
import { runVersion } from "./run-in-pool.ts";
import type { Tasks } from "./worker.ts";

export interface Watching<Progress> {
  /** Cancels it, and nothing comes of it. */
  readonly signal: AbortSignal;
  /** Asks for its best so far. */
  readonly stop?: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

/** Runs one of the worker's analyses on a project. Throws `Failure` if the data is bad. */
export async function analyse<Progress, Value>(
  start: Project,
  { signal, stop, onProgress }: Watching<Progress>,
  task: (tasks: Remote<Tasks>, id: string, host: Host<Progress>) => Promise<Sent<Value>>,
): Promise<Value> {
  const { folder } = useWorkspace.getState();
  let project = start;
  const host: Host<Progress> = {
    async read(path) {
      const bytes = await folder.read(path);
      project = project.renewed([{ ...project.files.get(path)!, bytes }]);
      return bytes;
    },
    run: (version, batch) =>
      sent(
        typeof version === "string"
          ? sharedRuns(version === "saved" ? project.saved : project, batch, signal)
          : runVersion(versionWith(project, version), batch, { signal }),
      ),
    async tell(progress) {
      signal.throwIfAborted();
      if (progress !== undefined) onProgress(progress);
      return !stop?.aborted;
    },
  };
  const version = versionOf(start);
  return received(
    await onAnalyst(version, (tasks) => task(tasks, version.id, proxy(host)), { signal }),
  );
}

/** Joins the views in waiting for these runs, so that they are made once for all. */
async function sharedRuns(project: Project, batch: Batch, signal: AbortSignal): Promise<BatchRows> {
  const runs = { batch, prepared: project.prepare(modelNamed(batch.model)) };
  for (;;) {
    signal.throwIfAborted();
    const result = knownResult(runs);
    if (result instanceof Failure) throw result;
    if (result) return result;
    const release = hold(project, runs, { isOnScreen: true });
    // The workspace's project is renewed whenever any runs end.
    await new Promise<void>((resume) => {
      const unsubscribe = useWorkspace.subscribe(wake);
      signal.addEventListener("abort", wake);
      function wake() {
        unsubscribe();
        signal.removeEventListener("abort", wake);
        resume();
      }
    });
    release();
  }
}
