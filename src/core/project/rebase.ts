import type { ProjectFile } from "./documents.ts";
import { type Merged, mergeEdits, mergeFurther } from "./merge.ts";
import { Project } from "./project.ts";
import { type Renumber, renumbering } from "./renumber.ts";
import { type StoredEdit, storeEdits } from "./stored-edit.ts";

/**
 * Moves a project's edits, and any that `waiting` conflicts hold, onto the files as `readFolder`
 * has just found them. Throws `Pending` if they need a file that it left unread.
 */
export function rebase(
  project: Project,
  files: readonly ProjectFile[],
  waiting: readonly StoredEdit[] = [],
): Merged & { readonly renumber: Renumber } {
  const own = mergeEdits(Project.ofFiles(files, project), storeEdits(project));
  const merged = mergeFurther(own, waiting);
  return { ...merged, renumber: renumbering(project, merged.project) };
}
