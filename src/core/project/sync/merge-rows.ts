import {
  getOrMake,
  indexOfRow,
  newId,
  type RevisedColumn,
  type RowId,
  rowState,
  type RowState,
} from "../../table/index.ts";
import { candidatesFor, countAlike, findByCells, type RowName } from "../matching/index.ts";
import type { TableMerge } from "./merge-table.ts";
import type { Stored, StoredEdit, StoredTableEdit } from "./stored-edit.ts";

export const ROW_GONE = "its row is gone, or can no longer be told from another";

/** Adds, removes and moves rows as one edit. */
export function mergeRows(merge: TableMerge, stored: readonly StoredTableEdit[]): void {
  const { rows, source } = merge.revision;
  const leaving = new Map<RowId, RowState>();
  const moves: StoredEdit[] = [];
  /** Rows to put after a row, or after the top or the bottom of the table. */
  const arriving = new Map<RowId | "top" | "bottom", Omit<RowState, "index">[]>();
  const place = (follows: RowName | undefined, row: Omit<RowState, "index">) => {
    const anchor = follows ? merge.outside.anchor(follows, (id) => merge.has(id)) : "top";
    getOrMake(arriving, anchor, () => []).push(row);
  };

  /** For each content of an added row, how many such rows the file has been found to have gained. */
  const gains = new Map<string, number>();
  const removedIds = new Set(
    stored.map((edit) => (edit.kind === "remove-row" ? merge.locate(edit.row)?.row : undefined)),
  );
  for (const edit of stored) {
    if (edit.kind === "add-row" && isNew(merge, edit, removedIds, gains) && hasPlace(merge, edit)) {
      const cells = edit.cells.map(
        ([name, entry]) => [merge.columnFor(name)?.name ?? name, entry] as const,
      );
      place(edit.follows, { id: edit.id ?? newId(), cells, text: edit.text });
    }
    if (edit.kind === "cell" && merge.overrule && merge.canRestore(edit) && !merge.locate(edit.row))
      if (!merge.restored.has(edit.row.at)) place(edit.row, restoredRow(merge, edit.row));
    if (edit.kind !== "remove-row" && edit.kind !== "move-row") continue;
    const found = merge.locate(edit.row);
    if (!found) {
      // With no base, a row that is named by its text may only have been changed.
      const isUnclear =
        !edit.base &&
        !merge.outside.find(edit.row) &&
        (candidatesFor(source, edit.row).length > 0 || ("text" in edit.row && !merge.overrule));
      if (isUnclear) merge.conflicts.push({ edit, reason: ROW_GONE });
      else merge.absorbed.push(edit);
      continue;
    }
    const isAsItWas =
      found.isSure && (edit.kind === "move-row" || merge.holds(found.row, edit.cells));
    if (!isAsItWas && !merge.overrule) {
      merge.addRowConflict(edit, found.row);
      continue;
    }
    if (edit.kind === "move-row" && !hasPlace(merge, edit)) continue;
    const state = rowState(merge.revision, indexOfRow(merge.revision, found.row));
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
  merge.take({ kind: "rows", table: merge.table, before: [...leaving.values()], after });
  const order = merge.revision.rows.filter((id) => id >= 0);
  if (order.every((id, at) => at === 0 || id > order[at - 1]!))
    for (const move of moves) merge.absorbed.push(move);
}

function hasPlace(merge: TableMerge, edit: Stored<"add-row" | "move-row">): boolean {
  if (merge.overrule || !edit.follows || !merge.outside.isPlaceGone(edit.follows)) return true;
  merge.conflicts.push({ edit, reason: "the rows around it are gone", isRestorable: true });
  return false;
}

/** A row that is gone, as the base had it. If only an edit removed it, it is the file's row. */
function restoredRow(merge: TableMerge, name: RowName): Omit<RowState, "index"> {
  const { source, columns } = merge.revision;
  const found = merge.outside.find(name);
  const id = found?.row ?? newId();
  merge.restored.set(name.at, id);
  if (found) return { id, cells: [] };
  const oldEntry = (column: RevisedColumn) =>
    merge.outside.oldEntries(source.columns[column.id]?.name ?? column.name)(name.at ?? -1);
  return { id, cells: columns.map((column) => [column.name, oldEntry(column)]) };
}

/** False when the file has gained this very row, or another with its key. */
function isNew(
  merge: TableMerge,
  edit: Stored<"add-row">,
  removedIds: ReadonlySet<RowId | undefined>,
  gains: Map<string, number>,
): boolean {
  const { source } = merge.revision;
  const { cells, alike = 0 } = edit;
  const lost = cells.find(([name, entry]) => entry && !merge.columnFor(name));
  if (lost && !merge.overrule) {
    const theirs = { entry: undefined };
    merge.conflicts.push({ edit, reason: `the column ${lost[0]} is gone`, theirs });
    return false;
  }
  const content = JSON.stringify(cells);
  const gained = gains.get(content) ?? 0;
  if (countAlike(source, merge.key, cells) > alike + gained) {
    gains.set(content, gained + 1);
    merge.absorbed.push(edit);
    return false;
  }

  const twin = edit.isTwin ? undefined : findByCells(source, merge.key, cells);
  if (twin === undefined || removedIds.has(twin) || !merge.has(twin)) return true;
  // An older row that was renumbered into this key is no rival version of the new row.
  const isRenumbered = merge.outside.oldRow(twin) >= 0;
  if (merge.holds(twin, cells) && !isRenumbered) merge.absorbed.push(edit);
  else if (!merge.overrule) merge.addRowConflict(edit, twin, "a row with this key was added");
  else if (isRenumbered) return true;
  else {
    for (const [name, entry] of cells) {
      const column = merge.columnFor(name);
      if (column) merge.setCell(twin, column, entry);
    }
  }
  return false;
}
