import {
  type CellAddress,
  type ColumnShape,
  type ColumnType,
  type Entry,
  entryOf,
  fail,
  findNamed,
  foldName,
  pristine,
  revisedValues,
  sameJson,
  type SourceTable,
  type TableShape,
  type Value,
  valueAt,
} from "../../table/index.ts";
import type { TableDeclaration } from "../config/index.ts";
import { inputQuery, type Project, query } from "../state/index.ts";
import { bindingOf, sourceOf } from "./bindings.ts";
import { inferKey, inferLabel, inferType, isUntyped } from "./inference.ts";

/** A file's table with its edits. */
export const revisionOf = inputQuery((project, table: string) => {
  const binding = bindingOf(project, table) ?? fail({ table }, "this is not a table in a file.");
  const source = sourceOf(project, binding);
  return project.revisions.get(source) ?? pristine(source);
});

export const declarationOf = inputQuery(
  (project, table: string): TableDeclaration => bindingOf(project, table)?.declared?.value ?? {},
  { equal: sameJson },
);

/** The columns that `workbench.json` describes, under the names it gives them. */
export function declaredColumns(project: Project, table: string) {
  const entries = Object.entries(declarationOf(project, table).columns ?? {});
  return entries.map(([name, traits]) => ({ name, traits }));
}

export function declaredType(project: Project, table: string, column: string) {
  return findNamed(declaredColumns(project, table), column)?.traits.type;
}

/** What was unclear in a table's file. Declaring a column's type settles the warnings about it. */
export function unsettledWarnings(project: Project, table: string): SourceTable["warnings"] {
  return revisionOf(project, table).source.warnings.filter(
    ({ column }) => column === undefined || !declaredType(project, table, column),
  );
}

export function fileShape(project: Project, table: string): TableShape {
  const revision = revisionOf(project, table);
  const { key, label, note } = declarationOf(project, table);
  const declared = declaredColumns(project, table);
  const stored = revision.columns.map(({ id, name }): ColumnShape => {
    const { type: _type, formula: _formula, ...traits } = findNamed(declared, name)?.traits ?? {};
    const saved = revision.source.columns[id];
    return { name, origin: "file", note: saved?.note, ...saved?.bounds, ...traits };
  });
  const storedNames = new Set(stored.map(({ name }) => foldName(name)));
  const computed = declared
    .filter(({ name, traits }) => traits.formula !== undefined && !storedNames.has(foldName(name)))
    .map(({ name, traits: { type: _type, ...traits } }): ColumnShape => ({
      name,
      origin: "formula",
      ...traits,
    }));
  const columns = [...stored, ...computed];

  const keyColumns =
    key === undefined
      ? inferKey(revision.source).map((id) => revision.columns.find((column) => column.id === id))
      : [key].flat().map((name) => findNamed(columns, name));
  const keyNames = keyColumns.flatMap((column) => column?.name ?? []);
  return {
    name: table,
    kind: "table",
    rowCount: revision.rows.length,
    columns,
    key: keyNames.length === keyColumns.length ? keyNames : [],
    label: label === undefined ? inferLabel(revision) : findNamed(columns, label)?.name,
    note,
  };
}

const rowsOf = query((project, table: string) => revisionOf(project, table).rows);
const tableSource = query((project, table: string) => revisionOf(project, table).source);

const revisedColumn = query(
  (project, table: string, name: string) =>
    revisionOf(project, table).columns.find((column) => column.name === name) ??
    fail({ table }, `there is no column named ${name}.`),
);

export const storedType = query((project, table: string, name: string): ColumnType => {
  const declared = declaredType(project, table, name);
  return declared ?? inferType(tableSource(project, table), revisedColumn(project, table, name));
});

/** A file's column. A cell that does not fit the type is there as its text. */
export const storedValues = query((project, table: string, name: string) =>
  revisedValues(
    { source: tableSource(project, table), rows: rowsOf(project, table) },
    revisedColumn(project, table, name),
    storedType(project, table, name),
  ),
);

export function storedValue(project: Project, { table, column, row }: CellAddress): Value {
  return valueAt(storedValues(project, table, column), row);
}

export function storedEntry(project: Project, { table, column, row }: CellAddress): Entry {
  const revision = revisionOf(project, table);
  return entryOf(revision, revision.rows[row]!, findNamed(revision.columns, column)!);
}

/** Whether a column's type follows from its cells, since neither its file nor its settings give one. */
export function isTypeInferred(project: Project, table: string, name: string): boolean {
  const { source, columns } = revisionOf(project, table);
  const saved = source.columns[findNamed(columns, name)?.id ?? -1];
  return !saved?.isTyped && !declaredType(project, table, name);
}

/** Whether a column has neither a type nor a value yet, so that what is entered decides. */
export const isEmptyColumn = query((project, table: string, name: string) => {
  const { source, columns } = revisionOf(project, table);
  const column = findNamed(columns, name)!;
  if (!isTypeInferred(project, table, name) || !isUntyped(source, column)) return false;
  return ![...column.entries.values()].some(Boolean);
});
