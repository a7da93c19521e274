import type { Edit } from "../table/edit.ts";
import { getOrMake } from "../table/maps.ts";
import { tableAt } from "./home.ts";
import { entriesOfSection, mergeConfig } from "./merge-config.ts";
import { type Conflict, type StoredTableEdit, TableMerge } from "./merge-table.ts";
import { attempt, Pending } from "./outcome.ts";
import type { Project } from "./project.ts";
import { savedKey } from "./row-names.ts";
import type { StoredEdit } from "./stored-edit.ts";

export interface Merged {
  readonly project: Project;
  /** What was applied to make it. */
  readonly edits: readonly Edit[];
  readonly conflicts: readonly Conflict[];
}

/**
 * Lays stored edits over a project whose files may have changed since. An edit that is already
 * there is dropped. With `overrule`, the edit wins wherever both sides changed the same thing.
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

  /** Applies what `plan` makes of some stored edits. If that fails, they are all conflicts. */
  function take(sources: readonly StoredEdit[], plan: () => Omit<Merged, "project">): void {
    const outcome = attempt(() => {
      const planned = plan();
      return { ...planned, project: project.apply(planned.edits) };
    });
    if (outcome.status === "pending") throw new Pending(outcome.need);
    if (outcome.status === "failed") {
      const reason = outcome.problems[0]?.message.replace(/\.$/, "") ?? "";
      conflicts = conflicts.concat(sources.map((edit) => ({ edit, reason })));
      return;
    }
    project = outcome.value.project;
    edits = edits.concat(outcome.value.edits);
    conflicts = conflicts.concat(outcome.value.conflicts);
  }

  const byTable = new Map<string, StoredTableEdit[]>();
  for (const edit of stored) {
    if (edit.kind === "config") {
      for (const entry of entriesOfSection(project, edit))
        take([entry], () => mergeConfig(start, project, entry, overrule));
    } else if (edit.kind === "file") take([edit], () => mergeFile(project, edit));
    else getOrMake(byTable, `${edit.table}\0${edit.home?.file}`, () => []).push(edit);
  }
  for (const tableEdits of byTable.values()) {
    take(tableEdits, () => {
      const table = tableAt(project, tableEdits[0]!);
      const revision = project.revision(table);
      const key = savedKey(project, table, revision);
      return new TableMerge(table, revision, key, overrule).merge(tableEdits);
    });
  }
  return { project, edits, conflicts };
}

/** Lays more stored edits over the result of a merge. */
export function mergeFurther(merged: Merged, stored: readonly StoredEdit[]): Merged {
  const further = mergeEdits(merged.project, stored);
  return {
    project: further.project,
    edits: [...merged.edits, ...further.edits],
    conflicts: [...merged.conflicts, ...further.conflicts],
  };
}

function mergeFile(
  project: Project,
  { path, before, after }: Extract<StoredEdit, { kind: "file" }>,
) {
  const bytes = project.files.get(path)?.bytes;
  const isDone = (bytes && new TextDecoder().decode(bytes)) === after;
  return { edits: isDone ? [] : [{ kind: "file" as const, path, before, after }], conflicts: [] };
}
