import {
  changedPaths,
  editedTables,
  fileRevisionOf,
  ownRuns,
  type Project,
  type ProjectFile,
  readConfig,
  structureChanges,
} from "../project/index.ts";
import {
  type CellEdit,
  type EntryRun,
  entryRuns,
  pristine,
  reserveId,
  type RevisedColumn,
  type Revision,
  rowState,
} from "../table/index.ts";

/** All that a project has beyond its saved files, as plain data that another thread can be sent. */
export interface Changeset {
  /** By path. A file that is to be removed has nothing. */
  readonly files: readonly (readonly [string, ProjectFile | undefined])[];
  readonly configText: string | undefined;
  readonly tables: readonly EditedTable[];
}

/** A revision without its source. It travels by column, which is far quicker to copy than its edits. */
interface EditedTable {
  readonly table: string;
  /** Undefined if they are the saved ones. */
  readonly rows: Int32Array | undefined;
  readonly templates: Revision["templates"];
  readonly columns: readonly EditedColumn[];
}

interface EditedColumn extends Pick<RevisedColumn, "id" | "name" | "overwritten"> {
  readonly inSavedRows: readonly EntryRun[];
  readonly inAddedRows: readonly EntryRun[];
}

export function changesetOf(project: Project): Changeset {
  const { files, configText } = project;
  return {
    files: changedPaths(project).map((path) => [path, files.get(path)]),
    configText,
    tables: Array.from(editedTables(project), ([table, revision]) => ({
      table,
      rows: revision.rows === pristine(revision.source).rows ? undefined : revision.rows,
      templates: revision.templates,
      columns: revision.columns.map((column) => ({
        id: column.id,
        name: column.name,
        overwritten: column.overwritten,
        inSavedRows: ownRuns(revision, column),
        inAddedRows: entryRuns(column.entries).filter(({ rows }) => rows[0]! < 0),
      })),
    })),
  };
}

/** The edits name rows by their place in these same files, so there is nothing to merge. */
export function withChangeset(saved: Project, changeset: Changeset): Project {
  const { base, edits } = unpackChangeset(saved, changeset);
  return base.apply(edits);
}

/** The project with a changeset's files and settings, and the edits of tables to apply to that. */
export function unpackChangeset(saved: Project, { files: changed, configText, tables }: Changeset) {
  const files = new Map(changed.length > 0 ? saved.files : []);
  for (const [path, file] of changed) {
    if (file) files.set(path, file);
    else files.delete(path);
  }
  const config = configText === saved.configText ? saved.config : readConfig(configText);
  const base = saved.with({ files: changed.length > 0 ? files : saved.files, configText, config });
  const structures = tables.flatMap((each) => structureEdits(base, each));
  return { base, edits: structures.concat(tables.flatMap(cellEdits)) };
}

const entriesIn = (runs: readonly EntryRun[]) =>
  runs.flatMap(({ rows, entries }) => entries.map((entry, at) => [rows[at]!, entry] as const));

function structureEdits(base: Project, { table, rows, templates, columns }: EditedTable) {
  const { source } = fileRevisionOf(base, table);
  for (const id of rows ?? []) reserveId(id);
  for (const { id } of columns) reserveId(id);
  const revision = {
    source,
    rows: rows ?? pristine(source).rows,
    templates,
    columns: columns.map(({ id, name, inAddedRows }) => ({
      id,
      name,
      entries: new Map(entriesIn(inAddedRows)),
    })),
  };
  return structureChanges(table, revision, (side, index) => {
    const id = side.rows[index]!;
    // A saved row has its cells already.
    return id < 0 ? rowState(side, index) : { id, index, cells: [] };
  });
}

function cellEdits({ table, columns }: EditedTable): CellEdit[] {
  return columns.flatMap(({ name: column, inSavedRows, overwritten }) =>
    entriesIn(inSavedRows).map(([row, after]): CellEdit => {
      const overwrites = overwritten?.has(row);
      return { kind: "cell", table, row, column, before: undefined, after, overwrites };
    }),
  );
}
