import { FormatRegistry } from "../../formats/index.ts";
import type {
  AnswerOutline,
  Batch,
  BatchRows,
  Code,
  CodeData,
  CodeModel,
  Inputs,
  Model,
  Prepared,
  Run,
} from "../../model/index.ts";
import type { GamePlugin } from "../../plugins/index.ts";
import {
  type Catalog,
  type Edit,
  orUndefined,
  type Problem,
  type Revision,
  type SourceTable,
  type Table,
  type TableShape,
} from "../../table/index.ts";
import type { Config } from "../config/index.ts";
import type { Folder, ProjectFile } from "../folder/index.ts";
import type { Job, JobControl, JobQueue, TaskCall, TaskControl, WaitOptions } from "./job.ts";
import { Pending } from "./outcome.ts";
import type { Pausable, QueryDefinition } from "./query.ts";

export interface ProjectState {
  /** By path, in order of path. */
  readonly files: ReadonlyMap<string, ProjectFile>;
  /** Undefined when the folder has no `workbench.json`. */
  readonly configText: string | undefined;
  readonly config: Config;
  /** Only the tables that have edits. */
  readonly revisions: ReadonlyMap<SourceTable, Revision>;
}

export interface Listing {
  readonly name: string;
  readonly kind: TableShape["kind"];
}

/**
 * A folder's files with edits laid over them: an immutable value, evaluated as it is read.
 * A read throws `Failure` for bad data and `Pending` if it must wait; `attempt` catches both.
 */
export interface Project extends ProjectState {
  /** The same files without edits. It is this very project when there are none. */
  readonly saved: Project;
  /** Shared by all the projects made from one folder, which reuse one another's results. */
  readonly runtime: ProjectRuntime;
  /** The project as formulas see it. */
  readonly catalog: Catalog;
  /** Every table, sheet and study, none of them read. */
  readonly directory: readonly Listing[];
  /** A table, sheet or study with every column evaluated. */
  table(name: string): Table;
  /** A file's table as text: its row ids, its entries and what has been edited. */
  revision(name: string): Revision;
  /** A model's checked rules. The same object comes back until one of them is edited. */
  prepare<Ready extends Prepared>(model: Model<Ready>): Ready;
  /** The catalog in which one sheet or study is its whole cross product, before `where`. */
  catalogFor(unfiltered: string): Catalog;
  apply(edits: readonly Edit[]): Project;
  /** Another project over the same saved one. */
  with(changed: Partial<ProjectState>): Project;
  /** A project of other files, with no edits. It reuses all that comes from files that are the same. */
  withFiles(files: Iterable<ProjectFile>): Project;
  /** An equal project with a new identity, which makes views that compare by identity read again. */
  renewed(): Project;
}

/** What a project's code asks of the runtime that owns it. `core/runtime` has the implementation. */
export interface ProjectRuntime {
  readonly games: readonly GamePlugin[];
  readonly models: readonly Model[];
  readonly formats: FormatRegistry;
  readonly folder: Folder;
  readonly jobs: JobQueue;
  /** Rises whenever the code of a studio's model is replaced. */
  readonly codeVersion: number;
  /** How many files have been read since the folder was listed. */
  readonly filesLoaded: number;
  /** A query's result, from the cache if all that it read is the same. */
  read<Args extends string[], Value>(
    query: QueryDefinition<Args, Value>,
    project: Project,
    args: Args,
  ): Value;
  /**
   * Comes before work that may be large. If it is, and is part of a query that a worker can answer,
   * that query is broken off and throws `Pending` until the worker has. Otherwise nothing happens.
   */
  offloadIf(isLarge: () => boolean): void;
  /** Takes the steps of a query that has never been read, and caches what they give. */
  precompute<Value>(
    query: QueryDefinition<[], Value>,
    project: Project,
    steps: Pausable<Value>,
  ): Pausable;
  /** State that lasts as long as the folder is open. Each `create` is called once, and names it. */
  shared<State>(create: () => State): State;
  /** Throws `Pending` until each of these files has been read, or found to be unreadable. */
  expectLoaded(files: readonly ProjectFile[]): void;
  /** A batch's rows. Throws `Pending` until its runs have been made. */
  rowsOf(project: Project, batch: Batch): BatchRows;
  /** One run in full. Throws `Pending` while an asynchronous model works on it. */
  runOf(project: Project, model: Model, inputs: Inputs, seed: string): Run;
  /** A model's own code. Throws `Pending` until that is ready. */
  codeOf(project: Project, model: string): Code;
  /** What that code is given. */
  codeDataOf(project: Project, model: string): CodeData;
  /** The names in a model's first run, or why no run gave any. Throws `Pending` until that is known. */
  outlineOf(project: Project, model: CodeModel): AnswerOutline | Problem;
  /** Calls `read` until it has nothing to wait for. Throws `Failure` if the data is bad. */
  resolve<Value>(read: () => Value, options?: WaitOptions): Promise<Value>;
  /** Does long work on a worker's copy of a project. Throws `Failure` if the data is bad. */
  runTask(project: Project, call: TaskCall, control: TaskControl<unknown>): Promise<unknown>;
  /** Cancels all work and ends the workers. */
  close(): void;
}

/** Reads from a project, waiting for big files and studies. Throws `Failure` if the data is bad. */
export function resolve<Value>(
  project: Project,
  read: (project: Project) => Value,
): Promise<Value> {
  return project.runtime.resolve(() => read(project));
}

/** The same, but undefined where the data does not allow a result. */
export function resolveOrUndefined<Value>(project: Project, read: (project: Project) => Value) {
  return resolve(project, () => orUndefined(() => read(project)));
}

/** Where a worker must answer several reads, they wait as one job, and the views read again once. */
export function readTogether<Value>(
  { runtime }: Project,
  label: string,
  reads: readonly (() => Value)[],
): Value[] {
  const awaited: Job[] = [];
  const values = reads.flatMap((read) => {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof Pending && error.job.isOffloaded)) throw error;
      awaited.push(error.job);
      return [];
    }
  });
  if (awaited.length === 0) return values;
  async function run({ signal, isBackground, onProgress }: JobControl): Promise<void> {
    for (const [done, job] of awaited.entries()) {
      onProgress({ share: 1 - (awaited.length - done) / reads.length });
      await runtime.jobs.wait(job, { signal, isBackground: isBackground(), isPrivate: true });
    }
  }
  const key = `all of ${awaited.map((job) => job.key).join()}`;
  // Large results are cached weakly, so the job holds those that are ready until all are.
  throw new Pending(Object.assign({ key, label, isOffloaded: true, run }, { values }));
}

/** For work that reads every table, which would otherwise wait for each file in turn. */
export async function loadAll(project: Project): Promise<Project> {
  const files = [...project.files.values()].filter(({ passedOver }) => !passedOver);
  await resolve(project, ({ runtime }) => runtime.expectLoaded(files));
  return project;
}
