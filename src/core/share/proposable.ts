import { mergeEdits, type Project, type StoredEdit, storeEdits } from "../project/index.ts";

/**
 * A link's edits start from the sender's values. These start from the reader's saved ones, so that
 * a merge conflicts exactly where the reader has changed something. Throws `Pending`.
 */
export function proposableEdits(saved: Project, edits: readonly StoredEdit[]): StoredEdit[] {
  const { project, conflicts } = mergeEdits(saved, edits, { overrule: true });
  return [...storeEdits(project), ...conflicts.map(({ edit }) => edit)];
}
