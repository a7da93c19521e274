import { create } from "zustand";
import { batchKey, type BatchRows, keepResult, type Runs } from "../../core/project/batch.ts";
import { causeOf } from "../../core/project/folder.ts";
import { loadLateCode } from "../../core/project/late-code.ts";
import { loadFiles } from "../../core/project/open.ts";
import type { Need } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import { Failure } from "../../core/table/problem.ts";
import { notify } from "./notices.ts";
import { useWorkspace } from "./workspace.ts";

/** How far some runs have come. */
export interface Progress {
  /** From 0 to 1. */
  readonly share: number;
  readonly rows: BatchRows;
}

interface Job {
  readonly runs: Runs;
  readonly key: string;
  readonly stop: AbortController;
  holders: number;
  /** The holders that are waiting to draw it. */
  viewers: number;
}

const jobs = new Set<Job>();
const loading = new Set<string>();
const useProgressByJob = create<ReadonlyMap<Job, Progress>>(() => new Map());

/**
 * Sets about a need. Runs go on only while someone holds them: call the result to let go.
 * Those that are on screen get the workers first.
 */
export function hold(project: Project, need: Need, { isOnScreen = false } = {}): () => void {
  if (!("batch" in need)) {
    void ("files" in need ? load(project, need.files) : fetchModels());
    return () => undefined;
  }
  const job = findJob(need) ?? start(project, need);
  job.holders++;
  job.viewers += Number(isOnScreen);
  return () => {
    job.holders--;
    job.viewers -= Number(isOnScreen);
    // A view lets go and takes hold again whenever it draws.
    setTimeout(() => {
      if (job.holders > 0) return;
      jobs.delete(job);
      job.stop.abort();
    });
  };
}

export function useProgress(need: Need | undefined): Progress | undefined {
  return useProgressByJob((progress) => {
    const job = need && "batch" in need ? findJob(need) : undefined;
    return job && progress.get(job);
  });
}

function findJob({ batch, prepared }: Runs): Job | undefined {
  const rivals = [...jobs].filter((job) => job.runs.prepared === prepared);
  const key = rivals.length > 0 ? batchKey(batch) : "";
  return rivals.find((job) => job.key === key);
}

function start(project: Project, runs: Runs): Job {
  const job = {
    runs,
    key: batchKey(runs.batch),
    stop: new AbortController(),
    holders: 0,
    viewers: 0,
  };
  jobs.add(job);
  void run(project, job);
  return job;
}

async function run(project: Project, job: Job): Promise<void> {
  const { signal } = job.stop;
  const canWait = () => job.viewers === 0;
  const onProgress = (progress: Progress) =>
    useProgressByJob.setState((all) => new Map(all).set(job, progress), true);
  try {
    const { runInPool } = await import("../workers/run-in-pool.ts");
    keepResult(job.runs, await runInPool(project, job.runs.batch, { signal, onProgress, canWait }));
  } catch (error) {
    if (signal.aborted) return;
    const problem = {
      place: { config: [] },
      message: `the runs stopped, because ${causeOf(error)}.`,
    };
    keepResult(job.runs, error instanceof Failure ? error : new Failure([problem]));
  } finally {
    jobs.delete(job);
    useProgressByJob.setState((all) => new Map([...all].filter(([other]) => other !== job)), true);
  }
  renew();
}

function renew(): void {
  useWorkspace.setState((now) => ({ project: now.project.renewed() }));
}

let fetching: Promise<void> | undefined;

/** Those who wait for the models read again once they have come. */
export function fetchModels(): Promise<void> {
  return (fetching ??= loadLateCode().then(renew, () =>
    notify("Part of the workbench could not be loaded. Check its server, then reload.", "error"),
  ));
}

async function load(project: Project, wanted: readonly string[]): Promise<void> {
  const paths = wanted.filter((path) => !loading.has(path));
  if (paths.length === 0) return;
  for (const path of paths) loading.add(path);
  const { folder } = useWorkspace.getState();
  const files = await loadFiles(project, folder, paths);
  for (const path of paths) loading.delete(path);
  useWorkspace.setState((now) => ({
    project: now.project.renewed(now.folder === folder ? files : []),
  }));
}
