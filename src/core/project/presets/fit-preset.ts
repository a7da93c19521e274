import { findNamed, foldName, freeName, orUndefined } from "../../table/index.ts";
import { readConfig, type TableDeclaration, tableEntries } from "../config/index.ts";
import { renameAll, type Renaming } from "../revert/index.ts";
import type { Project } from "../state/index.ts";
import {
  type Binding,
  bindingOf,
  bindingsOf,
  declaredColumns,
  listedTables,
  listingOf,
  nameOfFormula,
  sourceOf,
  withArrayTables,
} from "../tables/index.ts";
import type { PresetMatch } from "./preset.ts";

/**
 * The game's files under a preset's settings alone, with the designer's names for the tables
 * and columns that both have, and a free name for all else.
 */
export function fitPreset(project: Project, match: PresetMatch) {
  const { workbench } = match.preset;
  const tables = Object.fromEntries(locatedTables(project, match));
  const configText = JSON.stringify({ ...workbench, tables }, null, 2);
  const own = project.with({ config: readConfig(configText), configText, revisions: new Map() });
  const taken = new Set(tableEntries(own.config).map(({ name }) => foldName(name)));
  const freeTable = (name: string) => {
    if (!listingOf(project, name)) return name;
    const free = freeName(name, (each) => taken.has(foldName(each)) || !!listingOf(project, each));
    taken.add(foldName(free));
    return free;
  };
  const names = new Map(
    tableEntries(own.config).map(({ name }) => [
      name,
      sameTable(project, bindingOf(own, name))?.name ?? freeTable(name),
    ]),
  );
  const renamings = [
    ...Array.from(names, ([from, to]): Renaming => ({ kind: "table", from, to })),
    ...own.config.formulas.map(({ name: from }): Renaming => {
      const name = nameOfFormula(from);
      const free = freeName(
        name,
        (each) =>
          !!findNamed(
            project.catalog.formulaNames().map((known) => ({ name: known })),
            each,
          ),
      );
      return { kind: "formula", from, to: free + from.slice(name.length) };
    }),
  ].filter(({ from, to }) => from !== to);
  const renamed = own.apply(renameAll(own, renamings));
  const wanted = new Set(names.values());
  const used = renamed.config.tables.flatMap(({ name }) => (wanted.has(name) ? name : []));
  const columns = used.flatMap((table) => refusedNames(project, renamed, table));
  const preset = renamed.apply(renameAll(renamed, columns));
  return { preset, tables: used.filter((table) => orUndefined(() => preset.catalog.shape(table))) };
}

/** A column keeps the name that it has if that is the designer's, or if the preset's is taken. */
function refusedNames(project: Project, own: Project, table: string): Renaming[] {
  const { columns = [] } = orUndefined(() => project.catalog.shape(table)) ?? {};
  return declaredColumns(own, table).flatMap(({ name, fileName }): Renaming[] => {
    const column = fileName === undefined ? undefined : findNamed(columns, fileName);
    if (!column || (column.fileName === undefined && !findNamed(columns, name))) return [];
    // Where the file has this name for another column, the preset's was never in force.
    if (findNamed(own.catalog.shape(table)!.columns, name)?.fileName === undefined) return [];
    if (name === column.name) return [];
    return [{ kind: "column", table, from: name, to: column.name, keepsFile: true }];
  });
}

/** The designer's table that reads the same part of the same file. */
function sameTable(project: Project, other: Pick<Binding, "origin" | "part"> | undefined) {
  if (other?.origin.kind !== "file") return undefined;
  for (const binding of withArrayTables(project, listedTables(project), other.origin.path))
    if (foldName(binding.part ?? "") === foldName(other.part ?? "")) return binding;
  return undefined;
}

/**
 * The preset's tables that the folder has, each read as the designer reads its file. A short array,
 * which is columns of its parent already, gets a table only if something refers to that.
 */
function locatedTables(project: Project, { preset, directory }: PresetMatch) {
  const entries = Object.entries(preset.workbench.tables ?? {});
  const referred = new Set(
    entries.flatMap(([, { columns = {} }]) => Object.values(columns).map(({ ref }) => ref)),
  );
  return entries.flatMap(([name, table]): [string, TableDeclaration][] => {
    const { file, part } = table;
    if (file === undefined) return [[name, table]];
    const { origin } =
      bindingsOf(project).find(
        (each) => foldName(each.origin.path) === foldName(directory + file),
      ) ?? {};
    if (!origin) return [];
    const binding = { name, origin, part, declared: undefined };
    const isUsed = referred.has(name) || sameTable(project, binding) !== undefined;
    const opens = isUsed && orUndefined(() => sourceOf(project, binding)) !== undefined;
    return opens ? [[name, { ...table, file: origin.path, ...origin.reading }]] : [];
  });
}
