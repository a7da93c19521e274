import {
  type Edit,
  type Entry,
  entryOf,
  findNamed,
  forbids,
  indexOfRow,
  newId,
  noteOf,
  revise,
  type RevisedColumn,
  type Revision,
  type RowId,
  structureLock,
  type TableEdit,
} from "../../table/index.ts";
import {
  comparable,
  type MergeBase,
  OutsideChanges,
  type RowName,
  savedKey,
} from "../matching/index.ts";
import type { Project } from "../state/index.ts";
import { fileRevisionOf } from "../tables/index.ts";
import { mergeColumns } from "./merge-columns.ts";
import { mergeRows, ROW_GONE } from "./merge-rows.ts";
import type { Stored, StoredEdit, StoredTableEdit } from "./stored-edit.ts";

/** A stored edit that was not applied, because what it meant to change is no longer as it was. */
export interface Conflict {
  readonly edit: StoredEdit;
  readonly reason: string;
  /**
   * Present when both sides changed the same thing: what stands there now. Either can be kept.
   * `isUnsaved` marks another edit's value, as from a second tab, and not the file's.
   */
  readonly theirs?: { readonly entry: Entry; readonly isUnsaved?: boolean };
  /** Its row, column or place is gone, and keeping the edit makes one anew. */
  readonly isRestorable?: boolean;
}

/** What becomes of some stored edits. */
export interface MergePlan {
  readonly edits?: readonly Edit[];
  readonly conflicts?: readonly Conflict[];
  /** Edits that the files hold already. They are needed again if the files change back. */
  readonly absorbed?: readonly StoredEdit[];
}

/** Turns one table's stored edits into edits of the table as it is now. */
export class TableMerge {
  readonly edits: TableEdit[] = [];
  readonly conflicts: Conflict[] = [];
  readonly absorbed: StoredEdit[] = [];
  revision: Revision;
  readonly table: string;
  readonly key: readonly string[];
  readonly outside: OutsideChanges;
  readonly overrule: boolean;
  /** The rows that were brought back, by their index in the base. */
  readonly restored = new Map<number | undefined, RowId>();
  /** The column that each name in the edits stands for, where it is not the one of that name. */
  private readonly aliases = new Map<string, RevisedColumn | undefined>();

  constructor(project: Project, table: string, base: MergeBase | undefined, overrule: boolean) {
    this.table = table;
    this.revision = fileRevisionOf(project, table);
    this.key = savedKey(project, table, project.revision(table));
    this.outside = new OutsideChanges(base, this.revision.source);
    this.overrule = overrule;
  }

  merge(stored: readonly StoredTableEdit[]): this {
    const columnEdits = stored.filter((edit) => edit.kind === "column");
    mergeColumns(this, columnEdits);
    for (const { edit } of this.conflicts) {
      if (edit.kind === "column" && edit.after !== undefined)
        this.aliases.set(edit.after, findNamed(this.revision.columns, edit.before ?? ""));
    }
    mergeRows(this, stored);
    for (const edit of stored) if (edit.kind === "cell") this.mergeCell(edit);
    return this;
  }

  take(edit: TableEdit): void {
    this.edits.push(edit);
    this.revision = revise(this.revision, [edit]);
  }

  has(row: RowId): boolean {
    return indexOfRow(this.revision, row) >= 0;
  }

  locate(name: RowName) {
    const restored = this.restored.get(name.at);
    const found =
      restored === undefined ? this.outside.find(name) : { row: restored, isSure: true };
    return found && this.has(found.row) ? found : undefined;
  }

  columnFor(name: string): RevisedColumn | undefined {
    const { columns } = this.revision;
    if (this.aliases.has(name)) return this.aliases.get(name);
    const named = findNamed(columns, name);
    if (named) return named;
    const renamed = this.outside.renamedColumn(name);
    const alias = columns.find(({ id }) => id >= 0 && id === renamed);
    this.aliases.set(name, alias);
    return alias;
  }

  addRowConflict(edit: StoredEdit, row: RowId, reason = "the row was changed"): void {
    const { columns } = this.revision;
    const entry = columns.map((column) => entryOf(this.revision, row, column) ?? "").join(", ");
    const isUnsaved = columns.some(({ entries }) => entries.has(row));
    this.conflicts.push({ edit, reason, theirs: { entry, isUnsaved } });
  }

  canRestore({ base, row }: Stored<"cell">): boolean {
    return (
      base !== undefined && row.at !== undefined && !structureLock(this.revision.source, "addRows")
    );
  }

  holds(row: RowId, cells: readonly (readonly [string, Entry])[]): boolean {
    return cells.every(([name, entry]) => {
      const column = this.columnFor(name);
      return !column || this.readsAs(column, entryOf(this.revision, row, column), entry);
    });
  }

  private readsAs(column: RevisedColumn, now: Entry, earlier: Entry): boolean {
    if (now === earlier || (now === "" && earlier === undefined)) return true;
    const saved = this.revision.source.columns[column.id];
    if (!saved || saved.type === "text" || !now || !earlier) return false;
    return comparable(saved, now) === comparable(saved, earlier);
  }

  private mergeCell(edit: Stored<"cell">): void {
    const isAdded = edit.id !== undefined && this.has(edit.id);
    const found = isAdded ? { row: edit.id, isSure: true } : this.locate(edit.row);
    const canAddColumn =
      edit.base !== undefined && !structureLock(this.revision.source, "addColumns");
    if (this.overrule && canAddColumn && !this.columnFor(edit.column))
      this.restoreColumn(edit.column);
    const column = this.columnFor(edit.column);
    if (!found || !column) {
      const reason = column ? ROW_GONE : `the column ${edit.column} is gone`;
      const isRestorable = (!!found || this.canRestore(edit)) && (!!column || canAddColumn);
      this.conflicts.push({ edit, reason, isRestorable });
      return;
    }
    const { row, isSure } = found;
    const now = entryOf(this.revision, row, column);
    const isAsItWas = this.readsAs(column, now, edit.before);
    const note = noteOf(this.revision, row, column);
    if (now === edit.after) this.absorbed.push(edit);
    else if (forbids(note, edit))
      this.conflicts.push({
        edit,
        reason: `the cell is read-only. ${note.text.replace(/\.$/, "")}`,
      });
    else if (this.overrule || (isSure && isAsItWas))
      this.setCell(row, column, edit.after, edit.overwrites);
    else if (!isSure) this.addRowConflict(edit, row);
    else if (this.readsAs(column, now, edit.after)) this.absorbed.push(edit);
    else {
      const theirs = { entry: now, isUnsaved: column.entries.has(row) };
      this.conflicts.push({ edit, reason: "the cell was changed", theirs });
    }
  }

  private restoreColumn(name: string): void {
    const { rows, columns } = this.revision;
    if (findNamed(columns, name)) return;
    const oldEntry = this.outside.oldEntries(name);
    const cells = Array.from(rows, (row) => [row, oldEntry(this.outside.oldRow(row))] as const);
    const after = { id: newId(), name, index: columns.length, cells };
    this.take({ kind: "column", table: this.table, before: undefined, after });
    this.aliases.delete(name);
  }

  setCell(row: RowId, column: RevisedColumn, after: Entry, overwrites?: boolean): void {
    const before = entryOf(this.revision, row, column);
    if (before !== after)
      this.edits.push({
        kind: "cell",
        table: this.table,
        row,
        column: column.name,
        before,
        after,
        ...(overwrites && { overwrites }),
      });
  }
}
