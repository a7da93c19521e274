import { type Endpoint, expose, wrap } from "comlink";
import type { CodeHost } from "../model/index.ts";
import { bindingsOf, MemoryFolder, type Project, type ProjectFile } from "../project/index.ts";
import { pauser } from "../table/index.ts";
import { type Changeset, changesetOf, withChangeset } from "./changeset.ts";
import { packed } from "./packed-vector.ts";
import { sliceRunner, type SliceRunner } from "./run-batch.ts";
import { type Runner, ThreadRunner } from "./runner.ts";
import { type Plugins, Runtime } from "./runtime.ts";
import {
  addPiece,
  heldBatches,
  heldEditions,
  type HostApi,
  received,
  sent,
  type WorkerApi,
} from "./worker-protocol.ts";

/** How long a task may go on before it reports, and hears whether it is still wanted. */
const CHECK_IN_MS = 80;

/** Long work on a project. `report` answers false once it is asked for its best so far. */
export type Task<Request, Progress, Value> = (
  project: Project,
  request: Request,
  report: (progress: Progress) => Promise<boolean>,
) => Value | Promise<Value>;

/** Declared as a method, whose request TypeScript lets each task narrow to its own. */
interface AnyTask {
  run(...given: Parameters<Task<unknown, unknown, unknown>>): unknown;
}

export type Tasks = Readonly<Record<string, AnyTask["run"]>>;

/** Does a pool's work on a copy of its project. The pool reads its files, and makes its tasks' runs. */
export function serveWorker(endpoint: Endpoint, plugins: Plugins, tasks: Tasks = {}): void {
  const host = wrap<HostApi>(endpoint);
  const runners = heldBatches<SliceRunner>();
  const editions = heldEditions<Project>();
  const pause = pauser(CHECK_IN_MS);
  let work: Work = newWork();

  function sendProgress(): void {
    if (work.progress !== undefined) void host.report(work.progress);
    work.progress = undefined;
  }

  const runner: Runner = {
    async runBatch(project, batch, key, control) {
      // A model's rules may read a study, and the pool could be waiting for this very worker.
      if (!work.isTask) return new ThreadRunner().runBatch(project, batch, key, control);
      sendProgress();
      return received(await host.runBatch({ key, batch, changeset: changesetOf(project) }));
    },
    async checkIn() {
      if (await pause()) sendProgress();
      work.cancel.signal.throwIfAborted();
    },
  };
  const folder = Object.assign(new MemoryFolder({}), {
    read: (path: string) => host.readFile(path),
  });
  const code: CodeHost = {
    load: async (model) => ({
      ...received(await host.loadCode(model)),
      run: async (request) => received(await host.runCode(model, request)),
    }),
  };
  const runtime = new Runtime({ ...plugins, folder, runner, code });
  let saved = runtime.projectOf([]);
  const arriving = new Map<string, ProjectFile>();

  function begin(changeset: Changeset, isTask = false): Promise<Project> {
    work = newWork(isTask);
    return runtime.resolve(() => {
      // A task may list the tables without waiting, so the parsers that this takes are loaded first.
      bindingsOf(saved);
      return withChangeset(saved, changeset);
    });
  }

  const api: WorkerApi = {
    addPieces: (pieces) => pieces.forEach((piece) => addPiece(arriving, piece)),
    setFiles(paths) {
      saved = saved.withFiles(paths.map((path) => arriving.get(path) ?? saved.files.get(path)!));
      arriving.clear();
      editions.clear();
    },
    addBatch: ({ key, batch, changeset }) =>
      sent(async () => {
        const project = await begin(changeset);
        runners.set(key, await runtime.resolve(() => sliceRunner(project, batch)));
      }),
    runSlice(key, range) {
      work = newWork();
      return sent(() => runners.get(key)!(range, work.cancel.signal));
    },
    addEdition: (edition, changeset) =>
      sent(async () => {
        editions.set(edition, await begin(changeset));
      }),
    runQuery({ edition, query, args }) {
      work = newWork(true);
      const [project, { definition }] = [editions.get(edition)!, plugins.offloaded![query]!];
      return sent(() => runtime.resolve(() => packed(runtime.read(definition, project, args))));
    },
    runTask: (name, changeset, request) =>
      sent(async () =>
        tasks[name]!(await begin(changeset, true), request, async (progress) => {
          work.progress = progress;
          await runner.checkIn?.();
          return !work.isStopped;
        }),
      ),
    stop: () => void (work.isStopped = true),
    cancel: () => work.cancel.abort(),
  };
  expose(api, endpoint);
}

/** The work in hand. */
interface Work {
  readonly cancel: AbortController;
  readonly isTask: boolean;
  isStopped: boolean;
  /** Not yet sent. */
  progress?: unknown;
}

function newWork(isTask = false): Work {
  return { cancel: new AbortController(), isTask, isStopped: false };
}
