import { parse } from "jsonc-parser";
import { jsonTextAt } from "../formats/json-path.ts";
import type { ConfigEdit, Edit } from "../table/edit.ts";
import { EMPTY_CONFIG } from "./config-text.ts";
import { isRecord, jsonAt } from "./config.ts";
import { sameJson } from "./derived.ts";
import { listingOf } from "./directory.ts";
import { type Conflict, type StoredTableEdit, TableMerge } from "./merge-table.ts";
import { attempt, Pending } from "./outcome.ts";
import type { Project } from "./project.ts";
import { savedKey, type StoredEdit } from "./stored-edit.ts";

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
    if (edit.kind === "config") take([edit], () => mergeConfig(project, edit, overrule));
    else if (edit.kind === "file") take([edit], () => mergeFile(project, edit));
    else if (byTable.has(edit.table)) byTable.get(edit.table)?.push(edit);
    else byTable.set(edit.table, [edit]);
  }
  for (const [name, tableEdits] of byTable) {
    take(tableEdits, () => {
      const table = listingOf(project, name)?.name ?? name;
      const revision = project.revision(table);
      return new TableMerge(table, revision, savedKey(project, table, revision), overrule).merge(
        tableEdits,
      );
    });
  }
  return { project, edits, conflicts };
}

function mergeFile(
  project: Project,
  { path, before, after }: Extract<StoredEdit, { kind: "file" }>,
) {
  const bytes = project.files.get(path)?.bytes;
  const isDone = (bytes && new TextDecoder().decode(bytes)) === after;
  return { edits: isDone ? [] : [{ kind: "file" as const, path, before, after }], conflicts: [] };
}

function mergeConfig(
  project: Project,
  edit: Extract<StoredEdit, { kind: "config" }>,
  overrule: boolean,
): Omit<Merged, "project"> {
  const text = project.configText ?? EMPTY_CONFIG;
  const [before, after] = [edit.before, edit.after].map((json): unknown => json && parse(json));
  const parentPath = edit.path.slice(0, -1);
  const parent = jsonAt(project.config.json, parentPath);
  const applied = (path: ConfigEdit["path"], current: string | undefined) => ({
    edits: [
      { kind: "config" as const, path, before: current, after: edit.after, index: edit.index },
    ],
    conflicts: [],
  });
  const done = { edits: [], conflicts: [] };

  // Items of a list are known by their content, since others may have come or gone before them.
  if (Array.isArray(parent) && (before === undefined || after === undefined)) {
    const index = parent.findIndex((item) => sameJson(item, before ?? after));
    if (before === undefined) {
      return index >= 0
        ? done
        : applied([...parentPath, Math.min(Number(edit.path.at(-1)), parent.length)], undefined);
    }
    return index < 0
      ? done
      : applied([...parentPath, index], jsonTextAt(text, [...parentPath, index]));
  }

  const current = jsonAt(project.config.json, edit.path);
  if (sameJson(current, after)) return done;
  if (parent === undefined)
    return { edits: [], conflicts: [{ edit, reason: "what it belongs to is gone" }] };
  const theirs = jsonTextAt(text, edit.path);
  if (sameJson(current, before) || overrule) return applied(edit.path, theirs);
  if (before === undefined && edit.path.length === 1) {
    // Both sides began the same section, so their entries are merged one by one.
    const keys = Array.isArray(after)
      ? after.map((_, index) => index)
      : isRecord(after)
        ? Object.keys(after)
        : [];
    const entries = keys.map((key) => ({
      kind: "config" as const,
      path: [...edit.path, key],
      after: jsonTextAt(edit.after ?? "", [key]),
    }));
    if (entries.length > 0) return mergeEdits(project, entries);
  }
  return {
    edits: [],
    conflicts: [{ edit, reason: "the setting was changed", theirs: { entry: theirs } }],
  };
}
