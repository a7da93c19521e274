import type { ColumnId, ColumnState, RowId, RowState } from "./edit.ts";
import { entryRuns, parsedRun } from "./entry-map.ts";
import { memoize } from "./memoize.ts";
import { fileNameOf, findNamed, type Named } from "./names.ts";
import type { CellNote, Entry, SourceColumn, SourceTable, Spelling } from "./source.ts";
import type { ColumnType } from "./value.ts";
import { blankVector, everyRow, gather, type Vector, VectorBuilder } from "./vector.ts";

export interface RevisedColumn extends Named {
  readonly id: ColumnId;
  /** Only the entries that differ from the source's, for rows that are in the table. */
  readonly entries: ReadonlyMap<RowId, Entry>;
  /** What the format says of its cells in added rows. */
  readonly addedNotes?: ReadonlyMap<RowId, CellNote> | undefined;
  /** The saved rows whose entries replace a formula, and are not its new results. */
  readonly overwritten?: ReadonlySet<RowId> | undefined;
}

/** A source table with edits laid over it. What an edit leaves alone keeps its identity. */
export interface Revision {
  readonly source: SourceTable;
  /** Row ids in table order. */
  readonly rows: Int32Array;
  readonly columns: readonly RevisedColumn[];
  /** For added rows that copy another: that row's text. */
  readonly templates: ReadonlyMap<RowId, string>;
}

/** The revision with no edits. */
export const pristine = memoize((source: SourceTable): Revision => ({
  source,
  rows: everyRow(source.rowCount),
  columns: source.columns.map(({ name }, id) => ({ id, name, entries: new Map() })),
  templates: new Map(),
}));

export function savedEntry(source: SourceTable, row: RowId, column: ColumnId): Entry {
  return row < 0 || column < 0 ? undefined : source.entry(row, column);
}

/** The file's own column behind a name. Undefined for one that has been added. */
export function savedColumn({ source, columns }: Revision, name: string): SourceColumn | undefined {
  return source.columns[findNamed(columns, name)?.id ?? -1];
}

export function entryOf(revision: Revision, row: RowId, column: RevisedColumn): Entry {
  return column.entries.has(row)
    ? column.entries.get(row)
    : savedEntry(revision.source, row, column.id);
}

export function spellingOf(revision: Pick<Revision, "source">, column: RevisedColumn): Spelling {
  return (revision.source.columns[column.id] ?? revision.source).spelling;
}

/** Where a row stands now, or -1 if it is gone. */
export function indexOfRow({ rows }: Pick<Revision, "rows">, id: RowId): number {
  if (rows[id] === id) return id;
  return rowIndexer(rows)(id);
}

/** `indexOfRow`, for a caller with many rows to find. */
export const rowIndexer = memoize((rows: Int32Array) => {
  const [saved, added] = [indexesWithin(rows, 0, Infinity), indexesWithin(rows, -Infinity, -1)];
  return (id: RowId) => (id < 0 ? added : saved)(id);
});

/** Added rows' ids may lie far below the saved ones, so each kind gets an array of its own. */
function indexesWithin(rows: Int32Array, from: RowId, to: RowId): (id: RowId) => number {
  let [least, greatest] = [Infinity, -Infinity];
  for (let index = 0; index < rows.length; index++) {
    const id = rows[index]!;
    if (id < from || id > to) continue;
    least = Math.min(least, id);
    greatest = Math.max(greatest, id);
  }
  if (least > greatest) return () => -1;
  const indexes = new Int32Array(greatest - least + 1).fill(-1);
  // A typed array passes over what is out of its bounds, as the other kind is.
  for (let index = 0; index < rows.length; index++) indexes[rows[index]! - least] = index;
  return (id) => indexes[id - least] ?? -1;
}

/** All that is needed to put the row at `index` back after taking it out. */
export function rowState(revision: Revision, index: number): RowState {
  const id = revision.rows[index]!;
  return {
    id,
    index,
    cells: revision.columns.map((column) => [column.name, entryOf(revision, id, column)]),
    text: id < 0 ? revision.templates.get(id) : revision.source.rowText(id),
  };
}

/** All that is needed to put the column at `index` back, even once the file no longer has it. */
export function columnState(revision: Revision, index: number): ColumnState {
  const column = revision.columns[index]!;
  const cells = Array.from(revision.rows, (row) => [row, entryOf(revision, row, column)] as const);
  return { id: column.id, name: fileNameOf(column), index, cells };
}

/** A column's values in table order, read as `type`. */
export function revisedValues(
  { source, rows }: Pick<Revision, "source" | "rows">,
  column: RevisedColumn,
  type: ColumnType,
): Vector {
  const saved = source.columns[column.id];
  let values: Vector;
  if (!saved) values = blankVector(rows.length);
  else if (rows === pristine(source).rows) values = saved.values(type);
  else values = gather(saved.values(type), rows);
  if (column.entries.size === 0) return values;

  const { spelling } = saved ?? source;
  const revised = new VectorBuilder(values);
  const order = { rows };
  for (const run of entryRuns(column.entries)) {
    const parsed = parsedRun(run, spelling, type);
    for (let at = 0; at < parsed.length; at++)
      revised.set(indexOfRow(order, run.rows[at]!), parsed[at] ?? null);
  }
  return revised;
}
