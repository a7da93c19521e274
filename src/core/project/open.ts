import { checkFileSize, MAX_FILE_BYTES } from "../formats/limits.ts";
import type { ProjectFile } from "./documents.ts";
import { causeOf, type FileInfo, type Folder, hashOf } from "./folder.ts";
import { listOwnFiles } from "./ledger.ts";
import { loadLateCode } from "./late-code.ts";
import { attempt } from "./outcome.ts";
import { Project } from "./project.ts";
import { CONFIG_FILE } from "./schema/workbench.ts";

/** Files past either size are read only when something needs them. */
const EAGER_FILE_BYTES = 512 * 1024;
const EAGER_TOTAL_BYTES = 8 * 1024 * 1024;

export async function openProject(folder: Folder): Promise<Project> {
  const [project] = await Promise.all([openTables(folder), loadLateCode()]);
  return project;
}

/** As `openProject`, but whatever needs a model is pending until `loadLateCode` has been called. */
export async function openTables(folder: Folder): Promise<Project> {
  const files = await readFolder(folder, new Map());
  const opened = attempt(() => Project.ofFiles(files));
  if (opened.status === "ready") return opened.value;
  await loadLateCode();
  return Project.ofFiles(files);
}

/** Reads files that a pending result needs. Hand them to `renewed`. */
export async function loadFiles(
  project: Project,
  folder: Folder,
  paths: readonly string[],
): Promise<ProjectFile[]> {
  const infos = paths.flatMap((path) => project.files.get(path) ?? []);
  return Promise.all(infos.map((info) => readFile(folder, info)));
}

/**
 * Lists the folder and reads what is small or was loaded before. A file whose bytes are as
 * `known` keeps them, and with them all that was computed from it.
 */
export async function readFolder(
  folder: Folder,
  known: Project["files"],
  needed: readonly string[] = [],
): Promise<ProjectFile[]> {
  const listed = (await listOwnFiles(folder)).sort((first, second) => first.size - second.size);
  const wanted = new Set([CONFIG_FILE, ...needed]);
  let total = 0;
  const files = listed.map(async (info) => {
    total += info.size;
    const earlier = known.get(info.path);
    const isNeeded = wanted.has(info.path) || earlier?.unreadable !== undefined;
    if (earlier?.stamp === info.stamp && (earlier.bytes || !isNeeded)) return earlier;
    const isSmall = info.size <= EAGER_FILE_BYTES && total <= EAGER_TOTAL_BYTES;
    // A file past the limit is refused from its size, which costs no reading.
    if (!isSmall && !isNeeded && !earlier?.bytes && info.size <= MAX_FILE_BYTES) return info;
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
  const checked = attempt(() => checkFileSize(path, size));
  if (checked.status === "failed")
    return { path, size, stamp, unreadable: checked.problems[0]?.message };
  try {
    return { path, size, stamp, bytes: await folder.read(path) };
  } catch (error) {
    return { path, size, stamp, unreadable: `it could not be read: ${causeOf(error)}.` };
  }
}
