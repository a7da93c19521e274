import { joinSlices, runCount } from "../../core/analysis/run-batch.ts";
import type { Batch, BatchRows } from "../../core/project/batch.ts";
import type { Project } from "../../core/project/project.ts";
import { Failure } from "../../core/table/problem.ts";
import { onWorker, POOL_SIZE, type Version, versionOf } from "./pool.ts";

/** Short enough that stopping is prompt and batches share the pool; long enough to be worth a message. */
const SLICE_MS = 50;
const REPORT_MS = 200;
/** A report joins and redraws every run so far, so each this many runs add as long again to the wait. */
const RUNS_A_WAIT = 5000;

interface Options {
  /** While this holds, other batches go first. */
  readonly canWait?: () => boolean;
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: { share: number; rows: BatchRows }) => void;
}

export function runInPool(project: Project, batch: Batch, options: Options): Promise<BatchRows> {
  return runVersion(versionOf(project), batch, options);
}

/** Spreads a batch over the workers. Timing decides how it is cut up, and never what it gives. */
export async function runVersion(
  version: Version,
  batch: Batch,
  { signal, onProgress, canWait }: Options,
): Promise<BatchRows> {
  const total = runCount(batch);
  const slices: ({ to: number; rows: BatchRows } | undefined)[] = [];
  let next = 0;
  let size = 4;
  let lastReport = performance.now();

  function report(): void {
    const gap = slices.indexOf(undefined);
    const done = (gap < 0 ? slices : slices.slice(0, gap)).filter((slice) => slice !== undefined);
    const rows = joinSlices(
      batch,
      done.map((slice) => slice.rows),
    );
    onProgress?.({ share: (done.at(-1)?.to ?? 0) / total, rows });
    lastReport = performance.now();
  }

  async function runNextSlice(): Promise<void> {
    const from = next;
    const to = (next = Math.min(total, from + size));
    const index = slices.push(undefined) - 1;
    const outcome = await onWorker(
      version,
      async (tasks) => {
        signal.throwIfAborted();
        const start = performance.now();
        const result = await tasks.runSlice(version.id, batch, from, to);
        const fitting = ((to - from) * SLICE_MS) / Math.max(1, performance.now() - start);
        size = Math.ceil(Math.min(fitting, size * 4));
        return result;
      },
      { canWait },
    );
    if (outcome.status !== "ready") {
      throw outcome.status === "failed"
        ? new Failure(outcome.problems)
        : new Error("a table was not loaded");
    }
    slices[index] = { to, rows: outcome.value };
    if (onProgress && performance.now() - lastReport > REPORT_MS * (1 + to / RUNS_A_WAIT)) report();
  }

  const lane = async (): Promise<void> => (next < total ? runNextSlice().then(lane) : undefined);
  // Once one lane has failed, the others must take no more slices.
  await Promise.all(Array.from({ length: POOL_SIZE }, lane)).finally(() => (next = total));
  return joinSlices(
    batch,
    slices.flatMap((slice) => slice?.rows ?? []),
  );
}
