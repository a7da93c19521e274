import { writeGenerated } from "../core/export/generation.ts";
import { listedExports } from "../core/export/listed.ts";
import type { NodeFolder } from "./node-folder.ts";
import { readProject } from "./read-project.ts";

/** The game may load the listed exports and not the tables, so they follow every save. */
export async function rewriteExports(folder: NodeFolder) {
  const { project, value: generation } = await readProject(folder, listedExports);
  return {
    project,
    notes: generation.notes,
    ...(await writeGenerated(project, folder, generation)),
  };
}
