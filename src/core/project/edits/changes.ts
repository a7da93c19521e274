import { sum } from "d3-array";
import { unmovedRows } from "../../formats/index.ts";
import {
  type CellEdit,
  type ColumnEdit,
  type ColumnId,
  type ConfigEdit,
  type Edit,
  type Entry,
  type EntryRun,
  entryRuns,
  type FileEdit,
  fileNameOf,
  getOrMake,
  indexOfRow,
  memoize,
  noteOf,
  pristine,
  type RevisedColumn,
  type Revision,
  type RowId,
  type RowsEdit,
  rowState,
  savedEntry,
  type TableEdit,
} from "../../table/index.ts";
import { type Config, configChanges, EMPTY_CONFIG } from "../config/index.ts";
import type { ProjectFile } from "../folder/index.ts";
import type { Project } from "../state/index.ts";
import { editedTables } from "./apply.ts";

/** The net edits that turn the saved project into this one. */
export const changesOf = memoize((project: Project): readonly Edit[] => [
  ...fileChanges(project),
  ...settingChanges(project),
  ...[...editedTables(project).keys()].flatMap((name) =>
    tableChanges(name, project.revision(name)),
  ),
]);

/** How many changes there are, with each row as one. It is quick however many cells were edited. */
export function changeCount(project: Project): number {
  let count = fileChanges(project).length + settingChanges(project).length;
  for (const [table, revision] of editedTables(project)) {
    count += columnChanges(table, revision).length;
    count += displacedCount(revision);
    for (const column of revision.columns)
      count += sum(ownRuns(revision, column), ({ rows }) => rows.length);
  }
  return count;
}

/** The edited cells of saved rows. A locked cell that differs has only followed others. */
export function ownRuns(revision: Revision, column: RevisedColumn): EntryRun[] {
  const isOwn = ([row]: [RowId, Entry]) => !noteOf(revision, row, column)?.isLocked;
  const { cellNote, clearedNote } = revision.source;
  const own = cellNote || clearedNote ? new Map([...column.entries].filter(isOwn)) : column.entries;
  return entryRuns(own).filter(({ rows }) => rows[0]! >= 0);
}

/** Several parts of a page count the changes at every edit, and the settings may be long. */
const changesSince = memoize((_earlier: Config) => new WeakMap<Config, readonly ConfigEdit[]>());

export function settingChanges(project: Project, since = project.saved): readonly ConfigEdit[] {
  if (project.config === since.config) return [];
  return getOrMake(changesSince(since.config), project.config, () =>
    configChanges(since.configText ?? EMPTY_CONFIG, project.configText ?? EMPTY_CONFIG),
  );
}

/** The files that have been made, replaced or removed. Edits of a table do not count. */
export function changedPaths({ files, saved }: Project): string[] {
  if (files === saved.files) return [];
  const paths = new Set([...saved.files.keys(), ...files.keys()]);
  return [...paths].filter((path) => files.get(path) !== saved.files.get(path));
}

function fileChanges(project: Project): FileEdit[] {
  const textOf = (file: ProjectFile | undefined) => file && new TextDecoder().decode(file.bytes);
  return changedPaths(project).map((path) => {
    const [before, after] = [project.saved, project].map(({ files }) => textOf(files.get(path)));
    return { kind: "file", path, before, after };
  });
}

/** Columns first, then rows, then the saved rows' cells in table order. */
export function tableChanges(table: string, revision: Revision): TableEdit[] {
  const cells: CellEdit[] = [];
  for (const revised of revision.columns) {
    const { id, name: column, entries } = revised;
    for (const row of ownRuns(revision, revised).flatMap(({ rows }) => [...rows])) {
      const before = savedEntry(revision.source, row, id);
      const overwrites = revised.overwritten?.has(row) && { overwrites: true };
      cells.push({
        kind: "cell",
        table,
        row,
        column,
        before,
        after: entries.get(row),
        ...overwrites,
      });
    }
  }
  cells.sort((first, second) => indexOfRow(revision, first.row) - indexOfRow(revision, second.row));
  return [...structureChanges(table, revision), ...cells];
}

/** `stateOf` describes each row that is added, moved or deleted. */
export function structureChanges(
  table: string,
  revision: Revision,
  stateOf = rowState,
): TableEdit[] {
  return [...columnChanges(table, revision), ...rowChanges(table, revision, stateOf)];
}

/** Each edit has its indexes as they stand at its own step, so that the whole run inverts exactly. */
function columnChanges(table: string, { source, columns }: Revision): ColumnEdit[] {
  const current = [...pristine(source).columns];
  const takeOut = (id: ColumnId) => {
    const index = current.findIndex((column) => column.id === id);
    return index < 0 ? undefined : { id, name: current.splice(index, 1)[0]!.name, index };
  };
  const kept = new Set(columns.map(({ id }) => id));
  const edits: ColumnEdit[] = [];
  for (const { id } of current.filter((column) => !kept.has(column.id)))
    edits.push({ kind: "column", table, before: takeOut(id), after: undefined });
  columns.forEach((column, index) => {
    const [id, name] = [column.id, fileNameOf(column)];
    if (current[index]?.id === id && current[index].name === name) return;
    edits.push({ kind: "column", table, before: takeOut(id), after: { id, name, index } });
    current.splice(index, 0, column);
  });
  return edits;
}

const countsOfRows = new WeakMap<Int32Array, number>();

/** How many rows have been added, moved or deleted. */
function displacedCount({ source, rows }: Revision): number {
  if (rows === pristine(source).rows) return 0;
  return getOrMake(countsOfRows, rows, () => {
    const unmoved = sum(unmovedRows(rows, source.rowCount));
    return source.rowCount - unmoved + sum(rows, (id) => Number(id < 0));
  });
}

function rowChanges(table: string, revision: Revision, stateOf: typeof rowState): RowsEdit[] {
  const saved = pristine(revision.source);
  if (revision.rows === saved.rows) return [];
  const inOrder = unmovedRows(revision.rows, saved.rows.length);
  const columns = revision.columns.map((column) => ({ ...column, entries: new Map() }));
  const displacedIn = (side: Revision) => {
    const ids = side.rows.filter((id) => !inOrder[id]);
    return Array.from(ids, (id) => stateOf(side, indexOfRow(side, id)));
  };
  const [before, after] = [displacedIn({ ...saved, columns }), displacedIn(revision)];
  return [{ kind: "rows", table, before, after }];
}
