import { parentPort, Worker } from "node:worker_threads";
import { withFileChanges } from "../../core/analysis/file-changes.ts";
import { modelNamed } from "../../core/models/registry.ts";
import { loadLateCode } from "../../core/project/late-code.ts";
import { mergeEdits } from "../../core/project/merge.ts";
import { ifReady } from "../../core/project/outcome.ts";
import { Project } from "../../core/project/project.ts";
import { type Job, takeSlices } from "./job.ts";

/** Import this file with `import()`, so that the build leaves it a file of its own. */
export function startWorker(): Worker {
  return new Worker(new URL(import.meta.url));
}

if (parentPort) await loadLateCode();
let saved = Project.ofFiles([]);

// A worker that comes late, or cannot rebuild the project, leaves the slices to the others.
parentPort?.on("message", (job: Job) => {
  const { changes, edits, batch } = job;
  if (changes) saved = withFileChanges(saved, changes);
  if (Atomics.load(job.taken, 0) >= job.sliceCount) return;
  const runs = ifReady(() => {
    const { project, conflicts } = mergeEdits(saved, edits);
    if (conflicts.length > 0) return undefined;
    return { batch, project, prepared: project.prepare(modelNamed(batch.model)) };
  });
  if (!runs) return;
  for (const slice of takeSlices(runs, job)) parentPort?.postMessage(slice);
});
