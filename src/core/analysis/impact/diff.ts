import { bindingOf } from "../../project/bindings.ts";
import { describeProblem } from "../../project/describe.ts";
import type { Folder } from "../../project/folder.ts";
import { loadFiles, openProject, readFolder } from "../../project/open.ts";
import { attempt } from "../../project/outcome.ts";
import { Project } from "../../project/project.ts";
import { findNamed } from "../../table/names.ts";
import { compareSettings, compareTables, contentsOf, type Difference } from "./compare-tables.ts";
import { type Impact, impactOf } from "./impact.ts";
import { resolverOf } from "./resolver.ts";

export interface Diff extends Omit<Impact, "share"> {
  readonly changes: readonly Difference[];
  /** Why a table that differs could not be compared. */
  readonly problems: readonly string[];
}

/** What differs between two folders, and what that moved. */
export async function diffFolders(earlier: Folder, later: Folder): Promise<Diff> {
  const before = await loadAll(await openProject(earlier), earlier);
  // As relatives, the two share every result that comes from files with the same bytes.
  const after = await loadAll(
    Project.ofFiles(await readFolder(later, before.files), before),
    later,
  );
  const problems = [before, after].flatMap(({ config: { unreadable } }) =>
    unreadable ? describeProblem(unreadable) : [],
  );
  const tablesOf = ({ directory }: Project) => directory.filter(({ kind }) => kind === "table");
  const [oldTables, newTables] = [tablesOf(before), tablesOf(after)];

  const changes = newTables.flatMap(({ name }): Difference[] => {
    const oldName = findNamed(oldTables, name)?.name;
    if (oldName === undefined) return [{ change: "added", table: name }];
    const sides = [
      [before, oldName],
      [after, name],
    ] as const;
    const [oldFiles, newFiles] = sides.map(([side, table]) => bindingOf(side, table)!.origin.files);
    const isSame =
      before.configText === after.configText &&
      oldFiles!.length === newFiles!.length &&
      oldFiles!.every(({ bytes }, at) => bytes === newFiles![at]!.bytes);
    if (isSame) return [];
    const [old, now] = sides.map(([side, table]) => {
      const outcome = attempt(() => contentsOf(side, table));
      if (outcome.status === "failed")
        problems.push(...outcome.problems.map((problem) => describeProblem(problem, side)));
      return outcome.status === "ready" ? outcome.value : undefined;
    });
    return old && now ? compareTables(name, old, now) : [];
  });
  for (const { name } of oldTables)
    if (!findNamed(newTables, name)) changes.push({ change: "removed", table: name });
  if (!before.config.unreadable && !after.config.unreadable)
    changes.push(...compareSettings(before, after));

  const { targets, shifts } = await impactOf({ before, after, resolver: resolverOf(later) });
  return { changes, targets, shifts, problems: [...new Set(problems)] };
}

async function loadAll(project: Project, folder: Folder): Promise<Project> {
  const unread = [...project.files.values()].filter((file) => !file.bytes && !file.unreadable);
  const paths = unread.map(({ path }) => path);
  return project.renewed(await loadFiles(project, folder, paths));
}
