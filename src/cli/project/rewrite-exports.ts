import { enumHistoryOf, listedExports, writeGenerated } from "../../core/export/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import type { NodeFolder } from "../disk/node-folder.ts";
import { showDetail, showStatus } from "../terminal/status-line.ts";
import { openFolder, readProject } from "./read-project.ts";

/** The game may load the listed exports and not the tables, so they follow every save. */
export async function rewriteExports(folder: NodeFolder, plugins: Plugins) {
  showStatus("Updating the exports");
  const project = await openFolder(folder, plugins);
  const history = await enumHistoryOf(project, folder);
  const generation = await readProject(project, () => listedExports(project, history, showDetail));
  return {
    project,
    notes: generation.notes,
    ...(await writeGenerated(project, folder, generation)),
  };
}
