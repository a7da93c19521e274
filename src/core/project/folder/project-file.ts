import { checkFileSize } from "../../formats/index.ts";
import { Failure, orFailure, sameBytes } from "../../table/index.ts";
import { causeOf, type FileInfo, type Folder } from "./folder.ts";

/** A listed file. A big one is read when it is first needed, and its runtime then fills it in. */
export interface ProjectFile extends FileInfo {
  readonly bytes?: Uint8Array | undefined;
  /** Why a file was not kept for parsing: its name or text shows no table, or it is too large. */
  readonly passedOver?: "unlikely" | "large" | undefined;
  /** Holds a file in the table that it was saved in, where the save made it less like the others. */
  readonly keptIn?: KeptFamily | undefined;
  /** Its tables have been edited and saved, so they stay listed however little they look like balance data. */
  readonly wasSaved?: boolean | undefined;
}

/** A table of like files, as it was found. */
interface KeptFamily {
  readonly name: string;
  readonly glob: string;
  readonly like: string;
}

/** A file that was made here, and so has no stamp from a folder. */
export function loadedFile(path: string, bytes: Uint8Array): ProjectFile {
  return { path, size: bytes.length, stamp: "", bytes };
}

export function isLoaded({ bytes, unreadable }: ProjectFile): boolean {
  return bytes !== undefined || unreadable !== undefined;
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

/** Reads a file again. If it is as it was, it keeps its bytes, and all that was computed from them. */
export async function rereadFile(folder: Folder, info: FileInfo, earlier: ProjectFile | undefined) {
  if (earlier?.stamp === info.stamp && earlier.bytes) return earlier;
  const file = await readFile(folder, info);
  if (file.unreadable && earlier?.stamp === file.stamp && earlier.unreadable === file.unreadable)
    return earlier;
  const { keptIn, wasSaved } = earlier ?? {};
  const kept = keptIn || wasSaved ? { ...file, keptIn, wasSaved } : file;
  return sameBytes(earlier?.bytes, file.bytes) ? { ...kept, bytes: earlier?.bytes } : kept;
}
