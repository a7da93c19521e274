import { Failure, groupBy, orFailure, orUndefined, runsOf } from "../../table/index.ts";
import { independentBatches } from "../config/index.ts";
import { areVersions, tableAt } from "../matching/index.ts";
import type { Project } from "../state/index.ts";
import { bindingOf, bindingsOf, sourceOf } from "../tables/index.ts";
import { withCurrentMarks } from "./decimal-marks.ts";
import { finishRenames } from "./finish-renames.ts";
import { entriesOfSection, mergeConfig } from "./merge-config.ts";
import { type MergePlan, TableMerge } from "./merge-table.ts";
import type { Stored, StoredEdit, StoredTableEdit } from "./stored-edit.ts";

export interface Merged extends Required<MergePlan> {
  readonly project: Project;
}

/**
 * Lays stored edits over a project whose files may have changed since. An edit that is already
 * there is absorbed. With `overrule`, the edit wins wherever both sides changed the same thing.
 * Throws `Pending` if one of the tables has yet to be loaded.
 */
export function mergeEdits(
  start: Project,
  stored: readonly StoredEdit[],
  { overrule = false } = {},
): Merged {
  let project = start;
  const plans: MergePlan[] = [];

  /** Applies what `plan` makes of some stored edits. If that fails, they are all conflicts. */
  function take(sources: readonly StoredEdit[], plan: () => MergePlan): void {
    const failure = orFailure(() => {
      const planned = plan();
      project = project.apply(planned.edits ?? []);
      plans.push(planned);
    });
    if (!(failure instanceof Failure)) return;
    const reason = failure.problems[0]?.message.replace(/\.$/, "") ?? "";
    plans.push({ conflicts: sources.map((edit) => ({ edit, reason })) });
  }

  function takeSettings(batch: readonly Stored<"config">[]): void {
    take(batch, () => joinPlans(batch.map((edit) => mergeConfig(start, project, edit, overrule))));
  }

  const outsideTables = stored.filter((edit) => !("table" in edit));
  for (const run of runsOf(outsideTables, ({ kind }) => kind)) {
    for (const edit of run) if (edit.kind === "file") take([edit], () => mergeFile(project, edit));
    for (const batch of independentBatches(run.filter((edit) => edit.kind === "config"))) {
      if (batch.length > 1) takeSettings(batch);
      else for (const entry of entriesOfSection(project, batch[0]!)) takeSettings([entry]);
    }
  }
  const inTables = stored.filter((edit) => "table" in edit);
  for (const all of groupBy(inTables, (edit) => `${edit.table}\0${edit.home?.file}`).values()) {
    for (const tableEdits of groupBy(all, (edit) => edit.base).values()) {
      take(tableEdits, () => {
        const table = findTable(project, tableEdits[0]!);
        const current = withCurrentMarks(tableEdits, project.revision(table).source);
        const merge = new TableMerge(project, table, current[0]!.base, overrule).merge(current);
        if (bindingOf(project, table)?.origin.kind === "glob") finishRenames(merge, current);
        return merge;
      });
    }
  }
  return { ...joinPlans(plans), project };
}

function joinPlans(plans: readonly MergePlan[]): Required<MergePlan> {
  return {
    edits: plans.flatMap(({ edits = [] }) => edits),
    conflicts: plans.flatMap(({ conflicts = [] }) => conflicts),
    absorbed: plans.flatMap(({ absorbed = [] }) => absorbed),
  };
}

/** Lays more stored edits over the result of a merge. */
export function mergeFurther(merged: Merged, stored: readonly StoredEdit[]): Merged {
  const further = mergeEdits(merged.project, stored);
  // What only another unsaved edit holds must go when that edit is reverted.
  const { absorbed } = mergeEdits(merged.project.saved, further.absorbed);
  return { ...joinPlans([merged, { ...further, absorbed }]), project: further.project };
}

function mergeFile(project: Project, edit: Stored<"file">): MergePlan {
  const { path, before, after } = edit;
  const bytes = project.files.get(path)?.bytes;
  const isDone = (bytes && new TextDecoder().decode(bytes)) === after;
  return isDone ? { absorbed: [edit] } : { edits: [{ kind: "file", path, before, after }] };
}

/** The table that an edit was made in. If its file is gone, that is the one new file most like it. */
function findTable(project: Project, edit: StoredTableEdit): string {
  const { home: location, base } = edit;
  const named = orUndefined(() => bindingOf(project, tableAt(project, edit)));
  if (!location || !base || project.files.has(location.file) || named?.origin.files.length)
    return tableAt(project, edit);
  const known = new Set(base.paths);
  const [renamed, rival] = bindingsOf(project).filter((binding) => {
    if (binding.origin.files.some(({ path }) => known.has(path))) return false;
    const source = orUndefined(() => sourceOf(project, binding));
    return source !== undefined && areVersions(base, source);
  });
  return renamed && !rival ? renamed.name : tableAt(project, edit);
}
