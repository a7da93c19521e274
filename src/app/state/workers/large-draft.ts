import {
  changeCount,
  editedTables,
  inputQuery,
  type Project,
  readDraft,
  restoreDrafts,
  writeDraft,
} from "../../../core/project/index.ts";
import { changesetOf } from "../../../core/runtime/index.ts";

/** A draft names each edit's row by its key, for which the table's keys are indexed. */
const MANY_ROWS = 120_000;
const MANY_CHANGES = 5000;

export const hasManyChanges = (project: Project) => changeCount(project) > MANY_CHANGES;

/** Whether writing the project's draft would hold up the page. */
export function hasLargeDraft(project: Project): boolean {
  return (
    hasManyChanges(project) ||
    [...editedTables(project).values()].some(({ source }) => source.rowCount > MANY_ROWS)
  );
}

/** The draft of a project with no conflicts, from a worker. A blob reaches storage without a copy. */
export const largeDraftOf = inputQuery((project) => {
  project.runtime.offloadIf(() => true);
  return new Blob([writeDraft(project, []) ?? ""]);
});

/** For a worker: what some drafts change. Undefined if they leave anything for the designer to settle. */
export async function restoreWhole(project: Project, blobs: readonly Blob[]) {
  const drafts = [];
  for (const blob of blobs) {
    const draft = readDraft(await blob.text());
    if (typeof draft === "string") return undefined;
    drafts.push(draft);
  }
  const { project: restored, conflicts, absorbed } = await restoreDrafts(project, drafts);
  return conflicts.length + absorbed.length > 0 ? undefined : changesetOf(restored);
}
