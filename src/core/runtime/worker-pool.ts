import { type Endpoint, expose, type Remote, wrap } from "comlink";
import type { JobControl, Project, ProjectFile } from "../project/index.ts";
import {
  type FilePiece,
  heldBatches,
  heldEditions,
  type HostApi,
  piecesOf,
  sent,
  type WorkerApi,
} from "./worker-protocol.ts";

/** How long cancelled work has to notice. Ending its worker also loses all that the worker has cached. */
const GRACE_MS = 500;
/** Tasks wait for slices, so they have workers of their own. */
const MAX_TASK_WORKERS = 4;

/** Copying a longer message would hold up a page. A file costs as much again as so many bytes. */
const [BYTES_A_MESSAGE, BYTES_A_FILE] = [1e6, 1000];

/** A thread that runs `serveWorker`, in a browser or in Node. */
export interface WorkerHandle {
  readonly endpoint: Endpoint;
  terminate(): void;
  /** In Node, an idle worker must not keep the process alive. */
  setBusy?(isBusy: boolean): void;
}

/** Starts a worker, which calls back with the cause if it dies. */
export type StartWorker = (onCrash: (cause: string) => void) => WorkerHandle;

/** A worker died. That says nothing of the designer's data, so it is never kept as a result. */
export class WorkerCrash extends Error {}

/** A worker, and what it has been sent. */
export class PooledWorker {
  isAlive = true;
  readonly api: Remote<WorkerApi>;
  readonly batches = heldBatches<true>();
  readonly editions = heldEditions<true>();
  /** Answers the worker's calls during the work in hand. */
  host: Partial<HostApi> = {};
  /** The runtime's, from when the worker first asked for a studio's code. */
  codeVersion: number | undefined;
  private readonly handle: WorkerHandle;
  private readonly deathWatchers = new Set<(reason: unknown) => void>();
  private folder: Project["runtime"]["folder"] | undefined;
  private causeOfEnd: unknown;
  private sentFiles = new Map<string, object>();

  constructor(start: StartWorker) {
    this.handle = start((cause) => this.end(new WorkerCrash(cause)));
    this.api = wrap<WorkerApi>(this.handle.endpoint);
    const host: HostApi = {
      readFile: (path) => this.folder!.read(path),
      runBatch: (order) => this.host.runBatch!(order),
      loadCode: (model) => this.host.loadCode!(model),
      runCode: (model, request) => this.host.runCode!(model, request),
      report: (progress) => this.host.report?.(progress),
    };
    expose(host, this.handle.endpoint);
  }

  /** Has the worker's calls answered from a project, for work that `signal` cancels. */
  answerFrom(project: Project, signal: AbortSignal): void {
    const { runtime } = project;
    const codeOf = (model: string) => {
      this.codeVersion ??= runtime.codeVersion;
      return runtime.resolve(() => runtime.codeOf(project, model), { signal });
    };
    this.handle.setBusy?.(true);
    this.folder = runtime.folder;
    this.host = {
      loadCode: (model) =>
        sent(async () => {
          const { stamp, parallel, imports } = await codeOf(model);
          return { stamp, parallel, imports };
        }),
      runCode: (model, request) => sent(async () => (await codeOf(model)).run(request, signal)),
    };
  }

  /**
   * Forgets the work, though files may still be asked for. The signal must go too: the stack trace
   * in its reason can hold all that the work gave.
   */
  release(): void {
    this.host = {};
    this.handle.setBusy?.(false);
  }

