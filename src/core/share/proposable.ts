import { mergeEdits } from "../project/sync/merge.ts";
import type { Project } from "../project/state/project.ts";
import { type StoredEdit, storeEdits } from "../project/sync/stored-edit.ts";

/**
 * A link's edits start from the sender's values. These start from the reader's saved ones, so that
 * a merge conflicts exactly where the reader has changed something. Throws `Pending`.
 */
export function proposableEdits(saved: Project, edits: readonly StoredEdit[]): StoredEdit[] {
  const { project, conflicts } = mergeEdits(saved, edits, { overrule: true });
  return [...storeEdits(project), ...conflicts.map(({ edit }) => edit)];
}
