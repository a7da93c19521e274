import { LRUCache } from "lru-cache";
import { BUILT_IN_FORMATS, type Format, FormatRegistry } from "../formats/index.ts";
import {
  type AnswerOutline,
  type Batch,
  type BatchRows,
  type Code,
  type CodeHost,
  type CodeModel,
  firstRunOf,
  type Inputs,
  type Model,
  type Run,
} from "../model/index.ts";
import type { GamePlugin } from "../plugins/index.ts";
import {
  attempt,
  type Folder,
  isLoaded,
  type JobControl,
  modelNamed,
  peek,
  Pending,
  type Project,
  type ProjectFile,
  projectOfFiles,
  type ProjectRuntime,
  readFile,
  readFolder,
  type TaskCall,
  type TaskControl,
  type WaitOptions,
} from "../project/index.ts";
import { Failure, getOrMake, type Problem } from "../table/index.ts";
import { withChangeset } from "./changeset.ts";
import { codeDataOf } from "./code-data.ts";
import { CodeStore } from "./code-store.ts";
import { Jobs } from "./jobs.ts";
import { LargeResults } from "./large-results.ts";
import { type OffloadedQueries, Offloader } from "./offloader.ts";
import { QueryCache } from "./query-cache.ts";
import { resultKey, runKey } from "./result-key.ts";
import { type Runner, ThreadRunner } from "./runner.ts";
import { type BatchOrder, sent } from "./worker-protocol.ts";

/** Values in the batch results that are kept: 256 MB of them. */
const VALUES_KEPT = 2 ** 25;
/** About the room that a failed run's problem takes. */
const VALUES_A_FAILURE = 40;
const FULL_RUNS_KEPT = 64;

export interface RuntimeOptions {
  readonly folder: Folder;
  readonly games?: readonly GamePlugin[];
  readonly models?: readonly Model[];
  /** The built-in ones, unless stated. */
  readonly formats?: readonly Format[];
  /** The calling thread alone, unless stated. */
  readonly runner?: Runner;
  /** Without it, a studio's own models are problems. */
  readonly code?: CodeHost | undefined;
  /** The queries that the runner's workers answer when they prove large. */
  readonly offloaded?: OffloadedQueries;
  /**
   * Bounds the large columns that are cached. It is for a thread that often returns to its event
   * loop, since nothing that is held weakly is freed before then.
   */
  readonly bytesKept?: number;
}

/** What an entry point plugs into every runtime. */
export type Plugins = Omit<RuntimeOptions, "folder" | "runner" | "code">;

/** Owns all evaluation for one folder: the caches, the work that is pending, and the workers. */
export class Runtime implements ProjectRuntime {
  readonly folder: Folder;
  readonly games: readonly GamePlugin[];
  readonly models: readonly Model[];
  readonly formats: FormatRegistry;
  readonly jobs = new Jobs();
  filesLoaded = 0;
  private readonly runner: Runner;
  private readonly code: CodeStore;
  private readonly queries = new QueryCache();
  private readonly states = new Map<() => unknown, unknown>();
  private readonly fullRuns = new LRUCache<string, Run | Failure>({ max: FULL_RUNS_KEPT });
  private readonly outlines = new LRUCache<string, AnswerOutline | Problem | Failure>({
    max: FULL_RUNS_KEPT,
  });
  private readonly batches = new LRUCache<string, BatchRows | Failure>({
    maxSize: VALUES_KEPT,
    // Counting the largest as less leaves room for those that a read is waiting for.
    sizeCalculation: (rows) => Math.min(VALUES_KEPT / 16, 1000 + sizeOfRows(rows)),
  });

  constructor({
    folder,
    games = [],
    models = [],
    formats,
    runner = new ThreadRunner(),
    code,
    offloaded,
    bytesKept,
  }: RuntimeOptions) {
    this.folder = folder;
    this.games = games;
    this.models = [...games.flatMap((game) => game.models), ...models];
    if (formats) folder.formats = new FormatRegistry(formats);
    this.formats = folder.formats ?? BUILT_IN_FORMATS;
    this.runner = runner;
    this.code = new CodeStore(code, this.jobs);
    if (bytesKept) this.queries.large = new LargeResults(bytesKept);
    if (offloaded && runner.runQuery)
      this.queries.offloading = new Offloader(this, runner, offloaded);
    this.jobs.subscribe((event) => event !== "progress" && this.queries.invalidate());
  }

  /** Lists the folder, and reads its small files. See `readFolder` for `mayDefer`. */
  async open({ mayDefer = false } = {}): Promise<Project> {
    return this.projectOf(await readFolder(this.folder, new Map(), mayDefer));
  }

