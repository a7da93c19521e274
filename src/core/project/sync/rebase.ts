import type { ProjectFile } from "../folder/index.ts";
import type { Project } from "../state/index.ts";
import { type Merged, mergeEdits, mergeFurther } from "./merge.ts";
import { type Renumber, renumbering } from "./renumber.ts";
import { type StoredEdit, storeWithBases } from "./stored-edit.ts";

/**
 * Replays unsaved edits on the files that `readFolder` has just found: the project's own, those
 * `waiting` in conflicts, and those `absorbed` earlier because the files held them already.
 * Throws `Pending` if they need a file that has not been read.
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
