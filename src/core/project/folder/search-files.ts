import {
  BINARY_FILE,
  decodeLoosely,
  type FormatRegistry,
  isBinary,
  isLfsPointer,
  LFS_POINTER,
} from "../../formats/index.ts";
import { groupBy } from "../../table/index.ts";
import type { FileInfo, Folder } from "./folder.ts";
import { hasMark, needsMark } from "./generated.ts";
import { type ProjectFile, rereadFile } from "./project-file.ts";
import type { FolderScope } from "./scope.ts";

/** Undeclared files past either size are not looked into. */
const SEARCHED_FILE_BYTES = 4 * 1024 * 1024;
const SEARCHED_TOTAL_BYTES = 64 * 1024 * 1024;
/** Files that no quick test can judge, as workbooks, are parsed on opening only up to this total. */
const UNTESTED_TOTAL_BYTES = 1024 * 1024;
/** In a folder of so few files and nothing else, each is surely meant, and is parsed untested. */
const FEW_FILES = 20;

/** Matches the files with the same extension in the same directory. */
export function globBeside(path: string): string {
  return path.replace(/[^/]*(\.[^.]*)$/, "*$1");
}

/**
 * Sorts out the files of formats that often hold something else, given from the smallest to the
 * largest. Those that may be tables keep their bytes, and our own exports are dropped.
 */
export async function searchFiles(
  folder: Folder,
  formats: FormatRegistry,
  scope: FolderScope,
  listed: readonly FileInfo[],
  known: ReadonlyMap<string, ProjectFile>,
  hasOtherTables: boolean,
): Promise<ProjectFile[]> {
  const isThorough = !hasOtherTables && listed.length <= FEW_FILES;
  let [total, untested] = [0, 0];
  /** Files judged unlikely, kept in case most files beside them prove to be data. */
  const unlikely = new Map<string, ProjectFile>();

  async function judge(info: FileInfo): Promise<ProjectFile | undefined> {
    const { path, size } = info;
    const { test, maxBytes = SEARCHED_FILE_BYTES } = formats.usual(path)!.search!;
    const earlier = known.get(path);
    // A table that is open stays one, whatever is edited in it.
    const isWanted = scope.declares(path) || (earlier?.bytes !== undefined && !earlier.passedOver);
    const isTool = !isWanted && formats.isToolFile(path);
    const isLarge = !isTool && (size > maxBytes || (total += size) > SEARCHED_TOTAL_BYTES);
    const isDeferred = !test && (untested += size) > UNTESTED_TOTAL_BYTES;
    if (earlier?.stamp === info.stamp && !(earlier.unreadable || (isWanted && earlier.passedOver)))
      return earlier;
    if (isTool) return { ...info, passedOver: "unlikely" };
    if (isLarge && !earlier?.bytes)
      return test && !isWanted ? { ...info, passedOver: "large" } : { ...info };

    const { passedOver: _, ...file } = await rereadFile(folder, info, earlier);
    const { bytes } = file;
    if (!bytes) return earlier?.unreadable === file.unreadable ? earlier : file;
    if (needsMark(path) && hasMark(bytes)) return undefined;
    const unreadable = isLfsPointer(bytes) ? LFS_POINTER : test && isBinary(bytes) && BINARY_FILE;
    if (unreadable) return earlier?.unreadable === unreadable ? earlier : { ...info, unreadable };
    if (isWanted) return file;
    if (isDeferred) return { ...info };
    if (!test || isThorough || test(decodeLoosely(bytes))) return file;
    unlikely.set(path, file);
    return { ...info, passedOver: "unlikely" };
  }

  const judged = (await Promise.all(listed.map(judge))).filter((file) => file !== undefined);
  // An enemy with few numbers is still an enemy, when most of the files beside it are.
  return [...groupBy(judged, ({ path }) => globBeside(path)).values()].flatMap((beside) => {
    const kept = beside.filter(({ bytes }) => bytes);
    const isData = kept.length > 1 && kept.length * 2 >= beside.length;
    return isData ? beside.map((file) => unlikely.get(file.path) ?? file) : beside;
  });
}
