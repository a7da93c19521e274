import { bindingsOf, type Project } from "../../../core/project/index.ts";
import type { Problem } from "../../../core/table/index.ts";
import { TABLE_SECTIONS } from "../../state/reveal.ts";

/** The tables with an error in a cell, in one of their files or in their entry in `workbench.json`. */
export function tablesWithErrors(project: Project, problems: readonly Problem[]): Set<string> {
  const [tables, files] = [new Set<string>(), new Set<string>()];
  for (const { place, severity } of problems) {
    if (severity === "warning") continue;
    if ("table" in place) tables.add(place.table);
    else if ("file" in place) files.add(place.file);
    else if (TABLE_SECTIONS.has(place.config[0])) tables.add(String(place.config[1]));
  }
  for (const { name, origin } of files.size > 0 ? bindingsOf(project) : []) {
    const paths = origin.kind === "inline" ? [] : [origin, ...origin.files];
    if (paths.some(({ path }) => files.has(path))) tables.add(name);
  }
  return tables;
}
