import { type Edit, newId, type RowId, type RowState, type TableEdit } from "../table/edit.ts";
import { getOrMake } from "../table/maps.ts";
import { findNamed } from "../table/names.ts";
import { revise } from "../table/revise.ts";
import {
  entryOf,
  indexOfRow,
  type RevisedColumn,
  type Revision,
  rowState,
} from "../table/revision.ts";
import type { Entry } from "../table/source.ts";
import type { Base } from "./base.ts";
import { comparable } from "./compared-rows.ts";
import { mergeColumns } from "./merge-columns.ts";
import { OutsideChanges } from "./outside-changes.ts";
import { candidatesFor, countAlike, findByCells, type RowName } from "./row-names.ts";
import type { StoredEdit } from "./stored-edit.ts";

/** A stored edit that was not applied, because what it meant to change is no longer as it was. */
export interface Conflict {
  readonly edit: StoredEdit;
  readonly reason: string;
  /** Present when both sides changed the same thing: what stands there now. Either can be kept. */
  readonly theirs?:
    | {
        readonly entry: Entry;
        /** It is another edit's value, as from a second tab, and not the file's. */
        readonly isUnsaved?: boolean;
      }
    | undefined;
  /** Its row, column or place is gone, and keeping the edit makes one anew. */
  readonly isRestorable?: boolean;
}

/** What becomes of some stored edits. */
export interface MergePlan {
  readonly edits?: readonly Edit[];
  readonly conflicts?: readonly Conflict[];
  readonly absorbed?: readonly StoredEdit[];
}

export type StoredTableEdit = Extract<StoredEdit, { table: string }>;
export type Stored<Kind> = Extract<StoredTableEdit, { kind: Kind }>;

const ROW_GONE = "its row is gone, or can no longer be told from another";
const ROW_CHANGED = "the row was changed";
const ENTRIES_SHOWN = 5;

/** Turns one table's stored edits into edits of the table as it is now. */
export class TableMerge {
  readonly edits: TableEdit[] = [];
  readonly conflicts: Conflict[] = [];
  readonly absorbed: StoredEdit[] = [];
  private revision: Revision;
  private readonly table: string;
  private readonly key: readonly string[];
  private readonly outside: OutsideChanges;
  private readonly overrule: boolean;
  /** For each content of an added row, how many such rows the file has been found to have gained. */
  private readonly gained = new Map<string, number>();
  /** The rows that were brought back, by their index in the base. */
  private readonly restored = new Map<number | undefined, RowId>();
  /** The column that each name in the edits stands for, where it is not the one of that name. */
  private readonly aliases = new Map<string, RevisedColumn | undefined>();

  constructor(
    table: string,
    revision: Revision,
    key: readonly string[],
    base: Base | undefined,
    overrule: boolean,
  ) {
    this.table = table;
    this.revision = revision;
    this.key = key;
    this.outside = new OutsideChanges(base, revision.source);
    this.overrule = overrule;
  }

  merge(stored: readonly StoredTableEdit[]): this {
    const columns = mergeColumns(
      this.table,
      this.revision,
      stored.filter((edit) => edit.kind === "column"),
      (column) => this.changeIn(column),
    );
    for (const edit of columns.edits) this.take(edit);
    this.conflicts.push(...columns.conflicts);
    this.absorbed.push(...columns.absorbed);
    for (const { edit } of columns.conflicts) {
      if (edit.kind === "column" && edit.after !== undefined)
        this.aliases.set(edit.after, findNamed(this.revision.columns, edit.before ?? ""));
    }
    this.mergeRows(stored);
    for (const edit of stored) if (edit.kind === "cell") this.mergeCell(edit);
    return this;
  }

  private take(edit: TableEdit): void {
    this.edits.push(edit);
    this.revision = revise(this.revision, [edit]);
  }

  private has(row: RowId): boolean {
    return indexOfRow(this.revision, row) >= 0;
  }