  projectOf(files: Iterable<ProjectFile>): Project {
    return projectOfFiles(this, files);
  }

  readonly read = this.queries.read.bind(this.queries);

  readonly precompute = this.queries.precompute.bind(this.queries);

  readonly offloadIf = this.queries.offloadIf.bind(this.queries);

  shared<State>(create: () => State): State;
  shared(create: () => unknown): unknown {
    return getOrMake(this.states, create, create);
  }

  async resolve<Value>(read: () => Value, options?: WaitOptions): Promise<Value> {
    await this.runner.checkIn?.();
    for (;;) {
      const outcome = attempt(read);
      if (outcome.status === "ready") return outcome.value;
      if (outcome.status === "failed") throw new Failure(outcome.problems);
      await this.jobs.wait(outcome.job, options);
    }
  }

  expectLoaded(wanted: readonly ProjectFile[]): void {
    const files = wanted.filter((file) => !isLoaded(file));
    if (files.length === 0) return;
    const load = async (file: ProjectFile) => {
      const loaded = await readFile(this.folder, file);
      // Edits belong to the bytes that were read first.
      if (!isLoaded(file)) Object.assign(file, loaded);
      this.filesLoaded++;
      this.queries.invalidate();
    };
    throw new Pending({
      key: JSON.stringify(files.map(({ path, stamp }) => [path, stamp])),
      label: `Reading ${files[0]!.path}…`,
      files,
      run: () => Promise.all(files.map(load)),
    });
  }

  rowsOf(project: Project, batch: Batch, key = resultKey(project, batch)): BatchRows {
    // A task gives its own key, so nothing here may have waited for the studio's code yet.
    const model = modelNamed(project, batch.model);
    if (model.code) project.prepare(model);
    return resultOf(this.batches, key, batch.model, async (control) => {
      const rows = await this.runner.runBatch(project, batch, key, control);
      // Some of the rows may be the new code's, and must not be kept as the old one's.
      if (model.code && peek(() => resultKey(project, batch)) !== key)
        throw new Error(`the code of ${model.name} changed meanwhile`);
      return rows;
    });
  }

  runOf(project: Project, model: Model, inputs: Inputs, seed: string): Run {
    const key = runKey(project, model, inputs, seed);
    const runSeed = project.prepare(model).with(inputs);
    const run = model.isAsync ? undefined : runSeed(seed);
    if (run && !(run instanceof Promise)) return run;
    return resultOf(
      this.fullRuns,
      key,
      model.name,
      async ({ signal }) => run ?? runSeed(seed, signal),
    );
  }

  get codeVersion(): number {
    return this.code.version;
  }

  codeOf(project: Project, model: string): Code {
    return this.code.read(project, model);
  }

  readonly codeDataOf = codeDataOf;

  outlineOf(project: Project, model: CodeModel): AnswerOutline | Problem {
    const [key, prepared] = [`first ${runKey(project, model, {}, "")}`, project.prepare(model)];
    return resultOf(this.outlines, key, model.name, ({ signal }) => firstRunOf(prepared, signal));
  }

  runTask(project: Project, call: TaskCall, control: TaskControl<unknown>): Promise<unknown> {
    // The task's runs join the views' own, so that each batch is made once for all.
    const runBatch = ({ key, batch, changeset }: BatchOrder) =>
      sent(async () => {
        const variant = await this.resolve(() => withChangeset(project.saved, changeset));
        return this.resolve(() => this.rowsOf(variant, batch, key), { signal: control.signal });
      });
    return this.runner.runTask!(project, call, control, runBatch);
  }

  close(): void {
    this.jobs.cancelAll();
    this.runner.close?.();
    this.code.close();
  }
}

/** What a model gave. A `Failure` is a result too, but a crash or a cancellation is never kept. */
function resultOf<Result extends {}>(
  results: LRUCache<string, Result | Failure>,
  key: string,
  model: string,
  make: (control: JobControl) => Promise<Result>,
): Result {
  const known = results.get(key);
  if (known instanceof Failure) throw known;
  if (known) return known;
  async function run(control: JobControl): Promise<void> {
    try {
      if (!results.has(key)) results.set(key, await make(control));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      results.set(key, error);
    }
  }
  throw new Pending({ key, label: `Running the ${model} model…`, run });
}

function sizeOfRows(rows: BatchRows | Failure): number {
  if (rows instanceof Failure) return 0;
  return rows.runOfRow.length * (rows.columns.length + 1) + rows.failures.length * VALUES_A_FAILURE;
}
