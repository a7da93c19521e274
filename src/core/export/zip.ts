import { zipSync } from "fflate";
import { causeOf, type Folder } from "../project/folder.ts";
import type { Project } from "../project/project.ts";
import { writesOf } from "../project/writes.ts";
import { fail, Failure } from "../table/problem.ts";
import type { Files } from "./exported.ts";

/** A zip holds local time, so this gives the same bytes for the same files wherever it is made. */
export const ZIP_OPTIONS = { mtime: new Date(2000, 0, 1), level: 3 } as const;

/** The files that saving would write, and the paths it would remove. Throws if it could not. */
export function changedFiles(project: Project): { files: Files; removed: string[] } {
  const writes = writesOf(project);
  if (writes.problems.length > 0) throw new Failure(writes.problems);
  const entries = [...writes.files];
  return {
    files: new Map(entries.flatMap(([path, bytes]) => (bytes ? [[path, bytes] as const] : []))),
    removed: entries.filter(([, bytes]) => !bytes).map(([path]) => path),
  };
}

/** Every file of the project as it would be once saved. Big files still unread come from `folder`. */
export async function tunedFiles(project: Project, folder: Folder): Promise<Files> {
  const { files, removed } = changedFiles(project);
  const gone = new Set(removed);
  const others = [...project.files.values()]
    .filter(({ path }) => !files.has(path) && !gone.has(path))
    .map(async ({ path, bytes, unreadable }) => {
      if (unreadable) fail({ file: path }, unreadable);
      const explain = (error: unknown) =>
        fail({ file: path }, `it could not be read: ${causeOf(error)}.`);
      return [path, bytes ?? (await folder.read(path).catch(explain))] as const;
    });
  return new Map([...(await Promise.all(others)), ...files]);
}

export function zipOf(files: Files): Uint8Array {
  const sorted = [...files].sort(([first], [second]) => (first < second ? -1 : 1));
  return zipSync(Object.fromEntries(sorted), ZIP_OPTIONS);
}