  private locate(name: RowName) {
    const restored = this.restored.get(name.at);
    const found =
      restored === undefined ? this.outside.find(name) : { row: restored, isSure: true };
    return found && this.has(found.row) ? found : undefined;
  }

  private columnFor(name: string): RevisedColumn | undefined {
    const { columns } = this.revision;
    if (this.aliases.has(name)) return this.aliases.get(name);
    const named = findNamed(columns, name);
    if (named) return named;
    const renamed = this.outside.renamedColumn(name);
    this.aliases.set(
      name,
      columns.find(({ id }) => id >= 0 && id === renamed),
    );
    return this.aliases.get(name);
  }

  private changeIn(column: RevisedColumn): Conflict["theirs"] {
    if (this.overrule || !this.outside.base) return undefined;
    const isUnsaved = column.entries.size > 0;
    const rows = isUnsaved
      ? [...column.entries.keys()]
      : this.outside.changedRows(column.id, column.name);
    const entries = rows
      .slice(0, ENTRIES_SHOWN)
      .map((row) => entryOf(this.revision, row, column) || "(blank)");
    if (rows.length > ENTRIES_SHOWN) entries.push("…");
    return rows.length > 0 ? { entry: entries.join(", "), isUnsaved } : undefined;
  }

  private contestRow(edit: StoredEdit, row: RowId, reason = ROW_CHANGED): void {
    const { columns } = this.revision;
    const entry = columns.map((column) => entryOf(this.revision, row, column) ?? "").join(", ");
    const isUnsaved = columns.some(({ entries }) => entries.has(row));
    this.conflicts.push({ edit, reason, theirs: { entry, isUnsaved } });
  }

  private mergeRows(stored: readonly StoredTableEdit[]): void {
    const { rows, source } = this.revision;
    const leaving = new Map<RowId, RowState>();
    const moves: StoredEdit[] = [];
    /** Rows to put after a row, or after the top or the bottom of the table. */
    const arriving = new Map<RowId | "top" | "bottom", Omit<RowState, "index">[]>();
    const place = (follows: RowName | undefined, row: Omit<RowState, "index">) => {
      const anchor = follows ? this.outside.anchor(follows, (id) => this.has(id)) : "top";
      getOrMake(arriving, anchor, () => []).push(row);
    };

    const removedIds = new Set(
      stored.map((edit) => (edit.kind === "remove-row" ? this.locate(edit.row)?.row : undefined)),
    );
    for (const edit of stored) {
      if (edit.kind === "add-row" && this.isNew(edit, removedIds) && this.hasPlace(edit)) {
        const cells = edit.cells.map(
          ([name, entry]) => [this.columnFor(name)?.name ?? name, entry] as const,
        );
        place(edit.follows, { id: edit.id ?? newId(), cells, text: edit.text });
      }
      if (edit.kind === "cell" && this.overrule && this.canRestore(edit) && !this.locate(edit.row))
        if (!this.restored.has(edit.row.at)) place(edit.row, this.restoredRow(edit.row));
      if (edit.kind !== "remove-row" && edit.kind !== "move-row") continue;
      const found = this.locate(edit.row);
      if (!found) {
        // With no base, a row that is named by its text may only have been changed.
        const isUnclear =
          !edit.base &&
          !this.outside.find(edit.row) &&
          (candidatesFor(source, edit.row).length > 0 || ("text" in edit.row && !this.overrule));
        if (isUnclear) this.conflicts.push({ edit, reason: ROW_GONE });
        else this.absorbed.push(edit);
        continue;
      }
      const isAsItWas =
        found.isSure && (edit.kind === "move-row" || this.holds(found.row, edit.cells));
      if (!isAsItWas && !this.overrule) {
        this.contestRow(edit, found.row);
        continue;
      }
      if (edit.kind === "move-row" && !this.hasPlace(edit)) continue;
      const state = rowState(this.revision, indexOfRow(this.revision, found.row));
      leaving.set(found.row, state);
      if (edit.kind === "remove-row") continue;
      place(edit.follows, state);
      moves.push(edit);
    }
    if (leaving.size === 0 && arriving.size === 0) return;

    const after: RowState[] = [];
    let index = 0;
    for (const anchor of ["top", ...rows, "bottom"] as const) {
      if (typeof anchor === "number" && !leaving.has(anchor)) index++;
      for (const row of arriving.get(anchor) ?? []) after.push({ ...row, index: index++ });
    }
    this.take({ kind: "rows", table: this.table, before: [...leaving.values()], after });
    const order = this.revision.rows.filter((id) => id >= 0);
    if (order.every((id, at) => at === 0 || id > order[at - 1]!))
      for (const move of moves) this.absorbed.push(move);
  }

