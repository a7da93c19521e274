import { zipSync } from "fflate";
import {
  bindingsOf,
  causeOf,
  CONFIG_FILE,
  type Folder,
  loadAll,
  type Project,
  usedTables,
  writesOf,
} from "../../project/index.ts";
import { companionsUsed, pathsOf } from "../../share/index.ts";
import { fail, Failure } from "../../table/index.ts";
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

/** The project's files, less the code and settings that only share a format with its tables. */
export function tableFilesOf(project: Project): string[] {
  const { formats } = project.runtime;
  const tables = bindingsOf(project);
  const taken = new Set([...pathsOf(tables), ...companionsUsed(project, tables).metadata]);
  const isPlain = (path: string) =>
    !formats.isListed(path) || (formats.isTablePath(path) && !formats.isSearched(path));
  return [...project.files.keys()].filter((path) => taken.has(path) || isPlain(path));
}

/** The files that git ignores and `workbench.json` neither declares nor uses. They may be secrets. */
export async function privateFiles(project: Project, folder: Folder): Promise<string[]> {
  const ignored = (await folder.ignored?.(tableFilesOf(project))) ?? [];
  const used = pathsOf(ignored.length > 0 ? usedTables(await loadAll(project)) : []);
  return ignored.filter((path) => !used.has(path) && path !== CONFIG_FILE);
}

/** The project's files once saved, less the private ones. `tell` gets a sentence that names those. */
export async function tunedFiles(
  project: Project,
  folder: Folder,
  tell?: (note: string) => void,
): Promise<Files> {
  const { files: changed, removed } = changedFiles(project);
  const withheld = await privateFiles(project, folder);
  if (withheld.length > 0) {
    const remedy = `Declare a file in ${CONFIG_FILE} to include it.`;
    tell?.(`The zip leaves out what git ignores: ${withheld.join(", ")}. ${remedy}`);
  }
  const gone = new Set([...removed, ...withheld]);
  const files = new Map([...changed].filter(([path]) => !gone.has(path)));
  const wanted = new Set(tableFilesOf(project));
  const others = [...project.files.values()]
    .filter(({ path }) => wanted.has(path) && !files.has(path) && !gone.has(path))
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

/** What a browser downloads. */
interface Parcel {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** One file as it is, or several as a zip named by `stem`. */
export function parcelOf(files: Files, stem: string): Parcel {
  const [first] = files;
  return first && files.size === 1
    ? { name: first[0].replace(/.*\//, ""), bytes: first[1] }
    : { name: `${stem}.zip`, bytes: zipOf(files) };
}
