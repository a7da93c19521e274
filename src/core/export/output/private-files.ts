import { CONFIG_FILE } from "../../project/config/workbench-schema.ts";
import type { Folder } from "../../project/folder/folder.ts";
import { loadAll, type Project } from "../../project/state/project.ts";
import { pathsOf, usedTables } from "../../share/used-files.ts";

/** The files that git ignores and `workbench.json` neither declares nor uses. They may be secrets. */
export async function privateFiles(project: Project, folder: Folder): Promise<string[]> {
  const ignored = (await folder.ignored?.([...project.files.keys()])) ?? [];
  const used = pathsOf(ignored.length > 0 ? usedTables(await loadAll(project)) : []);
  return ignored.filter((path) => !used.has(path) && path !== CONFIG_FILE);
}
