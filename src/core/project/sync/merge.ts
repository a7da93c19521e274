import type { Edit } from "../../table/edit.ts";
import { getOrMake, groupBy } from "../../table/maps.ts";
import { Failure, orFailure } from "../../table/problem.ts";
import { savedKey } from "../matching/row-names.ts";
import type { Project } from "../state/project.ts";
import { entriesOfSection, mergeConfig } from "./merge-config.ts";
import { type Conflict, type MergePlan, TableMerge } from "./merge-table.ts";
import { findTable } from "./renamed-table.ts";
import type { StoredEdit, StoredTableEdit } from "./stored-edit.ts";

export interface Merged {
  readonly project: Project;
  /** What was applied to make it. */
  readonly edits: readonly Edit[];
  readonly conflicts: readonly Conflict[];
  /** Edits that the files hold already. They are needed again if the files change back. */
  readonly absorbed: readonly StoredEdit[];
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
  let edits: Edit[] = [];
  let conflicts: Conflict[] = [];
  let absorbed: StoredEdit[] = [];

  /** Applies what `plan` makes of some stored edits. If that fails, they are all conflicts. */
  function take(sources: readonly StoredEdit[], plan: () => MergePlan): void {
    const outcome = orFailure(() => {
      const planned = plan();
      return { ...planned, project: project.apply(planned.edits ?? []) };
    });
    if (outcome instanceof Failure) {
      const reason = outcome.problems[0]?.message.replace(/\.$/, "") ?? "";
      conflicts = conflicts.concat(sources.map((edit) => ({ edit, reason })));
      return;
    }
    project = outcome.project;
    edits = edits.concat(outcome.edits ?? []);
    conflicts = conflicts.concat(outcome.conflicts ?? []);
    absorbed = absorbed.concat(outcome.absorbed ?? []);
  }

  const byTable = new Map<string, StoredTableEdit[]>();
  for (const edit of stored) {
    if (edit.kind === "config") {
      for (const entry of entriesOfSection(project, edit))
        take([entry], () => mergeConfig(start, project, entry, overrule));
    } else if (edit.kind === "file") take([edit], () => mergeFile(project, edit));
    else getOrMake(byTable, `${edit.table}\0${edit.home?.file}`, () => []).push(edit);
  }
  const groups = [...byTable.values()].flatMap((all) => [
    ...groupBy(all, ({ base }) => base).values(),
  ]);
  for (const tableEdits of groups) {
    take(tableEdits, () => {
      const table = findTable(project, tableEdits[0]!);
      const revision = project.revision(table);
      const key = savedKey(project, table, revision);
      return new TableMerge(table, revision, key, tableEdits[0]!.base, overrule).merge(tableEdits);
    });
  }
  return { project, edits, conflicts, absorbed };
}

/** Lays more stored edits over the result of a merge. */
export function mergeFurther(merged: Merged, stored: readonly StoredEdit[]): Merged {
  const further = mergeEdits(merged.project, stored);
  // What only another unsaved edit holds must go when that edit is reverted.
  const { absorbed } = mergeEdits(merged.project.saved, further.absorbed);
  return {
    project: further.project,
    edits: [...merged.edits, ...further.edits],
    conflicts: [...merged.conflicts, ...further.conflicts],
    absorbed: [...merged.absorbed, ...absorbed],
  };
}

function mergeFile(project: Project, edit: Extract<StoredEdit, { kind: "file" }>): MergePlan {
  const { path, before, after } = edit;
  const bytes = project.files.get(path)?.bytes;
  const isDone = (bytes && new TextDecoder().decode(bytes)) === after;
  return isDone ? { absorbed: [edit] } : { edits: [{ kind: "file", path, before, after }] };
}
