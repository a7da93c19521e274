import { newId, type RowId, type RowState, type TableEdit } from "../table/edit.ts";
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
import { mergeColumns } from "./merge-columns.ts";
import { candidatesFor, countAlike, findByCells, findRow, type RowName } from "./row-names.ts";
import type { StoredEdit } from "./stored-edit.ts";

/** A stored edit that was not applied, because what it meant to change is no longer as it was. */
export interface Conflict {
  readonly edit: StoredEdit;
  readonly reason: string;
  /** Present when both sides changed the same thing: what stands there now. Either can be kept. */
  readonly theirs?: { readonly entry: Entry } | undefined;
}

export type StoredTableEdit = Extract<StoredEdit, { table: string }>;
export type Stored<Kind> = Extract<StoredTableEdit, { kind: Kind }>;

const ROW_GONE = "its row is gone, or can no longer be told from another";

/** Turns one table's stored edits into edits of the table as it is now. */
export class TableMerge {
  readonly edits: TableEdit[] = [];
  readonly conflicts: Conflict[] = [];
  private revision: Revision;
  private readonly table: string;
  private readonly key: readonly string[];
  private readonly overrule: boolean;
  /** For each content of an added row, how many such rows the file has been found to have gained. */
  private readonly gained = new Map<string, number>();

  constructor(table: string, revision: Revision, key: readonly string[], overrule: boolean) {
    this.table = table;
    this.revision = revision;
    this.key = key;
    this.overrule = overrule;
  }

  merge(stored: readonly StoredTableEdit[]): this {
    const columns = mergeColumns(
      this.table,
      this.revision,
      stored.filter((edit) => edit.kind === "column"),
    );
    for (const edit of columns.edits) this.take(edit);
    this.conflicts.push(...columns.conflicts);
    this.mergeRows(stored);
    for (const edit of stored) if (edit.kind === "cell") this.mergeCell(edit);
    return this;
  }

  private take(edit: TableEdit): void {
    this.edits.push(edit);
    this.revision = revise(this.revision, [edit]);
  }

  private locate(name: RowName): RowId | undefined {
    const id = findRow(this.revision.source, name);
    return id !== undefined && indexOfRow(this.revision, id) >= 0 ? id : undefined;
  }

  private mergeRows(stored: readonly StoredTableEdit[]): void {
    const { rows, source } = this.revision;
    const leaving = new Map<RowId, RowState>();
    /** Rows to put after a row, or after the top or the bottom of the table. */
    const arriving = new Map<RowId | "top" | "bottom", Omit<RowState, "index">[]>();
    const place = (follows: RowName | undefined, row: Omit<RowState, "index">) => {
      const anchor = follows ? (this.locate(follows) ?? "bottom") : "top";
      getOrMake(arriving, anchor, () => []).push(row);
    };

    const removedIds = new Set(
      stored.map((edit) => (edit.kind === "remove-row" ? this.locate(edit.row) : undefined)),
    );
    for (const edit of stored) {
      if (edit.kind === "add-row" && this.isNew(edit, removedIds)) {
        place(edit.follows, { id: edit.id ?? newId(), cells: edit.cells, text: edit.text });
      }
      if (edit.kind !== "remove-row" && edit.kind !== "move-row") continue;
      const id = this.locate(edit.row);
      if (id === undefined) {
        const isUnclear =
          findRow(source, edit.row) === undefined && candidatesFor(source, edit.row).length > 0;
        if (isUnclear) this.conflicts.push({ edit, reason: ROW_GONE });
        continue;
      }
      const state = rowState(this.revision, indexOfRow(this.revision, id));
      if (edit.kind === "move-row") place(edit.follows, state);
      else if (!this.overrule && !this.holds(id, edit.cells)) {
        this.conflicts.push({ edit, reason: "the row was changed", theirs: { entry: state.text } });
        continue;
      }
      leaving.set(id, state);
    }
    if (leaving.size === 0 && arriving.size === 0) return;

    const after: RowState[] = [];
    let index = 0;
    for (const anchor of ["top", ...rows, "bottom"] as const) {
      if (typeof anchor === "number" && !leaving.has(anchor)) index++;
      for (const row of arriving.get(anchor) ?? []) after.push({ ...row, index: index++ });
    }
    this.take({ kind: "rows", table: this.table, before: [...leaving.values()], after });
  }

  /** False when the file has gained this very row, or another with its key. */
  private isNew(edit: Stored<"add-row">, removedIds: ReadonlySet<RowId | undefined>): boolean {
    const { source, columns } = this.revision;
    const { cells, alike = 0 } = edit;
    const lost = cells.find(([name, entry]) => entry && !findNamed(columns, name));
    if (lost && !this.overrule) {
      this.conflicts.push({
        edit,
        reason: `the column ${lost[0]} is gone`,
        theirs: { entry: undefined },
      });
      return false;
    }
    const content = JSON.stringify(cells);
    const gained = this.gained.get(content) ?? 0;
    if (countAlike(source, this.key, cells) > alike + gained) {
      this.gained.set(content, gained + 1);
      return false;
    }

    const twin = edit.isTwin ? undefined : findByCells(source, this.key, cells);
    if (twin === undefined || removedIds.has(twin) || indexOfRow(this.revision, twin) < 0)
      return true;
    if (this.overrule) {
      for (const [name, entry] of cells) {
        const column = findNamed(columns, name);
        if (column) this.setCell(twin, column, entry);
      }
    } else if (!this.holds(twin, cells)) {
      const theirs = { entry: source.rowText(twin) };
      this.conflicts.push({ edit, reason: "a row with this key was added", theirs });
    }
    return false;
  }

  private holds(row: RowId, cells: readonly (readonly [string, Entry])[]): boolean {
    return cells.every(([name, entry]) => {
      const column = findNamed(this.revision.columns, name);
      return !column || this.readsAs(column, entryOf(this.revision, row, column), entry);
    });
  }

  /** A spreadsheet that saves a file pads its short rows and writes 1.50 as 1.5. Neither is a change. */
  private readsAs(column: RevisedColumn, now: Entry, earlier: Entry): boolean {
    if (now === earlier || (now === "" && earlier === undefined)) return true;
    const saved = this.revision.source.columns[column.id];
    if (!saved || saved.type === "text" || !now || !earlier) return false;
    const type = saved.type === "integer" ? "number" : saved.type;
    return saved.spelling.parse(now, type) === saved.spelling.parse(earlier, type);
  }

  private mergeCell(edit: Stored<"cell">): void {
    const isAdded = edit.id !== undefined && indexOfRow(this.revision, edit.id) >= 0;
    const row = isAdded ? edit.id : this.locate(edit.row);
    const column = findNamed(this.revision.columns, edit.column);
    if (row === undefined || !column) {
      this.conflicts.push({
        edit,
        reason: column ? ROW_GONE : `the column ${edit.column} is gone`,
      });
      return;
    }
    const before = entryOf(this.revision, row, column);
    if (before === edit.after) return;
    if (!this.overrule && !this.readsAs(column, before, edit.before)) {
      if (this.readsAs(column, before, edit.after)) return;
      this.conflicts.push({ edit, reason: "the cell was changed", theirs: { entry: before } });
      return;
    }
    this.setCell(row, column, edit.after);
  }

  private setCell(row: RowId, column: RevisedColumn, after: Entry): void {
    const before = entryOf(this.revision, row, column);
    if (before !== after)
      this.edits.push({ kind: "cell", table: this.table, row, column: column.name, before, after });
  }
}
