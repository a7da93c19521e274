import { suggestChart } from "../../core/analysis/index.ts";
import { attempt, causeOf, type ChartDeclaration, type Project } from "../../core/project/index.ts";
import { commit } from "../state/history.ts";
import { reveal } from "../state/reveal.ts";
import { currentProject } from "../state/workspace.ts";
import { entryEdits } from "./entries.ts";
import { orUndefined } from "../../core/table/index.ts";
import { awaitWork } from "../ui/steps.tsx";
import { notify } from "../ui/notices.ts";

/** Writes a chart, by default as a new one, and shows it. Says whether it did. */
export function writeChart(
  make: (project: Project) => ChartDeclaration,
  index = currentProject().config.charts.length,
): boolean {
  const isNew = index === currentProject().config.charts.length;
  const label = isNew ? "Add a chart" : "Edit a chart";
  if (!commit(label, (project) => entryEdits(project, "charts", index, make(project))))
    return false;
  reveal({ config: ["charts", index] });
  return true;
}

export async function addSuggestedChart(table: string, columns: readonly string[]): Promise<void> {
  const suggest = (project: Project) => suggestChart(project, table, ...columns);
  const start = currentProject();
  if (attempt(() => suggest(start)).status !== "pending") return void writeChart(suggest);
  try {
    // If the table proves to have a problem, writing the chart says which.
    const chart = await awaitWork("Choosing a chart", (signal) =>
      start.runtime.resolve(() => orUndefined(() => suggest(start)), { signal }),
    );
    if (chart !== "stopped") writeChart((project) => chart ?? suggest(project));
  } catch (error) {
    notify(`No chart was added, because ${causeOf(error)}.`, "error");
  }
}
