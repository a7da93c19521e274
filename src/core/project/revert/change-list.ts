import { type Edit, entryOf, pristine, type Revision, type RowsEdit } from "../../table/index.ts";
import { changeCount, changesOf, settingChanges } from "../edits/index.ts";
import { inputQuery, type Project } from "../state/index.ts";
import { baselineOf } from "./baseline.ts";
import type { Renaming } from "./renamings.ts";

/** What can be reverted by itself: an edit of one cell, row, column, file or setting, or a rename. */
export type Change = Edit | { readonly kind: "rename"; readonly renaming: Renaming };

export interface ChangeList {
  /** What reverting goes back to: the saved project, with the renames. */
  readonly baseline: Project;
  /** A rename stands for the references and formulas that followed it too. */
  readonly changes: readonly Change[];
}

export function changeListOf(project: Project): ChangeList {
  const { baseline, renamings } = baselineOf(project);
  const others = changesOf(project).flatMap((edit): Edit[] => {
    if (edit.kind === "config") return [];
    if (edit.kind === "file") return [edit];
    if (edit.kind === "rows") return splitByRow(edit);
    const [now, old] = [project.revision(edit.table), revisionIn(baseline, project, edit.table)];
    if (edit.kind === "column") {
      const { before, after } = edit;
      const isRename =
        before?.index === after?.index && old.columns[after?.id ?? -1]?.name === after?.name;
      return isRename ? [] : [edit];
    }
    const column = old.columns[now.columns.find(({ name }) => name === edit.column)!.id];
    const before = column && entryOf(old, edit.row, column);
    return before === edit.after ? [] : [{ ...edit, before }];
  });
  const renames = renamings.map((renaming) => ({ kind: "rename" as const, renaming }));
  return { baseline, changes: [...renames, ...settingChanges(project, baseline), ...others] };
}

/** Listing more changes than this would hold up a page. */
const MANY_CHANGES = 20_000;

/** The top of the list, and whether that is all of it. */
export const firstChangesOf = inputQuery((project, count: `${number}`) => {
  project.runtime.offloadIf(() => changeCount(project) > MANY_CHANGES);
  const { changes } = changeListOf(project);
  return { changes: changes.slice(0, Number(count)), isAll: changes.length <= Number(count) };
});

/** A project's table as the baseline has it, where rows and columns stand at their ids. */
export function revisionIn(baseline: Project, project: Project, table: string): Revision {
  const { source } = project.revision(table);
  return baseline.revisions.get(source) ?? pristine(source);
}

/** An edit for each row that is added or moved, and then for each that is deleted. */
export function splitByRow(edit: RowsEdit): RowsEdit[] {
  const leaving = new Map(edit.before.map((row) => [row.id, row]));
  const placed = edit.after.map((row) => {
    const old = leaving.get(row.id);
    leaving.delete(row.id);
    return { ...edit, before: old ? [old] : [], after: [row] };
  });
  const deleted = [...leaving.values()].map((row) => ({ ...edit, before: [row], after: [] }));
  return [...placed, ...deleted];
}
