import {
  type ColumnId,
  type Entry,
  entryOf,
  groupBy,
  indexOfRow,
  newId,
  pristine,
  type RevisedColumn,
  type Revision,
  type RowId,
  type SourceTable,
} from "../../table/index.ts";

/** A table's rows and columns, by their ids in its `FirstVersion`. Those added since are negative. */
export interface Trace {
  readonly rows: Int32Array;
  readonly columns: readonly ColumnId[];
  /** The text of added rows, laid out in the first version's columns. */
  readonly templates: ReadonlyMap<RowId, string>;
  /** Deleted rows' text, and deleted columns, as they were last saved. */
  readonly deletedRows: ReadonlyMap<RowId, string>;
  readonly deletedColumns: ReadonlyMap<ColumnId, DeletedColumn>;
}

type DeletedColumn = Omit<RevisedColumn, "id">;

export function startTrace(source: SourceTable): Trace {
  return {
    rows: pristine(source).rows,
    columns: [...source.columns.keys()],
    templates: new Map(),
    deletedRows: new Map(),
    deletedColumns: new Map(),
  };
}

/** Carries a trace over more edits. Undefined if a copied row's text fits only the later columns. */
export function extendTrace(
  first: SourceTable,
  trace: Trace,
  revision: Revision,
): Trace | undefined {
  const { source } = revision;
  const deletedColumns = new Map(trace.deletedColumns);
  const columns = revision.columns.map((column) => {
    const id = trace.columns[column.id] ?? restoredColumn(trace, revision, column, deletedColumns);
    deletedColumns.delete(id);
    return id;
  });
  for (const [at, id] of trace.columns.entries()) {
    if (id < 0 || columns.includes(id)) continue;
    const entries = new Map(Array.from(trace.rows, (row, index) => [row, source.entry(index, at)]));
    deletedColumns.set(id, { name: source.columns[at]!.name, entries });
  }

  const hasFirstColumns =
    source.columns.length === first.columns.length &&
    source.columns.every(
      ({ name }, at) => trace.columns[at] === at && name === first.columns[at]?.name,
    );
  const deletedRows = new Map(trace.deletedRows);
  const restoredRow = restoredRowFinder(first, revision, columns, deletedRows);
  const templates = new Map<RowId, string>();
  const rows = new Int32Array(revision.rows.length);
  let previous = -1;
  for (const [index, row] of revision.rows.entries()) {
    const id = trace.rows[row] ?? restoredRow(row, previous) ?? newId();
    rows[index] = id;
    if (id >= 0) {
      previous = id;
      continue;
    }
    const text = row < 0 ? revision.templates.get(row) : source.rowText(row);
    if (!hasFirstColumns && row < 0 && text !== undefined) return undefined;
    const template = hasFirstColumns ? text : trace.templates.get(id);
    if (template !== undefined) templates.set(id, template);
  }
  for (const [row, id] of trace.rows.entries())
    if (id >= 0 && indexOfRow(revision, row) < 0) deletedRows.set(id, source.rowText(row));
  return { rows, columns, templates, deletedRows, deletedColumns };
}

/** The deleted column that an added one brings back, or else a new id. Under its old name, one cell is proof enough. */
function restoredColumn(
  trace: Trace,
  revision: Revision,
  column: RevisedColumn,
  deleted: Trace["deletedColumns"],
): ColumnId {
  for (const [id, { name, entries }] of deleted) {
    const filled = revision.rows.filter((row) => entries.get(trace.rows[row] ?? NaN));
    const same = filled.filter(
      (row) => entryOf(revision, row, column) === entries.get(trace.rows[row]!),
    );
    const isNamesake = name === column.name && (same.length > 0 || filled.length === 0);
    if (isNamesake || same.length * 2 > filled.length) return id;
  }
  return newId();
}

/** Finds the deleted row that an added one brings back, and takes it out of `deleted`. */
function restoredRowFinder(
  first: SourceTable,
  revision: Revision,
  columns: readonly ColumnId[],
  deleted: Map<RowId, string>,
) {
  const cellsBy = (read: (id: ColumnId, at: number) => Entry) =>
    JSON.stringify(columns.map((id, at) => (id >= 0 && read(id, at)) || ""));
  const ids =
    revision.templates.size > 0 ? [...deleted.keys()].sort((one, other) => one - other) : [];
  const byText = groupBy(ids, (row) => deleted.get(row));
  const byCells = groupBy(ids, (row) => cellsBy((id) => first.entry(row, id)));
  const { source } = revision;
  const savedRows = ids.length > 0 ? pristine(source).rows : [];
  const copyable = new Set(Array.from(savedRows, (row) => source.rowText(row)));
  return (row: RowId, previous: RowId): RowId | undefined => {
    const text = revision.templates.get(row);
    if (text === undefined) return undefined;
    // A record's text has lost any field that was deleted in the same save.
    const sameCells = byCells.get(
      cellsBy((_, at) => entryOf(revision, row, revision.columns[at]!)),
    );
    const found = [
      ...(sameCells ?? []).filter((id) => deleted.get(id) === text || !copyable.has(text)),
      ...(byText.get(text) ?? []),
    ].filter((id) => deleted.has(id));
    const id = found.find((each) => each > previous) ?? found[0];
    if (id !== undefined) deleted.delete(id);
    return id;
  };
}
