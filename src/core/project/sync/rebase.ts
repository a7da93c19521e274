import { type Merged, mergeEdits, mergeFurther } from "./merge.ts";
import type { ProjectFile } from "../folder/read-folder.ts";
import { type Renumber, renumbering } from "./renumber.ts";
import type { Project } from "../state/project.ts";
import { type StoredEdit, storeWithBases } from "./stored-edit.ts";

/**
 * Moves a project's edits, those that `waiting` conflicts hold and those `absorbed` earlier onto the files as `readFolder`
 * has just found them. Throws `Pending` if they need a file that it left unread.
 */
export function rebase(
  project: Project,
  files: readonly ProjectFile[],
  waiting: readonly StoredEdit[] = [],
  absorbed: readonly StoredEdit[] = [],
): Merged & { readonly renumber: Renumber } {
  // The project's own edits were made on top of the absorbed ones.
  const start = mergeEdits(project.withFiles(files), absorbed);
  const merged = [storeWithBases(project), waiting].reduce(mergeFurther, start);
  return { ...merged, renumber: renumbering(project, merged.project) };
}
