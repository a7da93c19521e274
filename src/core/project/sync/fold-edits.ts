import { jsonTextAt } from "../../formats/index.ts";
import { type Edit, Failure, foldName, invert, runsOf } from "../../table/index.ts";
import { editedTables, inSequence, tableChanges } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { type Binding, bindingOf } from "../tables/index.ts";
import { CONFIG_FILE } from "../config/index.ts";
import { writesOf } from "./writes.ts";

/** Whether an edit makes, removes or replaces the whole text that a table's rows are numbered in. */
export function replacesText(edit: Edit, { name, origin }: Binding): boolean {
  if (edit.kind === "file") return edit.path === origin.path;
  if (edit.kind !== "config" || origin.kind !== "inline") return false;
  const rows = ["tables", foldName(name), "rows"];
  return edit.path.every((step, depth) => foldName(String(step)) === rows[depth]);
}

/**
 * Turns a table's unsaved edits into one edit of its text, which is its rows in `workbench.json` or
 * its whole file. The table shows the same, and its text can then be moved or removed.
 */
export function foldEdits(project: Project, table: string): Edit[] {
  const binding = bindingOf(project, table);
  const revision = binding && editedTables(project).get(binding.name);
  if (!revision) return [];
  const { name, origin } = binding;
  const { files, problems } = writesOf(project, [name]);
  if (problems.length > 0) throw new Failure(problems);
  const [before, after] = [project.files.get(origin.path)?.bytes, files.get(origin.path)].map(
    (bytes) => bytes && new TextDecoder().decode(bytes),
  );
  const unedit = invert(tableChanges(name, project.revision(name)));
  if (after === undefined) return unedit;
  if (origin.path !== CONFIG_FILE)
    return [...unedit, { kind: "file", path: origin.path, before, after }];
  const path = ["tables", name, "rows"];
  const [oldRows, rows] = [project.configText ?? "", after].map((text) => jsonTextAt(text, path));
  return [...unedit, { kind: "config", path, before: oldRows, after: rows }];
}

/**
 * A step of the undo history, with `foldEdits` before each part that replaces an edited table's text.
 * Undoing saved edits leaves unsaved ones, which would otherwise bar the way to the table's making.
 */
export function withEditsFolded(project: Project, edits: readonly Edit[]): readonly Edit[] {
  if (edits.every((edit) => "table" in edit)) return edits;
  const parts = runsOf(edits, (edit) => "table" in edit).map((run) => (now: Project) => {
    const replaced = [...editedTables(now).keys()].filter((table) => {
      const binding = bindingOf(now, table)!;
      return run.some((edit) => replacesText(edit, binding));
    });
    const folds = replaced.map((table) => (next: Project) => foldEdits(next, table));
    return [...inSequence(now, folds), ...run];
  });
  return inSequence(project, parts);
}
