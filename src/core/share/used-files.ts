import {
  type Binding,
  bindingOf,
  dependenciesOf,
  formulaEntries,
  isEquipped,
  type Part,
  type Project,
} from "../project/index.ts";

/** The tables that `workbench.json` declares or uses. Any other file may be a game's secret. */
export function usedTables(project: Project): Binding[] {
  const { tables, sheets, studies, formulas, roles, charts, targets, exports } = project.config;
  const parts = (kind: Part["kind"], named: readonly { name: string }[]) =>
    named.map(({ name }) => ({ kind, name }));
  const exported = exports.flatMap(({ value }) => value?.tables ?? []).map((name) => ({ name }));
  const equipped = project.runtime.models.filter((model) => isEquipped(project, model));
  return dependenciesOf(project, [
    ...parts("table", [...tables, ...sheets, ...studies, ...exported]),
    ...parts("formula", formulaEntries(formulas)),
    ...parts("role", roles),
    ...parts("chart", charts),
    ...parts("target", targets),
    ...parts("model", equipped),
  ]).flatMap(({ kind, name }) => (kind === "table" && bindingOf(project, name)) || []);
}

export function pathsOf(bindings: readonly Binding[]): Set<string> {
  const onDisk = bindings.filter(({ origin }) => origin.kind !== "inline");
  return new Set(onDisk.flatMap(({ origin }) => origin.files.map(({ path }) => path)));
}
