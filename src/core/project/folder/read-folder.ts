import { BUILT_IN_FORMATS, type FormatRegistry, MAX_FILE_BYTES } from "../../formats/index.ts";
import { groupBy, pauser } from "../../table/index.ts";
import { CONFIG_FILE } from "../config/index.ts";
import { listOwnFiles } from "./export-manifest.ts";
import type { FileInfo, Folder } from "./folder.ts";
import { type ProjectFile, rereadFile } from "./project-file.ts";
import { FolderScope } from "./scope.ts";
import { searchFiles } from "./search-files.ts";

/** Files past either size are read only when something needs them. */
const EAGER_FILE_BYTES = 512 * 1024;
const EAGER_TOTAL_BYTES = 8 * 1024 * 1024;
const MOST_SEARCHED_AT_ONCE = 200;
const FILES_A_STEP = 1000;

type Known = ReadonlyMap<string, ProjectFile>;

/**
 * Lists the folder and reads what is small or was loaded before. A file whose bytes are as
 * `known` keeps them, and with them all that was computed from it. If it `mayDefer`, a folder with
 * declared tables, which opens on one of those, leaves a long search of its other files to the next reading.
 */
export async function readFolder(
  folder: Folder,
  known: Known,
  mayDefer = false,
): Promise<ProjectFile[]> {
  const listed = await listOwnFiles(folder);
  const pause = listed.length > FILES_A_STEP ? pauser() : async () => false;
  listed.sort((first, second) => first.size - second.size);
  const { formats = BUILT_IN_FORMATS } = folder;
  const byRole = groupBy(listed, ({ path }) => roleOf(path, formats));
  const having = (role: ReturnType<typeof roleOf>) => byRole.get(role) ?? [];

  const plain = await readSmall(folder, having("plain"), known, pause);
  const scope = new FolderScope(plain.find(({ path }) => path === CONFIG_FILE)?.bytes, formats);
  const hasTables = plain.some(
    ({ path }) => formats.isTablePath(path) && !formats.isToolFile(path),
  );
  const isDeferred =
    mayDefer && scope.hasTables && having("searched").length > MOST_SEARCHED_AT_ONCE;
  const wanted = having("searched").filter(({ path }) => !isDeferred || scope.isWanted(path));
  const searched = await searchFiles(folder, formats, scope, wanted, known, hasTables);
  await pause();
  const kept = [...plain, ...searched.filter(({ passedOver }) => !passedOver)];
  const needed = [...new Set(kept.flatMap(({ path }) => formats.candidates(path)))];
  const companions = having("companion")
    .filter(({ path }) => needed.some((format) => format.companions?.test(path)))
    .map((info) => rereadFile(folder, info, known.get(info.path)));
  const unsupported = having("unsupported").map((info) => {
    const earlier = known.get(info.path);
    return earlier ?? { ...info, unreadable: formats.whyUnsupported(info.path) };
  });
  const [read] = await Promise.all([Promise.all(companions), formats.load(needed)]);
  await pause();
  return [...plain, ...searched, ...read, ...unsupported];
}

function roleOf(path: string, formats: FormatRegistry) {
  if (formats.isTablePath(path)) return formats.isSearched(path) ? "searched" : "plain";
  if (formats.isCompanion(path)) return "companion";
  return formats.whyUnsupported(path) ? "unsupported" : "plain";
}

/** Takes the files from the smallest to the largest. */
async function readSmall(
  folder: Folder,
  listed: readonly FileInfo[],
  known: Known,
  pause: () => Promise<unknown>,
) {
  let total = 0;
  async function readIfSmall(info: FileInfo): Promise<ProjectFile> {
    total += info.size;
    const earlier = known.get(info.path);
    const isNeeded = info.path === CONFIG_FILE || earlier?.unreadable !== undefined;
    if (earlier?.stamp === info.stamp && !isNeeded) return earlier;
    const isSmall = info.size <= EAGER_FILE_BYTES && total <= EAGER_TOTAL_BYTES;
    // A file past the limit is refused from its size, which costs no reading.
    if (!isSmall && !isNeeded && !earlier?.bytes && info.size <= MAX_FILE_BYTES) return { ...info };
    return rereadFile(folder, info, earlier);
  }
  const portions: Promise<ProjectFile[]>[] = [];
  for (let start = 0; start < listed.length; start += FILES_A_STEP) {
    await pause();
    portions.push(Promise.all(listed.slice(start, start + FILES_A_STEP).map(readIfSmall)));
  }
  return (await Promise.all(portions)).flat();
}
