import {
  type ColumnEdit,
  columnState,
  type ColumnState,
  findNamed,
  newId,
  type RevisedColumn,
  type Revision,
} from "../../table/index.ts";
import type { Conflict } from "./merge-table.ts";
import type { Stored } from "./stored-edit.ts";

/** Turns a table's stored column edits into edits of the table as it is now. */
export function mergeColumns(
  table: string,
  start: Revision,
  stored: readonly Stored<"column">[],
  /** What others have changed in a column, if anything. */
  changeIn: (column: RevisedColumn) => Conflict["theirs"],
): { edits: ColumnEdit[]; conflicts: Conflict[]; absorbed: Stored<"column">[] } {
  const find = (name: string | undefined) =>
    name === undefined ? undefined : findNamed(start.columns, name);
  const touched = new Set(stored.map(({ before }) => find(before)));
  const conflicts: Conflict[] = [];
  const absorbed: Stored<"column">[] = [];
  const removed: RevisedColumn[] = [];
  const contested = new Set<RevisedColumn>();
  const placed: ColumnState[] = [];
  for (const edit of stored) {
    const [old, holder] = [find(edit.before), find(edit.after)];
    const isTaken = holder !== undefined && !touched.has(holder);
    if (edit.after === undefined) {
      const theirs = old && changeIn(old);
      if (!old) absorbed.push(edit);
      else if (!theirs) removed.push(old);
      else {
        contested.add(old);
        conflicts.push({ edit, reason: "the column was changed", theirs });
      }
    } else if (isTaken && !old) absorbed.push(edit);
    else if (isTaken || (holder && contested.has(holder))) {
      conflicts.push({ edit, reason: `there is now another column named ${edit.after}` });
    } else if (!old && edit.before !== undefined)
      conflicts.push({ edit, reason: `the column ${edit.before} is gone` });
    else placed.push({ id: old?.id ?? edit.id ?? newId(), name: edit.after, index: edit.index });
  }

  const columns = start.columns.map(({ id, name }) => ({ id, name }));
  const edits: ColumnEdit[] = [];
  function change(id: number, after: ColumnState | undefined, cells?: ColumnState["cells"]): void {
    const index = columns.findIndex((column) => column.id === id);
    const [old] = index < 0 ? [] : columns.splice(index, 1);
    if (after) columns.splice(after.index, 0, after);
    edits.push({ kind: "column", table, before: old && { ...old, index, cells }, after });
  }

  for (const column of removed)
    change(column.id, undefined, columnState(start, start.columns.indexOf(column)).cells);
  // An index counts the final columns, so those that are to move first get out of the way.
  for (const column of placed) {
    if (columns.some(({ id }) => id === column.id))
      change(column.id, { ...column, index: columns.length - 1 });
  }
  for (const column of placed) change(column.id, column);
  return { edits, conflicts, absorbed };
}
