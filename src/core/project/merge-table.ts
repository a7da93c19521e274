import { type CellEdit, newId, type RowId, type RowState, type TableEdit } from "../table/edit.ts";
import { findNamed } from "../table/names.ts";
import { revise } from "../table/revise.ts";
import { entryOf, indexOfRow, type Revision, rowState } from "../table/revision.ts";
import type { Entry } from "../table/source.ts";
import { findByCells, findRow, type RowName } from "./row-names.ts";
import type { StoredEdit } from "./stored-edit.ts";

/** A stored edit that was not applied, because what it meant to change is no longer as it was. */
export interface Conflict {
  readonly edit: StoredEdit;
  readonly reason: string;
  /** Present when both sides changed the same thing: what stands there now. Either can be kept. */
  readonly theirs?: { readonly entry: Entry } | undefined;
}

export type StoredTableEdit = Extract<StoredEdit, { table: string }>;
type Stored<Kind> = Extract<StoredTableEdit, { kind: Kind }>;

const ROW_GONE = "its row is gone, or can no longer be told from another";

/** Turns one table's stored edits into edits of the table as it is now. */
export class TableMerge {
  readonly edits: TableEdit[] = [];
  readonly conflicts: Conflict[] = [];
  private revision: Revision;
  private readonly table: string;
  private readonly key: readonly string[];
  private readonly overrule: boolean;

  constructor(table: string, revision: Revision, key: readonly string[], overrule: boolean) {
    this.table = table;
    this.revision = revision;
    this.key = key;
    this.overrule = overrule;
  }

  merge(stored: readonly StoredTableEdit[]): this {
    const start = this.revision;
    for (const edit of stored) if (edit.kind === "column") this.mergeColumn(edit, start);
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

  private mergeColumn(edit: Stored<"column">, start: Revision): void {
    const old = edit.before === undefined ? undefined : findNamed(start.columns, edit.before);
    const isThere = this.revision.columns.some(({ name }) => name === edit.after);
    if (!old && (isThere || edit.after === undefined)) return;
    if (!old && edit.before !== undefined) {
      this.conflicts.push({ edit, reason: `the column ${edit.before} is gone` });
      return;
    }
    const id = old?.id ?? edit.id ?? newId();
    const index = this.revision.columns.findIndex((column) => column.id === id);
    const before = old && {
      id,
      name: old.name,
      index,
      cells:
        edit.after === undefined
          ? Array.from(start.rows, (row) => [row, entryOf(start, row, old)] as const)
          : undefined,
    };
    const after =
      edit.after === undefined ? undefined : { id, name: edit.after, index: edit.index };
    this.take({ kind: "column", table: this.table, before, after });
  }

  private mergeRows(stored: readonly StoredTableEdit[]): void {
    const { rows } = this.revision;
    const leaving = new Map<RowId, RowState>();
    /** Rows to put after a row, or after the top or the bottom of the table. */
    const arriving = new Map<RowId | "top" | "bottom", Omit<RowState, "index">[]>();
    const place = (follows: RowName | undefined, row: Omit<RowState, "index">) => {
      const anchor = follows ? (this.locate(follows) ?? "bottom") : "top";
      if (arriving.has(anchor)) arriving.get(anchor)?.push(row);
      else arriving.set(anchor, [row]);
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
      if (id === undefined) continue;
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

  /** False when the file has gained this very row. With the same key and other values, both stay. */
  private isNew(
    { cells, isTwin }: Stored<"add-row">,
    removedIds: ReadonlySet<RowId | undefined>,
  ): boolean {
    const twin = isTwin ? undefined : findByCells(this.revision.source, this.key, cells);
    return twin === undefined || removedIds.has(twin) || !this.holds(twin, cells);
  }

  private holds(row: RowId, cells: readonly (readonly [string, Entry])[]): boolean {
    return cells.every(([name, entry]) => {
      const column = findNamed(this.revision.columns, name);
      return !column || entryOf(this.revision, row, column) === entry;
    });
  }

  private mergeCell(edit: Stored<"cell">): void {
    const row = this.locate(edit.row);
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
    if (before !== edit.before && !this.overrule) {
      this.conflicts.push({ edit, reason: "the cell was changed", theirs: { entry: before } });
      return;
    }
    const cell: CellEdit = {
      kind: "cell",
      table: this.table,
      row,
      column: column.name,
      before,
      after: edit.after,
    };
    this.edits.push(cell);
  }
}
