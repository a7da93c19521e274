import { type Problem, sameJson } from "../../table/index.ts";
import { CONFIG_FILE } from "../config/index.ts";
import {
  type Folder,
  hashOf,
  loadedFile,
  type ProjectFile,
  type Write,
  writeAll,
} from "../folder/index.ts";
import type { Project } from "../state/index.ts";
import { bindingOf } from "../tables/index.ts";
import { type Merged, mergeEdits } from "./merge.ts";
import { type Renumber, renumbering } from "./renumber.ts";
import { type Writes, writesOf } from "./writes.ts";

/** `project` is the newly saved one. If there are problems, it is the given one with its edits. */
export interface Saved extends Merged {
  readonly written: readonly string[];
  readonly problems: readonly Problem[];
  readonly renumber: Renumber;
}

/** New contents go before removals, so that a row being renamed is never in neither file. */
function rank({ path, bytes }: Write): number {
  return path === CONFIG_FILE ? 2 : bytes ? 0 : 1;
}

/** Writes every changed file or none, since one may refer to what changed in another. */
export async function saveProject(
  project: Project,
  folder: Folder,
  planned = writesOf(project),
): Promise<Saved> {
  const files = new Map(project.saved.files);
  const writes = Array.from(planned.files, ([path, bytes]) => {
    const old = files.get(path)?.bytes;
    return { path, bytes, expected: old && hashOf(old) };
  }).sort((first, second) => rank(first) - rank(second));
  const problems =
    planned.problems.length > 0
      ? planned.problems
      : (await writeAll(folder, writes)).map(({ path, cause }) => ({
          place: { file: path },
          message: `not saved, because ${cause}.`,
        }));
  if (problems.length > 0) {
    const renumber: Renumber = (steps) => steps.map((edits) => [...edits]);
    return { ...mergeEdits(project, []), written: [], problems, renumber };
  }

  const guessed = new Set(
    [...planned.tables.keys()].flatMap((table) => {
      const { origin } = bindingOf(project, table)!;
      return origin.kind === "file" && project.runtime.formats.isSearched(origin.path)
        ? origin.path
        : [];
    }),
  );
  for (const { path, bytes } of writes) {
    if (bytes) files.set(path, { ...loadedFile(path, bytes), wasSaved: guessed.has(path) });
    else files.delete(path);
  }
  const merged = mergeEdits(withFamiliesKept(project, files, planned.families), []);
  const renumber = renumbering(project, merged.project, new Set(planned.tables.keys()));
  return { ...merged, written: writes.map(({ path }) => path), problems, renumber };
}

/**
 * Like files are grouped by what they hold, so a save could move rows to another table, or rename
 * theirs, from under the designer and the undo history. Such a table is held as it was on screen.
 */
function withFamiliesKept(
  before: Project,
  files: Map<string, ProjectFile>,
  families: Writes["families"],
): Project {
  const after = before.withFiles(files.values());
  const regrouped = [...families].filter(([name, paths]) => {
    const [old, now] = [before, after].map((project) => bindingOf(project, name)?.origin);
    const isSame =
      now?.path === old!.path &&
      now.reading.like === old!.reading.like &&
      sameJson(now.files.map(({ path }) => path).sort(), paths.toSorted());
    return !isSame || old!.files.some(({ keptIn }) => keptIn);
  });
  for (const [name, paths] of regrouped) {
    const { path: glob, reading } = bindingOf(before, name)!.origin;
    for (const path of paths)
      files.set(path, { ...files.get(path)!, keptIn: { name, glob, like: reading.like! } });
  }
  return regrouped.length > 0 ? before.withFiles(files.values()) : after;
}