  /** Sends each saved file once. After that only edits need travel. */
  async setFiles({ saved: { files } }: Project): Promise<void> {
    const contentOf = (file: ProjectFile) => (file.keptIn ? file : (file.bytes ?? file));
    const changed = [...files.values()].filter(
      (file) => this.sentFiles.get(file.path) !== contentOf(file),
    );
    if (changed.length === 0 && files.size === this.sentFiles.size) return;
    this.sentFiles = new Map([...files].map(([path, file]) => [path, contentOf(file)]));
    this.editions.clear();
    let pieces: FilePiece[] = [];
    let room = BYTES_A_MESSAGE;
    for (const piece of piecesOf(changed, BYTES_A_MESSAGE)) {
      if (room <= 0) {
        await this.answerTo(this.api.addPieces(pieces));
        [pieces, room] = [[], BYTES_A_MESSAGE];
      }
      pieces.push(piece);
      room -= BYTES_A_FILE + (piece.bytes?.length ?? 0);
    }
    const last = [this.api.addPieces(pieces), this.api.setFiles([...files.keys()])];
    await this.answerTo(Promise.all(last));
  }

  /** Waits for a call. If it is cancelled and does not end soon, the worker is ended. */
  answerTo<Call>(call: Call, signal?: AbortSignal, graceMs = GRACE_MS): Promise<Awaited<Call>> {
    return new Promise((resolve, reject) => {
      if (!this.isAlive) return reject(this.causeOfEnd);
      let timer: ReturnType<typeof setTimeout> | undefined;
      const cancel = () => {
        void this.api.cancel();
        timer = setTimeout(() => this.end(signal?.reason), graceMs);
      };
      if (signal?.aborted) cancel();
      signal?.addEventListener("abort", cancel);
      this.deathWatchers.add(reject);
      void Promise.resolve(call)
        .then(resolve, reject)
        .then(() => {
          this.deathWatchers.delete(reject);
          signal?.removeEventListener("abort", cancel);
          clearTimeout(timer);
        });
    });
  }

  end(reason: unknown): void {
    this.isAlive = false;
    this.causeOfEnd = reason;
    this.handle.terminate();
    for (const reject of this.deathWatchers) reject(reason);
  }
}

interface Turn {
  readonly isBackground: () => boolean;
  readonly take: (worker: PooledWorker) => void;
}

/** Lends out up to `size` workers, which are started as they are needed and replaced if they die. */
export class WorkerPool {
  readonly size: number;
  private readonly start: StartWorker;
  private readonly idle: PooledWorker[] = [];
  private readonly busy = new Set<PooledWorker>();
  private readonly waiting = new Set<Turn>();

  constructor(start: StartWorker, size = MAX_TASK_WORKERS) {
    this.start = start;
    this.size = size;
  }

  /** Does some work on a worker that has the project's saved files. Callers take turns. */
  async use<Value>(
    project: Project,
    { signal, isBackground = () => false }: Pick<JobControl, "signal"> & Partial<JobControl>,
    work: (worker: PooledWorker) => Promise<Value>,
  ): Promise<Value> {
    // A worker keeps the results of the code that it has met.
    for (const each of this.idle)
      if ((each.codeVersion ?? project.runtime.codeVersion) !== project.runtime.codeVersion)
        each.end(undefined);
    const worker = await new Promise<PooledWorker>((take) => {
      this.waiting.add({ take, isBackground });
      this.dispatch();
    });
    try {
      signal.throwIfAborted();
      worker.answerFrom(project, signal);
      await worker.setFiles(project);
      return await work(worker);
    } finally {
      worker.release();
      this.busy.delete(worker);
      if (worker.isAlive) this.idle.push(worker);
      this.dispatch();
    }
  }

  close(): void {
    for (const worker of [...this.idle, ...this.busy])
      worker.end(new Error("the folder was closed"));
  }

  /** Background work goes last, and leaves one core free so that typing stays quick. */
  private dispatch(): void {
    while (this.busy.size < this.size) {
      const turns = [...this.waiting];
      const hasSpareCore = this.busy.size < Math.max(1, this.size - 1);
      const turn = turns.find(({ isBackground }) => !isBackground()) ?? (hasSpareCore && turns[0]);
      if (!turn) return;
      this.waiting.delete(turn);
      const latest = this.idle.pop();
      const worker = latest?.isAlive ? latest : new PooledWorker(this.start);
      this.busy.add(worker);
      turn.take(worker);
    }
  }
}
