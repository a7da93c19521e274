import type { Project } from "../state/index.ts";
import { hasRulesFor, modelsOf } from "../studies/index.ts";
import { type Binding, bindingOf, formulaEntries } from "../tables/index.ts";
import { dependenciesOf, type Part } from "./dependencies.ts";

/** The tables that `workbench.json` declares or uses. Any other file may be a game's secret. */
export function usedTables(project: Project): Binding[] {
  const { tables, sheets, studies, formulas, roles, charts, targets, exports } = project.config;
  const parts = (kind: Part["kind"], named: readonly { name: string }[]) =>
    named.map(({ name }) => ({ kind, name }));
  const exported = exports.flatMap(({ value }) => value?.tables ?? []).map((name) => ({ name }));
  const equipped = modelsOf(project).filter((model) => hasRulesFor(project, model));
  return dependenciesOf(project, [
    ...parts("table", [...tables, ...sheets, ...studies, ...exported]),
    ...parts("formula", formulaEntries(formulas)),
    ...parts("role", roles),
    ...parts("chart", charts),
    ...parts("target", targets),
    ...parts("model", equipped),
  ]).flatMap(({ kind, name }) => (kind === "table" && bindingOf(project, name)) || []);
}
