import {
  changedPaths,
  editedTables,
  ownRuns,
  type Project,
  type ProjectFile,
  readConfig,
  structureChanges,
} from "../project/index.ts";
import {
  type CellEdit,
  type EntryRun,
  type Revision,
  type RowId,
  rowState,
  type TableEdit,
} from "../table/index.ts";

/** All that a project has beyond its saved files, as plain data that another thread can be sent. */
export interface Changeset {
  /** By path. A file that is to be removed has nothing. */
  readonly files: readonly (readonly [string, ProjectFile | undefined])[];
  readonly configText: string | undefined;
  /** Those of rows and columns. */
  readonly edits: readonly TableEdit[];
  readonly cells: readonly EditedColumn[];
}

/** Cells travel by column, which is far quicker to copy than an object for each. */
interface EditedColumn {
  readonly table: string;
  readonly column: string;
  readonly runs: readonly EntryRun[];
  readonly overwritten: ReadonlySet<RowId> | undefined;
}

/** The other thread has a saved row's cells already. */
function sentRow(revision: Revision, index: number) {
  const id = revision.rows[index]!;
  return id < 0 ? rowState(revision, index) : { id, index, cells: [] };
}

function cellEdits({ table, column, runs, overwritten }: EditedColumn): CellEdit[] {
  return runs.flatMap(({ rows, entries }) =>
    entries.map((after, at): CellEdit => {
      const row = rows[at]!;
      const overwrites = overwritten?.has(row);
      return { kind: "cell", table, row, column, before: undefined, after, overwrites };
    }),
  );
}

export function changesetOf(project: Project): Changeset {
  const { files, configText } = project;
  const tables = [...editedTables(project)];
  return {
    files: changedPaths(project).map((path) => [path, files.get(path)]),
    configText,
    edits: tables.flatMap(([table, revision]) => structureChanges(table, revision, sentRow)),
    cells: tables.flatMap(([table, revision]) =>
      revision.columns
        .filter(({ entries }) => entries.size > 0)
        .map((edited) => {
          const { name: column, overwritten } = edited;
          return { table, column, runs: ownRuns(revision, edited), overwritten };
        }),
    ),
  };
}

/** The edits name rows by their place in these same files, so there is nothing to merge. */
export function withChangeset(
  saved: Project,
  { files: changed, configText, edits, cells }: Changeset,
): Project {
  const files = new Map(changed.length > 0 ? saved.files : []);
  for (const [path, file] of changed) {
    if (file) files.set(path, file);
    else files.delete(path);
  }
  const config = configText === saved.configText ? saved.config : readConfig(configText);
  return saved
    .with({ files: changed.length > 0 ? files : saved.files, configText, config })
    .apply([...edits, ...cells.flatMap(cellEdits)]);
}
