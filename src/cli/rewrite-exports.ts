import { writeGenerated } from "../core/export/generation.ts";
import { enumHistoryOf, listedExports } from "../core/export/listed.ts";
import { openProject } from "../core/project/open.ts";
import type { NodeFolder } from "./node-folder.ts";
import { readProject } from "./read-project.ts";

/** The game may load the listed exports and not the tables, so they follow every save. */
export async function rewriteExports(folder: NodeFolder) {
  const opened = await openProject(folder);
  const history = await enumHistoryOf(opened, folder);
  const { project, value: generation } = await readProject(
    folder,
    (current) => listedExports(current, history),
    opened,
  );
  return {
    project,
    notes: generation.notes,
    ...(await writeGenerated(project, folder, generation)),
  };
}
