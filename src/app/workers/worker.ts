import { expose } from "comlink";
import { type FileChanges, withFileChanges } from "../../core/analysis/file-changes.ts";
import { type Impact, impactOf } from "../../core/analysis/impact/impact.ts";
import { rankCells } from "../../core/analysis/impact/ranking.ts";
import { sliceRunner } from "../../core/analysis/run-batch.ts";
import { sweepSubject } from "../../core/analysis/survey/sweep.ts";
import { tune } from "../../core/analysis/tuning/tune.ts";
import { modelNamed } from "../../core/models/registry.ts";
import { type Batch, batchKey } from "../../core/project/batch.ts";
import { loadLateCode } from "../../core/project/late-code.ts";
import { mergeEdits } from "../../core/project/merge.ts";
import { attempt } from "../../core/project/outcome.ts";
import { Project } from "../../core/project/project.ts";
import type { StoredEdit } from "../../core/project/stored-edit.ts";
import { type Analysis, type Host, hosted } from "./hosted.ts";

const RUNNERS_KEPT = 12;

interface Held {
  readonly project: Project;
  /** By batch. Planning a batch's cases again for every slice would cost as much as running them. */
  readonly runners: Map<string, ReturnType<typeof sliceRunner>>;
}

let saved = Project.ofFiles([]);
const versions = new Map<string, Held>();

function task<Request, Progress, Value>(analysis: Analysis<Request, Progress, Value>) {
  return (id: string, request: Request, host: Host<Progress>) =>
    hosted(versions.get(id)!.project, request, analysis, host);
}

/** The writers are loaded only by a worker that is asked for an export. */
function exporting<Request, Progress, Value>(
  pick: (module: typeof import("../export/export-tasks.ts")) => Analysis<Request, Progress, Value>,
): Analysis<Request, Progress, Value> {
  return async (...given) => pick(await import("../export/export-tasks.ts"))(...given);
}

const tasks = {
  async takeFiles(changes: FileChanges): Promise<void> {
    await loadLateCode();
    saved = withFileChanges(saved, changes);
  },

  addVersion(id: string, edits: readonly StoredEdit[], kept: readonly string[]): void {
    for (const other of versions.keys()) if (!kept.includes(other)) versions.delete(other);
    versions.set(id, { project: mergeEdits(saved, edits).project, runners: new Map() });
  },

  runSlice(id: string, batch: Batch, from: number, to: number) {
    const { project, runners } = versions.get(id)!;
    return attempt(() => {
      const key = batch.model + batchKey(batch);
      const runSlice =
        runners.get(key) ??
        sliceRunner({ batch, project, prepared: project.prepare(modelNamed(batch.model)) });
      if (runners.size >= RUNNERS_KEPT && !runners.has(key)) runners.clear();
      runners.set(key, runSlice);
      return runSlice(from, to);
    });
  },

  impact: task((after, _: undefined, resolver, tell: (progress: Impact) => Promise<boolean>) =>
    impactOf({ before: after.saved, after, resolver }, tell),
  ),
  rank: task(rankCells),
  sweep: task(sweepSubject),
  tune: task(tune),
  exportTables: task(exporting((module) => module.tables)),
  exportListed: task(exporting((module) => module.listed)),
  zip: task(exporting((module) => module.zip)),
};

export type Tasks = typeof tasks;

expose(tasks);
