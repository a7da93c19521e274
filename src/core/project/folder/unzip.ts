import { unzipSync, type UnzipFileInfo } from "fflate";
import { checkFileSize, normalisePath } from "../../formats/index.ts";
import { fail, Failure } from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { CONFIG_FILE } from "../config/index.ts";
import { isProjectPath } from "./folder.ts";
import { pathsToCopy } from "./scope.ts";

/** For files that are held in memory, as those of a zip are. */
const MAX_HELD_BYTES = 500 * 1024 * 1024;
const MAX_HELD_FILES = 20_000;

/** Refuses files that are too many or too big to hold, from their sizes alone. */
export function checkHeldSize(name: string, files: readonly { path: string; size: number }[]) {
  for (const { path, size } of files) checkFileSize(path, size);
  const refuse = (excess: string) =>
    fail(
      { file: name },
      `its tables come to more than ${excess}, which is the limit here. Open them as a folder on disk.`,
    );
  if (files.length > MAX_HELD_FILES) refuse(`${formatCount(MAX_HELD_FILES)} files`);
  if (files.reduce((total, { size }) => total + size, 0) > MAX_HELD_BYTES)
    refuse(`${MAX_HELD_BYTES / 2 ** 20} MB`);
}

/** The table files in a zip, less the one folder that they may all be wrapped in. */
export function unzipTables(name: string, zip: Uint8Array): Record<string, Uint8Array> {
  try {
    const listed: UnzipFileInfo[] = [];
    const list = (entry: UnzipFileInfo) => {
      listed.push(entry);
      return false;
    };
    unzipSync(zip, { filter: list });
    const tables = listed
      .map((entry) => normalisePath(entry.name))
      .filter((path) => isProjectPath(path));
    const first = /^[^/]+\//.exec(tables[0] ?? "")?.[0] ?? "";
    const wrapper = tables.every((path) => path.startsWith(first)) ? first : "";
    const entries = listed
      .filter((entry) => normalisePath(entry.name).startsWith(wrapper))
      .map((entry) => ({
        name: entry.name,
        path: normalisePath(entry.name).slice(wrapper.length),
        size: Math.max(entry.size, entry.originalSize),
      }));
    const unpack = (paths: readonly string[]): Record<string, Uint8Array> => {
      const wanted = new Set(paths);
      const chosen = entries.filter(({ path }) => wanted.has(path));
      checkHeldSize(name, chosen);
      const names = new Set(chosen.map((entry) => entry.name));
      const files = unzipSync(zip, { filter: (entry) => names.has(entry.name) });
      return Object.fromEntries(chosen.map((entry) => [entry.path, files[entry.name]!]));
    };
    const paths = entries.map(({ path }) => path);
    return unpack(pathsToCopy(paths, unpack([CONFIG_FILE])[CONFIG_FILE]));
  } catch (error) {
    if (error instanceof Failure) throw error;
    return fail({ file: name }, "it is damaged, has a password, or is not a zip.");
  }
}
