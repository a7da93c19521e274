import type { CellEdit, RowId, TableEdit } from "./edit.ts";
import type { RevisedColumn, Revision } from "./revision.ts";
import type { CellNote, SourceTable, StructureChange } from "./source.ts";

type Sourced = Pick<Revision, "source">;

/** What the file has to say about a cell as it now stands. */
export function noteOf({ source }: Sourced, row: RowId, column: RevisedColumn) {
  if (row < 0 || column.id < 0) return column.addedNotes?.get(row);
  if (column.overwritten?.has(row) && column.entries.has(row)) return undefined;
  const isCleared = column.entries.has(row) && typeof column.entries.get(row) !== "string";
  if (isCleared && source.clearedNote) return source.clearedNote;
  const note = source.cellNote?.(row, column.id);
  return note && isOverridden(note, column.entries.has(row)) ? undefined : note;
}

function isOverridden({ isImplied, isLocked }: CellNote, isEdited: boolean) {
  return isEdited && isImplied && !isLocked;
}

/** Why a cell cannot be edited, if it cannot. */
export function cellLock(revision: Sourced, row: RowId, column: RevisedColumn): string | undefined {
  const note = noteOf(revision, row, column);
  return note?.isLocked ? note.text : revision.source.columns[column.id]?.locked;
}

/** Why a table cannot take a change of structure, if it cannot. */
export function structureLock(source: SourceTable, change: StructureChange): string | undefined {
  return source.locks?.[change];
}

/** Why a table cannot take an edit. Taking back an unsaved one is no change to the file. */
export function editLock(revision: Revision, edit: TableEdit): string | undefined {
  if (edit.kind !== "cell") {
    const locks = changesIn(revision, edit).map((each) => structureLock(revision.source, each));
    return locks.find(Boolean);
  }
  if (!revision.source.cellNote) return undefined;
  const column = revision.columns.find(({ name }) => name === edit.column);
  const note = column && noteOf(revision, edit.row, column);
  return forbids(note, edit) ? note.text : undefined;
}

export function forbids(
  note: CellNote | undefined,
  edit: Pick<CellEdit, "overwrites">,
): note is CellNote {
  return note?.isLocked === true && !(note.canOverwrite && edit.overwrites);
}

function changesIn({ source }: Revision, edit: Exclude<TableEdit, { kind: "cell" }>) {
  const changes: StructureChange[] = [];
  if (edit.kind === "rows") {
    const idsOf = (rows: typeof edit.before) => new Set(rows.map(({ id }) => id));
    const [before, after] = [idsOf(edit.before), idsOf(edit.after)];
    if (edit.after.some(({ id }) => id < 0 && !before.has(id))) changes.push("addRows");
    if (edit.before.some(({ id }) => id >= 0 && !after.has(id))) changes.push("removeRows");
    if (edit.before.some(({ id }) => id >= 0 && after.has(id))) changes.push("moveRows");
    return changes;
  }
  const { before, after } = edit;
  const saved = source.columns[(after ?? before)?.id ?? -1];
  if (!before && !saved) changes.push("addColumns");
  if (!after && saved) changes.push("removeColumns");
  if (before && after && saved && after.name !== saved.name) changes.push("renameColumns");
  if (before && after && saved && before.index !== after.index) changes.push("moveColumns");
  return changes;
}
