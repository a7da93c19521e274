import { CONFIG_FILE, type Folder, loadAll, type Project } from "../../project/index.ts";
import { pathsOf, usedTables } from "../../share/index.ts";

/** The files that git ignores and `workbench.json` neither declares nor uses. They may be secrets. */
export async function privateFiles(project: Project, folder: Folder): Promise<string[]> {
  const ignored = (await folder.ignored?.([...project.files.keys()])) ?? [];
  const used = pathsOf(ignored.length > 0 ? usedTables(await loadAll(project)) : []);
  return ignored.filter((path) => !used.has(path) && path !== CONFIG_FILE);
}
