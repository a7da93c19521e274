import type { Edit } from "../table/edit.ts";
import type { Problem } from "../table/problem.ts";
import { changesOf } from "./changes.ts";
import { causeOf, type Folder, hashOf } from "./folder.ts";
import { type Merged, mergeEdits } from "./merge.ts";
import { Project } from "./project.ts";
import { type Renumber, renumbering } from "./renumber.ts";
import { CONFIG_FILE } from "./schema/workbench.ts";
import { storeEdits } from "./stored-edit.ts";
import { writesOf } from "./writes.ts";

/** `project` is the newly saved one, with whatever could not be written still on it as edits. */
export interface Saved extends Merged {
  readonly written: readonly string[];
  readonly problems: readonly Problem[];
  readonly renumber: Renumber;
}

/** Tables go first. If one fails, nothing is removed and `workbench.json` still describes the old. */
function rank([path, bytes]: readonly [string, Uint8Array | undefined]): number {
  return path === CONFIG_FILE ? 2 : bytes ? 0 : 1;
}

/** Writes every changed file that it can. */
export async function saveProject(project: Project, folder: Folder): Promise<Saved> {
  const writes = writesOf(project);
  const problems = [...writes.problems];
  const written: string[] = [];
  const files = new Map(project.saved.files);
  for (const [path, bytes] of [...writes.files].sort(
    (first, second) => rank(first) - rank(second),
  )) {
    if (rank([path, bytes]) > 0 && problems.length > 0) {
      const message = "not saved, because it must stay in step with the file that failed.";
      problems.push({ place: { file: path }, message });
      continue;
    }
    const old = files.get(path)?.bytes;
    try {
      await folder.write(path, bytes, old && hashOf(old));
    } catch (error) {
      problems.push({ place: { file: path }, message: `not saved, because ${causeOf(error)}.` });
      continue;
    }
    written.push(path);
    if (bytes) files.set(path, { path, size: bytes.length, stamp: "", bytes });
    else files.delete(path);
  }

  const savedTables = new Set(
    [...writes.tables].flatMap(([table, paths]) =>
      paths.every((path) => written.includes(path)) ? [table] : [],
    ),
  );
  const isWritten = (edit: Edit) =>
    "table" in edit
      ? savedTables.has(edit.table)
      : written.includes(edit.kind === "file" ? edit.path : CONFIG_FILE);
  const left = storeEdits(
    project,
    changesOf(project).filter((edit) => !isWritten(edit)),
  );
  const merged = mergeEdits(Project.ofFiles(files.values(), project), left);
  const renumber = renumbering(project, merged.project, savedTables);
  return { ...merged, written, problems, renumber };
}
