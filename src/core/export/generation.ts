import {
  causeOf,
  CONFIG_FILE,
  type MemberLines,
  type Folder,
  hashOf,
  hasMark,
  MANIFEST_FILE,
  manifestBytes,
  type ManifestEntry,
  needsMark,
  NOT_GENERATED,
  parseManifest,
  memberLinesIn,
  type Project,
} from "../project/index.ts";
import { foldName, type Problem, sameBytes } from "../table/index.ts";
import type { Exported } from "./output/index.ts";

/** Files that should stand inside a project's folder. */
export interface Generation extends Pick<Exported, "files" | "members"> {
  /** Why there are not more. */
  readonly problems: readonly Problem[];
  readonly isListed: boolean;
  /** Directories from which earlier listed files go, if they are not among these. */
  readonly swept: readonly string[];
}

/** A file that is not as it should be. With no `bytes` it should not be there. */
interface Change {
  readonly path: string;
  readonly bytes: Uint8Array | undefined;
  readonly current: Uint8Array | undefined;
}

const CARRIAGE_RETURN = 13;

/** Git may check a file out with other line ends, which makes it neither stale nor someone else's. */
function contentHash(bytes: Uint8Array): string {
  const hasReturns = bytes.includes(CARRIAGE_RETURN);
  return hashOf(hasReturns ? bytes.filter((byte) => byte !== CARRIAGE_RETURN) : bytes);
}

/** Compares what should be there with what is. */
async function compareWithFolder(project: Project, folder: Folder, { files, swept }: Generation) {
  const manifest = await folder.read(MANIFEST_FILE).catch(() => undefined);
  const entries = parseManifest(manifest);
  const known = new Set(entries.map(({ path, hash }) => `${hash} ${path}`));
  const own = new Set(
    [CONFIG_FILE, MANIFEST_FILE, ...project.files.keys()]
      .filter((path) => !needsMark(path))
      .map(foldName),
  );
  const isSwept = ({ path, isListed }: ManifestEntry) =>
    isListed && !files.has(path) && swept.includes(path.replace(/[^/]*$/, ""));
  const leftovers = new Set(entries.filter(isSwept).map(({ path }) => path));
  const changes: Change[] = [];
  const foreign = new Set<string>();
  // Leftovers go first, as a disk may take a name that differs only in case for the same file.
  const isGoing = (path: string, found: Uint8Array) =>
    changes
      .filter((change) => !change.bytes && foldName(change.path) === foldName(path))
      .some(({ current }) => sameBytes(current, found));
  for (const path of [...leftovers, ...files.keys()]) {
    const found = await folder.read(path).catch(causeOf);
    const isAbsent = typeof found === "string" || (files.has(path) && isGoing(path, found));
    const [bytes, current] = [files.get(path), isAbsent ? undefined : found];
    const hash = current && contentHash(current);
    const isOurs = current && (needsMark(path) ? hasMark(current) : known.has(`${hash} ${path}`));
    if (own.has(foldName(path)) || (current ? !isOurs : found === NOT_GENERATED)) {
      if (bytes) foreign.add(path);
    } else if (hash !== (bytes && contentHash(bytes))) changes.push({ path, bytes, current });
  }
  const problems = [...foreign].map((file) => ({
    place: { file },
    message: own.has(foldName(file))
      ? "an export would replace this table, so it was left out. Export to another directory."
      : `an export belongs here, but ${NOT_GENERATED}, or it has been edited since. Remove it, or export to another directory.`,
  }));
  return { manifest, entries, leftovers, changes, foreign, problems };
}

/** What a check reports: each generated file that is missing, out of date or left over. */
export async function staleFiles(project: Project, folder: Folder, generation: Generation) {
  if (generation.files.size === 0) return generation.problems;
  const { changes, problems } = await compareWithFolder(project, folder, generation);
  const stale = changes.map(({ path, bytes, current }): Problem => {
    const state = !bytes ? "of a table that has gone" : current ? "out of date" : "missing";
    return { place: { file: path }, message: `this export is ${state}. Run balance export.` };
  });
  return [...generation.problems, ...problems, ...stale];
}

/** Records the enum numbers of an export that went outside the folder. Gives a note if it cannot. */
export async function recordMembers(
  project: Project,
  folder: Folder,
  members: MemberLines | undefined,
) {
  if (!members?.size) return [];
  const generation = { files: new Map(), members, problems: [], isListed: false, swept: [] };
  const { problems } = await writeGenerated(project, folder, generation);
  const outcome = "It keeps the numbers of enum members, so make it writable and export again.";
  return problems.map(({ place, message }) => ({ place, message: `${message} ${outcome}` }));
}

/** Brings generated files up to date. It replaces and removes no file that it did not write. */
export async function writeGenerated(project: Project, folder: Folder, generation: Generation) {
  const { files, isListed } = generation;
  const found = await compareWithFolder(project, folder, generation);
  const problems = [...generation.problems, ...found.problems];
  const changed: string[] = [];
  const failed = new Set(found.foreign);
  const fresh = [...files]
    .filter(([path]) => !failed.has(path))
    .map(([path, bytes]) => ({ path, hash: contentHash(bytes), isListed }));

  let { manifest } = found;
  const recorded = memberLinesIn(new TextDecoder().decode(manifest));
  const members = new Map([...recorded, ...(generation.members ?? [])]);
  async function record(entries: readonly ManifestEntry[]): Promise<void> {
    const bytes = manifestBytes(entries, members);
    if (!manifest && entries.length + members.size === 0) return;
    if (manifest && contentHash(manifest) === contentHash(bytes)) return;
    await folder.write(MANIFEST_FILE, bytes, manifest && hashOf(manifest));
    manifest = bytes;
  }
  const refuse = (file: string, error: unknown) =>
    problems.push({ place: { file }, message: `not written, because ${causeOf(error)}.` });

  try {
    // With both old and new on record, a stop halfway leaves every file known as ours.
    await record([...found.entries, ...fresh]);
    for (const { path, bytes, current } of found.changes) {
      try {
        await folder.write(path, bytes, current && hashOf(current));
        changed.push(path);
      } catch (error) {
        failed.add(path);
        refuse(path, error);
      }
    }
    const isSettled = ({ path }: ManifestEntry) =>
      !failed.has(path) && (files.has(path) || found.leftovers.has(path));
    const unsettled = found.entries.filter((entry) => !isSettled(entry));
    await record([...unsettled, ...fresh.filter(isSettled)]);
  } catch (error) {
    refuse(MANIFEST_FILE, error);
  }
  return { changed, problems };
}
