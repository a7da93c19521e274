import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import { fileChanges } from "../../core/analysis/file-changes.ts";
import type { RunMaker } from "../../core/analysis/resolve.ts";
import { joinSlices, runBatch, runCount } from "../../core/analysis/run-batch.ts";
import type { BatchRows, Runs } from "../../core/project/batch.ts";
import type { Project } from "../../core/project/project.ts";
import { storeEdits } from "../../core/project/stored-edit.ts";
import { type Job, type Slice, slicer, takeSlices } from "./job.ts";

/** Each has its own copy of the project, and its own code to warm up. */
const MOST_WORKERS = 7;
const MOST_SHARED_BYTES = 16 * 2 ** 20;
/** A command that ends within both of these would lose more by starting workers than it gained. */
const [RUNS_ALONE, MS_ALONE] = [5000, 4000];
const SLICES_A_THREAD = 16;

/** Makes batches on every core. The calling thread takes part, so it never waits for a worker to start. */
export function runOnThreads(): RunMaker {
  const workerCount = Math.min(MOST_WORKERS, availableParallelism() - 1);
  let workers: Worker[] | undefined;
  let sent: Project["files"] = new Map();
  let made = 0;
  return async (runs, project) => {
    const { batch } = runs;
    const { files } = project.saved;
    made += runCount(batch);
    const isBrief = made < RUNS_ALONE && performance.now() < MS_ALONE;
    const size = [...files.values()].reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
    if (workerCount < 1 || isBrief || runCount(batch) === 0 || size > MOST_SHARED_BYTES)
      return runBatch(runs);

    const { startWorker } = await import("./worker.ts");
    workers ??= Array.from({ length: workerCount }, startWorker);
    const job: Job = {
      changes: fileChanges(sent, files),
      edits: storeEdits(project),
      batch,
      sliceCount: Math.min(runCount(batch), SLICES_A_THREAD * (workerCount + 1)),
      taken: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
    };
    sent = files;
    const slices = await share(job, runs, workers);
    // Making a refused slice again throws the failure that one thread would have met first.
    const makeSlice = slicer(runs, job);
    return joinSlices(
      batch,
      Array.from({ length: job.sliceCount }, (_, index) => slices.get(index) ?? makeSlice(index)),
    );
  };
}

async function share(job: Job, runs: Runs, workers: readonly Worker[]) {
  const slices = new Map<number, BatchRows | undefined>();
  try {
    await new Promise<void>((finish, reject) => {
      const keep = ([index, rows]: Slice) => {
        if (slices.set(index, rows).size === job.sliceCount) finish();
      };
      for (const worker of workers) {
        worker.on("message", keep).on("error", reject).ref();
        worker.postMessage(job);
      }
      for (const slice of takeSlices(runs, job)) keep(slice);
    });
    return slices;
  } finally {
    // An idle worker must not keep the command from ending.
    for (const worker of workers)
      worker.removeAllListeners("message").removeAllListeners("error").unref();
  }
}
