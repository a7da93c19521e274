import {
  type CellAddress,
  type ColumnId,
  type ColumnShape,
  type ColumnType,
  type Entry,
  entryOf,
  exactlyNamed,
  fail,
  findNamed,
  namedIn,
  pristine,
  revisedValues,
  type Revision,
  sameJson,
  sameValues,
  savedColumn,
  type SourceTable,
  type TableShape,
  type Value,
  valueAt,
} from "../../table/index.ts";
import type { ColumnDeclaration, TableDeclaration } from "../config/index.ts";
import { inputQuery, type Project, query } from "../state/index.ts";
import { arrayTablesOf, bindingOf, listedTables, sourceOf } from "./finding/index.ts";
import { columnsDeclaredIn, fileNamer, givenNames, withGivenNames } from "./column-names.ts";
import { inferKey, inferLabel, inferType, isUntyped } from "./inference.ts";
import { ADDRESS, longView, type LongView } from "./long-view.ts";
import { referredTables } from "./referred-tables.ts";

/** A file's table with its edits, its columns named as the file names them. */
export const fileRevisionOf = inputQuery((project, table: string) => {
  const binding = bindingOf(project, table) ?? fail({ table }, "this is not a table in a file.");
  const { of } = declarationOf(project, table);
  if (of !== undefined)
    fail({ table }, `it shows the numbered columns of ${of}. Change its rows and columns there.`);
  const source = sourceOf(project, binding);
  return project.revisions.get(source) ?? pristine(source);
});

/** A table with its edits, as the designer sees it. */
export const revisionOf = query((project, table: string): Revision => {
  const unnamed = viewOf(project, table)?.revision ?? fileRevisionOf(project, table);
  return withGivenNames(unnamed, declarationOf(project, table));
});

export const declarationOf = inputQuery(
  (project, table: string): TableDeclaration => bindingOf(project, table)?.declared?.value ?? {},
  { equal: sameJson },
);

/** Undefined unless this is a long table of another's numbered columns. */
export const viewOf = query((project, table: string): LongView | undefined => {
  const { of, groups } = declarationOf(project, table);
  if (of === undefined) return undefined;
  const place = { config: ["tables", table, "of"] };
  const { name: parent } = bindingOf(project, of) ?? fail(place, `there is no table named ${of}.`);
  if (declarationOf(project, parent).of !== undefined)
    fail(place, `${parent} is itself a long table of numbered columns.`);
  if (!groups) fail(place, 'list the numbered columns under "groups", as in ["Item#", "Prob#"].');
  const revision = revisionOf(project, parent);
  const { key } = fileShape(project, parent);
  if (!key.every((name) => exactlyNamed(revision.columns, name)))
    fail(place, `the key of ${parent} is computed, so its rows cannot be told apart here.`);
  const types = declaredColumns(project, parent).map(({ name, traits }) => [name, traits.type]);
  return longView(revision, { table, parent, groups, key, types: Object.fromEntries(types) });
});

/** The cell of a file that a cell stands for. Only in a long table of numbered columns is it another. */
export function fileCell(project: Project, cell: CellAddress): CellAddress {
  const view = viewOf(project, cell.table);
  if (!view) return cell;
  const { id = -1 } = findNamed(revisionOf(project, cell.table).columns, cell.column) ?? {};
  const { slots, members, parent: table } = view;
  const member = members[id - ADDRESS.length]?.[cell.row % slots.length];
  return member ? { table, row: Math.floor(cell.row / slots.length), column: member.name } : cell;
}

/** Rewrites a table's edits to name their columns as its file does. */
export function fileNamerOf(project: Project, table: string) {
  return fileNamer(fileRevisionOf(project, table).columns, declarationOf(project, table));
}

/** The columns that `workbench.json` describes, under the names it gives them. */
export function declaredColumns(project: Project, table: string) {
  return columnsDeclaredIn(declarationOf(project, table));
}