  private hasPlace(edit: Stored<"add-row" | "move-row">): boolean {
    if (this.overrule || !edit.follows || !this.outside.isPlaceGone(edit.follows)) return true;
    this.conflicts.push({ edit, reason: "the rows around it are gone", isRestorable: true });
    return false;
  }

  private canRestore({ base, row }: Stored<"cell">): boolean {
    return base !== undefined && row.at !== undefined && !this.revision.source.rowsLocked;
  }

  /** A row that is gone, as the base had it. If only an edit removed it, it is the file's row. */
  private restoredRow(name: RowName): Omit<RowState, "index"> {
    const { source, columns } = this.revision;
    const found = this.outside.find(name);
    const id = found?.row ?? newId();
    this.restored.set(name.at, id);
    if (found) return { id, cells: [] };
    const oldEntry = (column: RevisedColumn) =>
      this.outside.oldEntries(source.columns[column.id]?.name ?? column.name)(name.at ?? -1);
    return { id, cells: columns.map((column) => [column.name, oldEntry(column)]) };
  }

  /** False when the file has gained this very row, or another with its key. */
  private isNew(edit: Stored<"add-row">, removedIds: ReadonlySet<RowId | undefined>): boolean {
    const { source } = this.revision;
    const { cells, alike = 0 } = edit;
    const lost = cells.find(([name, entry]) => entry && !this.columnFor(name));
    if (lost && !this.overrule) {
      const theirs = { entry: undefined };
      this.conflicts.push({ edit, reason: `the column ${lost[0]} is gone`, theirs });
      return false;
    }
    const content = JSON.stringify(cells);
    const gained = this.gained.get(content) ?? 0;
    if (countAlike(source, this.key, cells) > alike + gained) {
      this.gained.set(content, gained + 1);
      this.absorbed.push(edit);
      return false;
    }

    const twin = edit.isTwin ? undefined : findByCells(source, this.key, cells);
    if (twin === undefined || removedIds.has(twin) || !this.has(twin)) return true;
    // An older row that was renumbered into this key is no rival version of the new row.
    const isRenumbered = this.outside.oldRow(twin) >= 0;
    if (this.holds(twin, cells) && !isRenumbered) this.absorbed.push(edit);
    else if (!this.overrule) this.contestRow(edit, twin, "a row with this key was added");
    else if (isRenumbered) return true;
    else {
      for (const [name, entry] of cells) {
        const column = this.columnFor(name);
        if (column) this.setCell(twin, column, entry);
      }
    }
    return false;
  }

  private holds(row: RowId, cells: readonly (readonly [string, Entry])[]): boolean {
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
    const canAddColumn = edit.base !== undefined && !this.revision.source.columnsLocked;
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
    if (now === edit.after) this.absorbed.push(edit);
    else if (this.overrule || (isSure && isAsItWas)) this.setCell(row, column, edit.after);
    else if (!isSure) this.contestRow(edit, row);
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

  private setCell(row: RowId, column: RevisedColumn, after: Entry): void {
    const before = entryOf(this.revision, row, column);
    if (before !== after)
      this.edits.push({ kind: "cell", table: this.table, row, column: column.name, before, after });
  }
}
