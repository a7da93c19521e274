import type { Prepared } from "../models/model.ts";
import { modelNamed } from "../models/registry.ts";
import type { Runs } from "../project/batch.ts";
import { cellEdit } from "../project/edits.ts";
import { mergeEdits } from "../project/merge.ts";
import { Project } from "../project/project.ts";
import { storeEdits } from "../project/stored-edit.ts";
import { withDrivenFollowing } from "./tuning/knobs.ts";

/** Gives the rules that each case of a batch is run on, which differ where it sweeps a cell. */
export function rulesByCase({ batch, prepared, project }: Runs): (index: number) => Prepared {
  const { model, sweep } = batch;
  if (!sweep) return () => prepared;
  if (!project) throw new Error("A sweep cannot be run without its project.");
  // Relatives of the project would push its rules out of the cache, and the runs are kept by those.
  const copy = mergeEdits(
    Project.ofFiles(project.saved.files.values()),
    storeEdits(project),
  ).project;
  return (index) => {
    const edits = [cellEdit(copy, sweep.cell, sweep.values[index]!)];
    return copy.apply(withDrivenFollowing(copy, edits)).prepare(modelNamed(model));
  };
}
