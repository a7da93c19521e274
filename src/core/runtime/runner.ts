import type { Batch, BatchRows } from "../model/index.ts";
import { pauser } from "../table/index.ts";
import {
  type JobControl,
  modelNamed,
  type Project,
  type TaskCall,
  type TaskControl,
} from "../project/index.ts";
import { changesetOf } from "./changeset.ts";
import type { Packed } from "./packed-vector.ts";
import { sliceRunner } from "./run-batch.ts";
import { type Lane, runInSlices } from "./slices.ts";
import { type StartWorker, WorkerPool } from "./worker-pool.ts";
import { type HostApi, type QueryCall, received, type Sent } from "./worker-protocol.ts";

/** Short enough that stopping is prompt and batches share the pool; long enough to be worth a message. */
const SLICE_MS = 50;
/** A worker that has finished its slice waits for the calling thread to finish its own. */
const SHARED_SLICE_MS = 4;
/** A cancelled query is given long to end, since the next one needs most of what its worker has cached. */
const QUERY_GRACE_MS = 3000;
const LONG_TASK_MS = 3000;

/** The threads that a platform offers. Without them, a runtime does all on the calling thread. */
export interface Threads {
  /** How many workers may make runs at once. */
  readonly workerCount: number;
  readonly startWorker: StartWorker;
  /** Given where the calling thread has nothing else to do, as in a command, and so takes part. */
  readonly callingThread?: {
    /** Lets the workers' messages in. */
    pause(): Promise<void>;
    /** Whether this batch is worth the cost of starting workers and sending them the project. */
    needsHelp(project: Project, batch: Batch): boolean;
  };
}

/** Decides where runs are made. */
export interface Runner {
  runBatch(project: Project, batch: Batch, key: string, control: JobControl): Promise<BatchRows>;
  /** Runs one of the tasks that the workers were given. `runBatch` answers its calls for runs. */
  runTask?(
    project: Project,
    call: TaskCall,
    control: TaskControl<unknown>,
    runBatch: HostApi["runBatch"],
  ): Promise<unknown>;
  /** Has a worker answer one of the offloaded queries. */
  runQuery?(
    project: Project,
    call: QueryCall,
    control: JobControl,
    runBatch: HostApi["runBatch"],
  ): Promise<Sent<Packed>>;
  /** Called before each read that may wait, so that a long search can be interrupted. */
  checkIn?(): Promise<void>;
  close?(): void;
}

/** Makes runs and does tasks on a platform's threads, for a page and for Node alike. */
export class ThreadRunner implements Runner {
  private readonly threads: Threads | undefined;
  private readonly pools: Record<"slices" | "tasks" | "queries", WorkerPool> | undefined;

  constructor(threads?: Threads) {
    this.threads = threads;
    this.pools = threads && {
      slices: new WorkerPool(threads.startWorker, threads.workerCount),
      tasks: new WorkerPool(threads.startWorker),
      // One worker answers them all, so that a large sheet is computed and held once.
      queries: new WorkerPool(threads.startWorker, 1),
    };
  }

  runBatch(project: Project, batch: Batch, key: string, control: JobControl): Promise<BatchRows> {
    const model = modelNamed(project, batch.model);
    const parallel = model.code && project.prepare(model).parallel;
    if (parallel !== undefined) {
      const run = sliceRunner(project, batch);
      const lane: Lane = {
        sliceMs: SLICE_MS,
        take: (work) => work((range) => run(range, control.signal)),
      };
      return runInSlices(batch, model, Array<Lane>(parallel).fill(lane), control);
    }
    const { callingThread } = this.threads ?? {};
    const pool =
      callingThread?.needsHelp(project, batch) === false ? undefined : this.pools?.slices;
    const lanes = Array.from({ length: pool?.size ?? 0 }, (): Lane => ({
      sliceMs: SLICE_MS,
      take: (use) =>
        pool!.use(project, control, async (worker) => {
          if (!worker.batches.get(key)) {
            const order = { key, batch, changeset: changesetOf(project) };
            received(await worker.answerTo(worker.api.addBatch(order)));
            worker.batches.set(key, true);
          }
          await use(async (range) =>
            received(await worker.answerTo(worker.api.runSlice(key, range), control.signal)),
          );
        }),
    }));
    if (callingThread || lanes.length === 0) {
      const run = sliceRunner(project, batch);
      const pause: () => Promise<unknown> =
        lanes.length > 0 ? () => callingThread!.pause() : pauser(SLICE_MS);
      lanes.push({
        sliceMs: lanes.length > 0 ? SHARED_SLICE_MS : SLICE_MS,
        take: (use) => pause().then(() => use((range) => run(range, control.signal))),
      });
    }
    return runInSlices(batch, model, lanes, control);
  }

  runTask(
    project: Project,
    { name, request }: TaskCall,
    { signal, stop, onProgress }: TaskControl<unknown>,
    runBatch: HostApi["runBatch"],
  ): Promise<unknown> {
    if (!this.pools) throw new Error("This runtime has no workers to run a task on.");
    return this.pools.tasks.use(project, { signal }, async (worker) => {
      const report = (progress: unknown) => signal.aborted || onProgress(progress);
      worker.host = { ...worker.host, runBatch, report };
      const call = worker.api.runTask(name, changesetOf(project), request);
      const start = performance.now();
      const passOn = () => void worker.api.stop();
      if (stop?.aborted) passOn();
      stop?.addEventListener("abort", passOn);
      try {
        return received(await worker.answerTo(call, signal));
      } finally {
        stop?.removeEventListener("abort", passOn);
        // A worker that has worked this long may hold large tables, and starting another costs far less.
        if (performance.now() - start > LONG_TASK_MS) worker.end(undefined);
      }
    });
  }

  runQuery(
    project: Project,
    call: QueryCall,
    control: JobControl,
    runBatch: HostApi["runBatch"],
  ): Promise<Sent<Packed>> {
    if (!this.pools) throw new Error("This runtime has no workers to run a query on.");
    return this.pools.queries.use(project, control, async (worker) => {
      worker.host = { ...worker.host, runBatch };
      if (!worker.editions.get(call.edition)) {
        received(await worker.answerTo(worker.api.addEdition(call.edition, changesetOf(project))));
        worker.editions.set(call.edition, true);
      }
      return worker.answerTo(worker.api.runQuery(call), control.signal, QUERY_GRACE_MS);
    });
  }

  close(): void {
    for (const pool of Object.values(this.pools ?? {})) pool.close();
  }
}
