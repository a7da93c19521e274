import { expose } from "comlink";
import { sliceRunner } from "../../core/analysis/run-batch.ts";
import { modelNamed } from "../../core/models/registry.ts";
import { type Batch, batchKey } from "../../core/project/batch.ts";
import type { ProjectFile } from "../../core/project/documents.ts";
import { mergeEdits } from "../../core/project/merge.ts";
import { attempt } from "../../core/project/outcome.ts";
import { Project } from "../../core/project/project.ts";
import type { StoredEdit } from "../../core/project/stored-edit.ts";

let saved = Project.ofFiles([]);
let project = saved;
let latest: { key: string; runSlice: ReturnType<typeof sliceRunner> } | undefined;

const tasks = {
  /** Takes the files that are new to this worker, and keeps those of `paths` that it has. */
  setFiles(paths: readonly string[], fresh: readonly ProjectFile[]): void {
    const files = new Map([...saved.files, ...fresh.map((file) => [file.path, file] as const)]);
    saved = Project.ofFiles(
      paths.flatMap((path) => files.get(path) ?? []),
      saved,
    );
  },

  setEdits(edits: readonly StoredEdit[]): void {
    project = mergeEdits(saved, edits).project;
    latest = undefined;
  },

  runSlice(batch: Batch, from: number, to: number) {
    return attempt(() => {
      const key = batch.model + batchKey(batch);
      if (latest?.key !== key) {
        latest = {
          key,
          runSlice: sliceRunner({ batch, prepared: project.prepare(modelNamed(batch.model)) }),
        };
      }
      return latest.runSlice(from, to);
    });
  },
};

export type Tasks = typeof tasks;

expose(tasks);
