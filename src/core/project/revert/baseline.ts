import { indexOf, keyOf } from "../../formula/index.ts";
import {
  type CellAddress,
  type Edit,
  entryOf,
  fileNameOf,
  findNamed,
  foldName,
  groupBy,
  indexOfRow,
  type JsonPath,
  once,
  orUndefined,
  type Plain,
  sameJson,
  valueAt,
} from "../../table/index.ts";
import { isRecord, jsonAt, tableEntries } from "../config/index.ts";
import { NAME_HOLDERS } from "../dependencies/index.ts";
import { editedTables } from "../edits/index.ts";
import { referenceFinder, renameMentions } from "../gestures/index.ts";
import type { Project } from "../state/index.ts";
import {
  arraysOf,
  type Binding,
  bindingsOf,
  declaredColumns,
  isKey,
  keyColumn,
  nameOfFormula,
  storedValues,
} from "../tables/index.ts";
import { renameAll, renameOne, type Renaming } from "./renamings.ts";

/**
 * The saved project with a project's renames, all that follows from them, and no other edit. What
 * still differs from it is a change in its own right. The renames are found by comparing the two
 * projects, since the undo history does not outlive the page.
 */
export function baselineOf(project: Project): { baseline: Project; renamings: Renaming[] } {
  let baseline = project.saved;
  let renamings: Renaming[] = [];
  function take(found: readonly Renaming[]): boolean {
    const renamed =
      found.length > 0 && orUndefined(() => baseline.apply(renameAll(baseline, found)));
    if (!renamed) return false;
    [baseline, renamings] = [renamed, renamings.concat(found)];
    return true;
  }

  take(renamedFileTables(baseline, project));
  const tables = [...editedTables(project)].flatMap(([table, { source }]) =>
    orUndefined(() => baseline.revision(table))?.source === source ? [table] : [],
  );
  for (const table of new Set([...tables, ...tablesWithOtherNames(baseline, project)]))
    take(orUndefined(() => renamedFileColumns(baseline, project, table)) ?? []);
  // A key that refers to another table may only have followed that table's key.
  const refers = (table: string) => Number(keyColumn(project, table)?.ref !== undefined);
  for (const table of tables.sort((one, other) => refers(one) - refers(other)))
    take(renamedRows(baseline, project, table));
  // One rename can hide another, such as that of a column in a renamed sheet.
  while (take(renamedEntry(baseline, project)));
  return { baseline, renamings };
}

function renamedFileTables(baseline: Project, project: Project): Renaming[] {
  if (project.config === baseline.config) return [];
  return bindingsOf(project).flatMap(({ name, origin, part, declared }): Renaming[] => {
    if (!declared || origin.kind === "inline") return [];
    const isSame = (other: Binding) => other.origin.path === origin.path && other.part === part;
    const names = bindingsOf(baseline).flatMap((old) => (isSame(old) ? [old.name] : []));
    const isKept = (old: string) =>
      bindingsOf(project).some((now) => now.name === old && isSame(now));
    const from = names.includes(name) ? undefined : names.find((old) => !isKept(old));
    return from === undefined ? [] : [{ kind: "table", from, to: name }];
  });
}

/** The tables for whose columns the two projects do not give the same names. */
function tablesWithOtherNames(baseline: Project, project: Project): string[] {
  const namesIn = (side: Project, table: string) =>
    declaredColumns(side, table).flatMap(({ name, fileName }) =>
      fileName ? [name, fileName] : [],
    );
  return [...baseline.config.tables, ...project.config.tables]
    .map(({ name }) => name)
    .filter((table) => !sameJson(namesIn(baseline, table), namesIn(project, table)));
}

function renamedFileColumns(baseline: Project, project: Project, table: string): Renaming[] {
  const [saved, now] = [baseline.revision(table), project.revision(table)];
  if (saved.source !== now.source) return [];
  const savedArrays = arraysOf(baseline, table);
  const pairs = [
    ...now.columns.map((column) => [saved.columns[column.id], column] as const),
    ...arraysOf(project, table).map(
      (each) => [findNamed(savedArrays, fileNameOf(each)), each] as const,
    ),
  ];
  return pairs.flatMap(([old, column]): Renaming[] => {
    if (!old || old.name === column.name) return [];
    const keepsFile = fileNameOf(old) === fileNameOf(column);
    // A name that nothing saved has had to follow is a setting like any other.
    const rename = { kind: "column", table, column: old.name, to: column.name } as const;
    if (keepsFile && renameMentions(baseline, rename).length === 0) return [];
    // A column that has been renamed in its file and here too is two changes.
    if (!keepsFile && (old.fileName ?? column.fileName) !== undefined) return [];
    return [
      { kind: "column", table, from: old.name, to: column.name, ...(keepsFile && { keepsFile }) },
    ];
  });
}

