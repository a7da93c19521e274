import {
  attempt,
  bindingOf,
  describeProblem,
  type Folder,
  isLoaded,
  listingOf,
  loadAll,
  type Project,
  readFile,
  readFolder,
} from "../../project/index.ts";
import { compareSettings, compareTables, contentsOf, type Difference } from "./compare-tables.ts";
import { type Impact, impactOf } from "./impact.ts";
import { newProblems } from "./new-problems.ts";

export interface Diff extends Omit<Impact, "share"> {
  readonly changes: readonly Difference[];
  /** What is wrong in the later folder, and was not in the earlier. */
  readonly problems: readonly string[];
  /** Why a table that differs could not be compared. */
  readonly uncompared: readonly string[];
}

/** What differs between an earlier folder and a project, what that moved and what it broke. */
export async function diffFolders(earlier: Folder, after: Project): Promise<Diff> {
  await loadAll(after);
  // In one runtime, the two share every result that comes from files with the same bytes.
  const files = await readFolder(earlier, after.files);
  const before = after.withFiles(
    await Promise.all(files.map(async (file) => (isLoaded(file) ? file : readFile(earlier, file)))),
  );
  const { changes, uncompared } = compareProjects(before, after);
  const { targets, shifts } = await impactOf({ before, after });
  const problems = (changes.length > 0 ? newProblems(before, after) : []).map((each) =>
    describeProblem(each, after),
  );
  return { changes, targets, shifts, problems, uncompared };
}

function compareProjects(before: Project, after: Project): Pick<Diff, "changes" | "uncompared"> {
  const uncompared = [before, after].flatMap(({ config: { unreadable } }) =>
    unreadable ? describeProblem(unreadable) : [],
  );
  if (uncompared.length + before.directory.length + after.directory.length === 0)
    uncompared.push("neither folder holds a table.");
  const settings = uncompared.length > 0 ? [] : compareSettings(before, after);
  const read = (side: Project, table: string) => {
    const outcome = attempt(() => contentsOf(side, table));
    if (outcome.status === "failed")
      uncompared.push(...outcome.problems.map((problem) => describeProblem(problem, side)));
    return outcome.status === "ready" ? outcome.value : undefined;
  };
  const changes = tablesOf(after).flatMap((table): Difference[] => {
    const oldName = tableNamed(before, table);
    if (oldName === undefined) return [{ change: "added", table }];
    const [oldFiles, newFiles] = [filesOf(before, oldName), filesOf(after, table)];
    const isSame =
      before.configText === after.configText &&
      oldFiles.length === newFiles.length &&
      oldFiles.every(({ bytes }, at) => bytes === newFiles[at]!.bytes);
    if (isSame) return [];
    const [old, now] = [read(before, oldName), read(after, table)];
    return old && now ? compareTables(table, old, now) : [];
  });
  const removals = tablesOf(before)
    .filter((table) => tableNamed(after, table) === undefined)
    .map((table): Difference => ({ change: "removed", table }));
  return { changes: [...changes, ...removals, ...settings], uncompared: [...new Set(uncompared)] };
}

function tablesOf({ directory }: Project): string[] {
  return directory.filter(({ kind }) => kind === "table").map(({ name }) => name);
}

function tableNamed(project: Project, name: string): string | undefined {
  const listing = listingOf(project, name);
  return listing?.kind === "table" ? listing.name : undefined;
}

function filesOf(project: Project, table: string) {
  return bindingOf(project, table)!.origin.files;
}
