import {
  changeCount,
  editedTables,
  inputQuery,
  type Project,
  writeDraft,
} from "../../core/project/index.ts";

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