/** A table's long arrays that have a name to themselves, each with the table of its items. */
export function arraysOf(project: Project, table: string) {
  const { columns } = revisionOf(project, table);
  const declaration = declarationOf(project, table);
  const computed = columnsDeclaredIn(declaration).filter(({ traits }) => traits.formula);
  const arrays = arrayTablesOf(project, listedTables(project), bindingOf(project, table)!)
    .map((each) => ({ ...each, name: each.array.name }))
    .filter(({ name }) => !findNamed([...columns, ...computed], name));
  const given = givenNames([...columns, ...arrays], declaration);
  return arrays.map((each) => {
    const name = given.get(each.name);
    return { ...each, name: name ?? each.name, fileName: name && each.name };
  });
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
  const view = viewOf(project, table);
  const stored = revision.columns.map(({ id, name, fileName }): ColumnShape => {
    const { formula: _formula, ...traits } = traitsOf(findNamed(declared, name)?.traits);
    const { note, bounds } = revision.source.columns[id] ?? {};
    const inView = view && traitsInView(project, view, id);
    const ref = referredTables(project, table)[id];
    return {
      name,
      fileName,
      origin: "file",
      note,
      ...bounds,
      ...(ref && { ref }),
      ...inView,
      ...traits,
    };
  });
  const storedNamed = namedIn(stored);
  const computed = declared
    .filter(({ name, traits }) => traits.formula !== undefined && !storedNamed(name))
    .map(({ name, traits }): ColumnShape => ({ name, origin: "formula", ...traitsOf(traits) }));
  const arrays = arraysOf(project, table).map(({ name, fileName, array, binding }): ColumnShape => {
    const items = { table: binding.name, ownerColumns: array.ownerColumns, depth: array.depth };
    return { name, fileName, origin: "array", note: findNamed(declared, name)?.traits.note, items };
  });
  const columns = [...stored, ...computed, ...arrays];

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

function traitsOf({ type: _type, from: _from, ...traits }: ColumnDeclaration = {}) {
  return traits;
}

/** What a long table's column has from the columns that it gathers, where they all agree. */
const SHARED_TRAITS = ["ref", "labels", "choices", "min", "max", "step", "unit", "note"] as const;

function traitsInView(project: Project, { parent, members }: LongView, id: ColumnId) {
  const gathers = members[id - ADDRESS.length]?.flatMap((member) =>
    member ? { table: parent, column: member.name } : [],
  );
  if (!gathers) return id === 0 ? { ref: parent } : {};
  const declared = declaredColumns(project, parent);
  const [first = {}, ...others] = gathers.map(
    ({ column }) => findNamed(declared, column)?.traits ?? {},
  );
  const shared = SHARED_TRAITS.filter(
    (trait) => trait in first && others.every((other) => sameJson(other[trait], first[trait])),
  );
  return { gathers, ...Object.fromEntries(shared.map((trait) => [trait, first[trait]])) };
}

const rowsOf = query((project, table: string) => revisionOf(project, table).rows);
const tableSource = query((project, table: string) => revisionOf(project, table).source);

const revisedColumn = query(
  (project, table: string, name: string) =>
    exactlyNamed(revisionOf(project, table).columns, name) ??
    fail({ table }, `there is no column named ${name}.`),
);

export const storedType = query((project, table: string, name: string): ColumnType => {
  const declared = declaredType(project, table, name);
  return declared ?? inferType(tableSource(project, table), revisedColumn(project, table, name));
});

/** A file's column. A cell that does not fit the type is there as its text. */
export const storedValues = query(
  (project, table: string, name: string) =>
    revisedValues(
      { source: tableSource(project, table), rows: rowsOf(project, table) },
      revisedColumn(project, table, name),
      storedType(project, table, name),
    ),
  // Saving reads the file again, and a worker lays every edit anew. Neither changes a value.
  { equal: sameValues },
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
  const saved = savedColumn(revisionOf(project, table), name);
  return !saved?.isTyped && !declaredType(project, table, name);
}

/** Whether a column has neither a type nor a value yet, so that what is entered decides. */
export const isEmptyColumn = query((project, table: string, name: string) => {
  const { source, columns } = revisionOf(project, table);
  const column = findNamed(columns, name)!;
  if (!isTypeInferred(project, table, name) || !isUntyped(source, column)) return false;
  return ![...column.entries.values()].some(Boolean);
});