function renamedRows(baseline: Project, project: Project, table: string): Renaming[] {
  const column = keyColumn(project, table)?.name;
  if (column === undefined || column !== keyColumn(baseline, table)?.name) return [];
  const revision = project.revision(table);
  const { id, entries } = revision.columns.find(({ name }) => name === column)!;
  if (id < 0 || entries.size === 0) return [];
  const before = storedValues(baseline, table, column);
  const after = storedValues(project, table, column);
  const [old, fresh] = [indexOf(before), indexOf(after)];
  const referrers = once(() => referenceFinder(baseline, table));
  const configText = foldName(baseline.configText ?? "");
  const holds = (cell: CellAddress, key: Plain) => {
    const now = orUndefined(() => project.revision(cell.table));
    const stored = now?.columns.find(({ name }) => name === cell.column);
    return !!now && !!stored && keyOf(entryOf(now, cell.row, stored) ?? "") === keyOf(key);
  };

  /** Keys that trade names in one paste take no references along, and are not renamed. */
  function tookAlong(from: Plain, to: Plain): boolean {
    const cells = referrers()(from);
    if (cells.some((cell) => holds(cell, to))) return true;
    if (cells.some((cell) => holds(cell, from))) return false;
    const isMentioned = configText.includes(foldName(String(from)));
    const edits = isMentioned ? renameMentions(baseline, { kind: "key", table, from, to }) : [];
    return edits.length === 0 || followed(project, String(to), edits);
  }

  return [...entries.keys()].flatMap((row): Renaming[] => {
    if (row < 0) return [];
    const index = indexOfRow(revision, row);
    const [was, is] = [valueAt(before, row), valueAt(after, index)];
    if (was === is || !isKey(was) || !isKey(is)) return [];
    if (old.rowOf(was) !== row || fresh.rowOf(is) !== index) return [];
    const [from, to] = [String(was), String(is)];
    const isPlain = [-1, row].includes(old.rowOf(is)) && [-1, index].includes(fresh.rowOf(was));
    const isRenamed = isPlain || tookAlong(was, is);
    return isRenamed ? [{ kind: "key", table, column, row, from, to }] : [];
  });
}

/** The first entry of `workbench.json` that is gone, and has come again under another name. */
function renamedEntry(baseline: Project, project: Project): Renaming[] {
  if (project.config === baseline.config) return [];
  for (const [scope, definitionsIn] of scopesOf(project)) {
    const [old, fresh] = [definitionsIn(baseline), definitionsIn(project)];
    for (const from of [...old.keys()].filter((name) => !fresh.has(name))) {
      for (const to of [...fresh.keys()].filter((name) => !old.has(name))) {
        const renaming = { ...scope, from, to };
        const edits = orUndefined(() => renameOne(baseline, renaming));
        if (!edits) continue;
        // A definition may mention its own name, as `hp - damage` does.
        const renamed = () => orUndefined(() => definitionsIn(baseline.apply(edits)).get(to));
        const isSame = (definition: unknown) => sameJson(definition, fresh.get(to));
        if (
          isSame(old.get(from)) ||
          followed(project, nameOfFormula(to), edits) ||
          isSame(renamed())
        )
          return [renaming];
      }
    }
  }
  return [];
}

/** Each set of names, and how to read its definitions. A simulation's come first, as its inputs rename axes. */
function scopesOf({ config }: Project) {
  const at =
    (...path: JsonPath) =>
    (version: Project) =>
      definitionsAt(version, path);
  const valuesIn = (path: JsonPath) => (version: Project) => {
    const parts = NAME_HOLDERS.value.flatMap((part) => [
      ...definitionsAt(version, [...path, part]),
    ]);
    const grouped = [...groupBy(parts, ([name]) => foldName(name)).values()];
    return new Map(grouped.map((lines) => [lines[0]![0], lines.map(([, source]) => source)]));
  };
  return [
    [{ kind: "simulation" }, at("simulations")] as const,
    ...config.simulations.flatMap(({ name: simulation, path }) => [
      [{ kind: "value", simulation }, valuesIn(path)] as const,
      [{ kind: "result", simulation }, at(...path, "results")] as const,
    ]),
    ...["tables", "sheets", "studies"].map((section) => [{ kind: "table" }, at(section)] as const),
    [{ kind: "formula" }, at("formulas")] as const,
    ...tableEntries(config).flatMap(({ name: table, path }) =>
      ["for", "columns"].map((part) => [{ kind: "column", table }, at(...path, part)] as const),
    ),
  ];
}

/** The entries that make something. Those that only describe a file's table or column are left out. */
export function definitionsAt({ config }: Project, path: JsonPath): Map<string, unknown> {
  const holder = jsonAt(config.json, path);
  const makes = ([, value]: [string, unknown]) =>
    path[0] !== "tables" ||
    (path.length === 1 ? ["rows", "of"] : ["formula"]).some(
      (key) => jsonAt(value, [key]) !== undefined,
    );
  return new Map(Object.entries(isRecord(holder) ? holder : {}).filter(makes));
}

/** Whether a mention that a rename would rewrite has the new name in the project. */
function followed({ config }: Project, name: string, edits: readonly Edit[]): boolean {
  return edits.some((edit) => {
    if (edit.kind !== "config" || edit.before === undefined || edit.after === undefined)
      return false;
    const text = JSON.stringify(jsonAt(config.json, edit.path)) ?? "";
    return text !== edit.before && text.includes(name);
  });
}
