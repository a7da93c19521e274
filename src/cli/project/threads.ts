import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { runCount } from "../../core/model/index.ts";
import type { Threads } from "../../core/runtime/index.ts";

/** Each has its own copy of the project, and its own code to warm up. */
const MAX_WORKERS = 7;
const MAX_SHARED_BYTES = 16 * 2 ** 20;
/** A command that ends within both of these would lose more by starting workers than it gained. */
const [RUNS_ALONE, MS_ALONE] = [5000, 4000];

/** Every core: the calling thread, and a worker that runs `script` for each of the others. */
export function nodeThreads(script: URL): Threads {
  let runsMade = 0;
  return {
    workerCount: Math.min(MAX_WORKERS, availableParallelism() - 1),
    startWorker(onCrash) {
      const worker = new Worker(script);
      worker.on("error", ({ message }) => onCrash(`a worker crashed (${message})`));
      return {
        endpoint: nodeEndpoint(worker),
        terminate: () => void worker.terminate(),
        setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      };
    },
    callingThread: {
      pause: setImmediate,
      needsHelp({ saved }, batch) {
        runsMade += runCount(batch);
        const isBrief = runsMade < RUNS_ALONE && performance.now() < MS_ALONE;
        const sizes = [...saved.files.values()].map(({ bytes }) => bytes?.length ?? 0);
        return !isBrief && sizes.reduce((sum, size) => sum + size, 0) <= MAX_SHARED_BYTES;
      },
    },
  };
}
