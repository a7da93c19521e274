import {
  entryOf,
  everyRow,
  findNamed,
  getOrMake,
  memoize,
  orUndefined,
  type Revision,
  type RowId,
  type RowState,
  savedColumn,
  type SourceTable,
  valueAt,
  valueText,
  z,
} from "../../table/index.ts";
import type { Project } from "../state/index.ts";
import { isCounter } from "./compared-rows.ts";
import { textIndex } from "./text-index.ts";

/** Its index in the edit's base. The rest of the name serves where there is no base. */
const at = z.optional(z.int().check(z.gte(0)));

/** How a stored edit finds its row again: by its saved key, else by its text and occurrence. */
export const rowNameSchema = z.union([
  z.object({ key: z.array(z.tuple([z.string(), z.string()])), at }),
  z.object({
    text: z.string(),
    occurrence: z.int().check(z.gte(0)),
    /** How many rows had this text, if several. With one more or fewer, none can be told apart. */
    among: z.optional(z.int()),
    at,
  }),
]);

export type RowName = z.infer<typeof rowNameSchema>;

type Cells = RowState["cells"];

/** Enough columns to narrow a search for whole rows, and few enough to index a big table quickly. */
const NARROWING_COLUMNS = 4;

const indexesOf = memoize(
  (_source: SourceTable) => new Map<string, ReturnType<typeof textIndex>>(),
);

/** The key's columns as the saved file names them. */
export function savedKey(project: Project, name: string, revision: Revision): string[] {
  const key = orUndefined(() => project.catalog.shape(name)?.key) ?? [];
  const saved = key.flatMap((column) => savedColumn(revision, column)?.name ?? []);
  return saved.length === key.length ? saved : [];
}

function keyReader(source: SourceTable, key: readonly string[]) {
  const vectors = key.map((name) => {
    const column = findNamed(source.columns, name);
    return column?.values(column.type);
  });
  return (row: RowId) =>
    vectors.map((vector) => (vector ? valueText(valueAt(vector, row)).trim() : ""));
}

/** The saved rows, by their values in the key's columns or, with no key, by their text. */
function rowsByName(source: SourceTable, key: readonly string[]) {
  return getOrMake(indexesOf(source), key.join("\0"), () => {
    const readKey = keyReader(source, key);
    return textIndex(source.rowCount, (row) =>
      key.length > 0 ? readKey(row).join("\0") : source.rowText(row).trimEnd(),
    );
  });
}

export type RowNamer = (row: RowId) => RowName;

/** With `isIndexed`, a saved row's name also has its index, for an edit that keeps its base. */
export function rowNamer(project: Project, table: string, isIndexed: boolean): RowNamer {
  const revision = project.revision(table);
  const key = savedKey(project, table, revision);
  const naming = namingColumns(revision.source, key);
  return (row) => {
    if (row < 0) return nameAddedRow(revision, key, row);
    return { ...nameRow(revision.source, naming, row), ...(isIndexed && { at: row }) };
  };
}

function nameRow(source: SourceTable, key: readonly string[], row: RowId): RowName {
  const values = keyReader(source, key)(row);
  if (key.length > 0 && rowsByName(source, key)(values.join("\0")).length === 1) {
    return { key: key.map((column, index) => [column, values[index]!]) };
  }
  const text = source.rowText(row).trimEnd();
  const alike = rowsByName(source, [])(text);
  const among = alike.length > 1 ? alike.length : undefined;
  return { text, occurrence: alike.indexOf(row), among };
}

/** A counter may pass to another row, so a row that it keys is named by its first text too. */
function namingColumns(source: SourceTable, key: readonly string[]): readonly string[] {
  const index = source.columns.findIndex(({ name }) => name === key[0]);
  const text = source.columns.find(({ name, type }) => type === "text" && !key.includes(name));
  if (!text || index < 0) return key;
  // Reading the entries would make a big table keep where each of its cells stands.
  const readKey = keyReader(source, key.slice(0, 1));
  const table = { ...source, entry: (row: RowId) => readKey(row)[0] };
  return isCounter({ table, key }, index, everyRow(source.rowCount)) ? [...key, text.name] : key;
}

/** The key that an added row will have once it is saved, or else a name that no row answers to. */
function nameAddedRow(revision: Revision, key: readonly string[], row: RowId): RowName {
  const { source, columns } = revision;
  const cells = columns.map(
    (column) => [source.columns[column.id]?.name ?? "", entryOf(revision, row, column)] as const,
  );
  const name = keyName(source, key, cells);
  const isFree = key.length > 0 && candidatesFor(source, name).length === 0;
  return isFree ? name : { text: "", occurrence: 0 };
}

/** Every saved row that could be the one named. */
export function candidatesFor(source: SourceTable, name: RowName): readonly RowId[] {
  if ("text" in name) return rowsByName(source, [])(name.text);
  const columns = name.key.map(([column]) => column);
  return rowsByName(source, columns)(name.key.map(([, value]) => value).join("\0"));
}

/** Undefined unless exactly one row answers to the name. */
export function findRow(source: SourceTable, name: RowName): RowId | undefined {
  const candidates = candidatesFor(source, name);
  const { occurrence = 0, among = 1 } = "text" in name ? name : {};
  return candidates.length === among ? candidates[occurrence] : undefined;
}

function keyName(source: SourceTable, columns: readonly string[], cells: Cells): RowName {
  const entries = new Map(cells);
  const key = columns.map((name): [string, string] => {
    const column = findNamed(source.columns, name);
    const value = column?.spelling.parse(entries.get(name), column.type) ?? null;
    return [name, valueText(value).trim()];
  });
  return { key };
}

function rowsWithValues(source: SourceTable, columns: readonly string[], cells: Cells) {
  return columns.length > 0 ? candidatesFor(source, keyName(source, columns, cells)) : [];
}

/** The saved row that has the same key as these cells. */
export function findByCells(source: SourceTable, key: readonly string[], cells: Cells) {
  const rows = rowsWithValues(source, key, cells);
  return rows.length === 1 ? rows[0] : undefined;
}

/** How many saved rows read as these cells do. */
export function countAlike(source: SourceTable, key: readonly string[], cells: Cells): number {
  const names = source.columns.map(({ name }) => name);
  const entries = new Map(cells);
  const narrowing = key.length > 0 ? key : names.slice(0, NARROWING_COLUMNS);
  return rowsWithValues(source, narrowing, cells).filter((row) =>
    names.every((name, column) => (source.entry(row, column) ?? "") === (entries.get(name) ?? "")),
  ).length;
}

export function rowNameText(name: RowName): string {
  return "text" in name
    ? name.text.replace(/\s+/g, " ").slice(0, 40)
    : name.key.map(([, value]) => value).join(" · ");
}
