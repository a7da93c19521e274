import { suggestChart } from "../../core/analysis/index.ts";
import type { ChartDeclaration, Project } from "../../core/project/index.ts";
import { commit } from "../state/history.ts";
import { reveal } from "../state/reveal.ts";
import { currentProject } from "../state/workspace.ts";
import { entryEdits } from "./entries.ts";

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

export function addSuggestedChart(table: string, columns: readonly string[]): void {
  writeChart((project) => suggestChart(project, table, columns));
}
