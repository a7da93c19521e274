import type { Folder, Project } from "../../core/project/index.ts";
import { Runtime, ThreadRunner, type Threads } from "../../core/runtime/index.ts";
import { installedPlugins } from "./plugins.ts";

const MAX_WORKERS = 8;

const threads: Threads = {
  workerCount: Math.min(MAX_WORKERS, Math.max(1, navigator.hardwareConcurrency)),
  startWorker(onCrash) {
    const worker = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
    // A script that could not be fetched gives a plain event, with no message.
    worker.addEventListener("error", ({ message }) =>
      onCrash(
        message
          ? `a worker crashed (${message})`
          : "the workbench’s server could not be reached. Start it again",
      ),
    );
    return { endpoint: worker, terminate: () => worker.terminate() };
  },
};

/** Opens a folder in a runtime whose studies and long jobs go to workers. */
export function openInPage(folder: Folder): Promise<Project> {
  return new Runtime({ ...installedPlugins(), folder, runner: new ThreadRunner(threads) }).open();
}
