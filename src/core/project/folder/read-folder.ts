import { BUILT_IN_FORMATS, checkFileSize, MAX_FILE_BYTES } from "../../formats/index.ts";
import { Failure, orFailure } from "../../table/index.ts";
import { CONFIG_FILE } from "../config/index.ts";
import { listOwnFiles } from "./export-manifest.ts";
import { causeOf, type FileInfo, type Folder, hashOf } from "./folder.ts";

/** Files past either size are read only when something needs them. */
const EAGER_FILE_BYTES = 512 * 1024;
const EAGER_TOTAL_BYTES = 8 * 1024 * 1024;

/** A listed file. A big one is read when it is first needed, and its runtime then fills it in. */
export interface ProjectFile extends FileInfo {
  readonly bytes?: Uint8Array | undefined;
}

/** A file that was made here, and so has no stamp from a folder. */
export function loadedFile(path: string, bytes: Uint8Array): ProjectFile {
  return { path, size: bytes.length, stamp: "", bytes };
}

export function isLoaded({ bytes, unreadable }: ProjectFile): boolean {
  return bytes !== undefined || unreadable !== undefined;
}

/**
 * Lists the folder and reads what is small or was loaded before. A file whose bytes are as
 * `known` keeps them, and with them all that was computed from it.
 */
export async function readFolder(
  folder: Folder,
  known: ReadonlyMap<string, ProjectFile>,
): Promise<ProjectFile[]> {
  const listed = (await listOwnFiles(folder)).sort((first, second) => first.size - second.size);
  const { formats = BUILT_IN_FORMATS } = folder;
  await formats.load(listed.flatMap(({ path }) => formats.candidates(path)));
  let total = 0;
  const files = listed.map(async (info) => {
    total += info.size;
    const earlier = known.get(info.path);
    const isNeeded = info.path === CONFIG_FILE || earlier?.unreadable !== undefined;
    if (earlier?.stamp === info.stamp && (earlier.bytes || !isNeeded)) return earlier;
    const isSmall = info.size <= EAGER_FILE_BYTES && total <= EAGER_TOTAL_BYTES;
    // A file past the limit is refused from its size, which costs no reading.
    if (!isSmall && !isNeeded && !earlier?.bytes && info.size <= MAX_FILE_BYTES) return { ...info };
    const file = await readFile(folder, info);
    if (file.unreadable && earlier?.stamp === file.stamp && earlier.unreadable === file.unreadable)
      return earlier;
    const isSame = earlier?.bytes && file.bytes && hashOf(earlier.bytes) === hashOf(file.bytes);
    return isSame ? { ...file, bytes: earlier.bytes } : file;
  });
  return Promise.all(files);
}

export async function readFile(folder: Folder, info: FileInfo): Promise<ProjectFile> {
  const { path, size, stamp } = info;
  if (info.unreadable) return info;
  const checked = orFailure(() => checkFileSize(path, size));
  if (checked instanceof Failure)
    return { path, size, stamp, unreadable: checked.problems[0]?.message };
  try {
    return { path, size, stamp, bytes: await folder.read(path) };
  } catch (error) {
    return { path, size, stamp, unreadable: `it could not be read: ${causeOf(error)}.` };
  }
}
