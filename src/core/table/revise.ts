import type { ColumnEdit, RowId, RowsEdit, TableEdit } from "./edit.ts";
import { EntryMap } from "./entry-map.ts";
import {
  indexOfRow,
  pristine,
  type RevisedColumn,
  type Revision,
  rowIndexer,
  savedEntry,
} from "./revision.ts";
import type { Entry, SourceTable } from "./source.ts";

/**
 * Applies edits to one table. Edits of rows or columns that are gone are passed over. When the
 * result equals the saved table, it is the very object that `pristine` gives.
 */
export function revise(revision: Revision, edits: readonly TableEdit[]): Revision {
  const draft = new RevisionDraft(revision);
  for (const edit of edits) {
    if (edit.kind === "cell") draft.setCell(edit.row, edit.column, edit.after);
    else if (edit.kind === "rows") draft.replaceRows(edit);
    else draft.replaceColumn(edit);
  }
  return draft.finish();
}

/** Copies each part of a revision once, however many edits touch it. */
class RevisionDraft {
  rows: Int32Array;
  private readonly source: SourceTable;
  private readonly columns: RevisedColumn[];
  private templates: ReadonlyMap<RowId, string>;
  private indexByName: ReadonlyMap<string, number> | undefined;
  private readonly ownEntries = new Map<RevisedColumn, EntryMap>();

  constructor({ source, rows, columns, templates }: Revision) {
    this.source = source;
    this.rows = rows;
    this.columns = [...columns];
    this.templates = templates;
  }

  setCell(row: RowId, name: string, entry: Entry): void {
    this.indexByName ??= new Map(this.columns.map((column, index) => [column.name, index]));
    const index = this.indexByName.get(name) ?? -1;
    const column = this.columns[index];
    if (!column || indexOfRow(this, row) < 0) return;
    if (entry !== savedEntry(this.source, row, column.id)) this.entriesAt(index).set(row, entry);
    else if (column.entries.has(row)) this.entriesAt(index).delete(row);
  }

  replaceRows({ before, after }: RowsEdit): void {
    const arriving = after.toSorted((first, second) => first.index - second.index);
    const [old, oldIndexOf] = [this.rows, rowIndexer(this.rows)];
    const isDisplaced = new Uint8Array(old.length);
    let stayingCount = old.length;
    for (const { id } of before.concat(after)) {
      const index = oldIndexOf(id);
      if (isDisplaced[index] === 0) stayingCount--;
      isDisplaced[index] = 1;
    }
    const rows = new Int32Array(stayingCount + arriving.length);
    for (let index = 0, arrived = 0, from = 0; index < rows.length; index++) {
      const next = arriving[arrived];
      if (next && (next.index <= index || index - arrived === stayingCount)) {
        rows[index] = arriving[arrived++]!.id;
        continue;
      }
      while (isDisplaced[from] === 1) from++;
      rows[index] = old[from++]!;
    }

    this.rows = rows;
    const templates = new Map(this.templates);
    for (const { id } of before) {
      if (indexOfRow(this, id) >= 0) continue;
      templates.delete(id);
      this.columns.forEach((column, index) => {
        if (column.entries.has(id)) this.entriesAt(index).delete(id);
      });
    }
    for (const { id, cells, text } of after) {
      if (oldIndexOf(id) >= 0) continue;
      if (id < 0 && text !== undefined) templates.set(id, text);
      for (const [name, entry] of cells) this.setCell(id, name, entry);
    }
    this.templates = templates;
  }

  replaceColumn({ before, after }: ColumnEdit): void {
    const index = this.columns.findIndex((column) => column.id === before?.id);
    if (before && index < 0) return;
    this.indexByName = undefined;
    const [old] = before ? this.columns.splice(index, 1) : [];
    if (!after) return;
    const column = { id: after.id, name: after.name, entries: new EntryMap(old?.entries) };
    // A rename leaves the column where it now is, which a save may have changed.
    this.columns.splice(before?.index === after.index ? index : after.index, 0, column);
    for (const [row, entry] of after.cells ?? []) this.setCell(row, after.name, entry);
  }

  finish(): Revision {
    const saved = pristine(this.source);
    const keepsRows =
      this.rows === saved.rows ||
      (this.rows.length === saved.rows.length && this.rows.every((id, index) => id === index));
    const columns = this.columns.map((column) => {
      const original = saved.columns[column.id];
      return original?.name === column.name && column.entries.size === 0 ? original : column;
    });
    const keepsColumns =
      columns.length === saved.columns.length &&
      columns.every((column, index) => column === saved.columns[index]);
    if (keepsRows && keepsColumns) return saved;
    const rows = keepsRows ? saved.rows : this.rows;
    return { source: this.source, rows, columns, templates: this.templates };
  }

  private entriesAt(index: number): EntryMap {
    const column = this.columns[index]!;
    let entries = this.ownEntries.get(column);
    if (!entries) {
      entries = new EntryMap(column.entries);
      const copy = { ...column, entries };
      this.columns[index] = copy;
      this.ownEntries.set(copy, entries);
    }
    return entries;
  }
}
