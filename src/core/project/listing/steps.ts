import type { Project } from "../state/index.ts";
import { bindingSteps, isCrowded, listedTables } from "../tables/index.ts";
import { likeFilesOf } from "./like-files.ts";
import { sortedTablesOf } from "./other-tables.ts";
import { rankingOf } from "./ranking.ts";

/**
 * Finds, ranks and compares a crowded folder's tables in short steps, for a page that must stay
 * responsive. The results are cached, so that the list of tables then takes no time.
 */
export function* listingSteps(project: Project): Generator<unknown> {
  if (!isCrowded(project)) return;
  yield* bindingSteps(project);
  // A name that no table has builds both indexes of their names.
  yield listedTables(project).isTaken("");
  yield project.directory;
  yield* rankingOf.inSteps(project);
  yield sortedTablesOf(project);
  yield* likeFilesOf.inSteps(project);
}
