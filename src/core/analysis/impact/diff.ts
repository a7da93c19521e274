import {
  arraysOf,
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
import { impactOf } from "./impact.ts";
import { newProblems } from "./new-problems.ts";

export type Diff = Awaited<ReturnType<typeof diffFolders>>;

/** What differs between an earlier folder and a project, what that moved and what it broke. */
export async function diffFolders(
  earlier: Folder,
  after: Project,
  onProgress?: (share: number) => void,
) {
  await loadAll(after);
  // In one runtime, the two share every result that comes from files with the same bytes.
  const files = await readFolder(earlier, after.files);
  const before = after.withFiles(
    await Promise.all(files.map(async (file) => (isLoaded(file) ? file : readFile(earlier, file)))),
  );
  const { changes, uncompared } = compareProjects(before, after);
  const { targets, shifts } = await impactOf({ before, after }, ({ share }) => onProgress?.(share));
  const gained = changes.length > 0 ? newProblems(before, after) : [];
  const problems = gained.map((problem) => describeProblem(problem, after));
  return { changes, targets, shifts, problems, uncompared };
}

/** `uncompared` says why a table that differs could not be compared. */
function compareProjects(before: Project, after: Project) {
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
  /** With the items of its long arrays, unless they are a table that is listed and so compared. */
  function compare(oldName: string, table: string): Difference[] {
    const [old, now] = [read(before, oldName), read(after, table)];
    if (!old || !now) return [];
    const oldArrays = arraysOf(before, oldName);
    const inArrays = arraysOf(after, table).flatMap(({ array, binding }) => {
      const earlier = oldArrays.find((each) => each.array.part === array.part)?.binding;
      return earlier && !binding.declared ? compare(earlier.name, binding.name) : [];
    });
    return [...compareTables(table, old, now), ...inArrays];
  }
  const changes = tablesOf(after).flatMap((table): Difference[] => {
    const oldName = tableNamed(before, table);
    if (oldName === undefined) return [{ change: "added", table }];
    const oldFiles = bindingOf(before, oldName)!.origin.files;
    const newFiles = bindingOf(after, table)!.origin.files;
    const isSame =
      before.configText === after.configText &&
      oldFiles.length === newFiles.length &&
      oldFiles.every(({ bytes }, at) => bytes === newFiles[at]!.bytes);
    if (isSame) return [];
    return compare(oldName, table);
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
