import {
  type ColumnId,
  columnState,
  type ColumnState,
  entryOf,
  findNamed,
  newId,
  type RevisedColumn,
} from "../../table/index.ts";
import type { TableMerge } from "./merge-table.ts";
import type { Stored } from "./stored-edit.ts";

const ENTRIES_SHOWN = 5;

/** Adds, removes, renames and moves columns. */
export function mergeColumns(merge: TableMerge, stored: readonly Stored<"column">[]): void {
  const { table, revision: start, conflicts, absorbed } = merge;
  const find = (name: string | undefined) =>
    name === undefined ? undefined : findNamed(start.columns, name);
  const touched = new Set(stored.map(({ before }) => find(before)));
  const removed: RevisedColumn[] = [];
  const contested = new Set<RevisedColumn>();
  const placed: ColumnState[] = [];
  for (const edit of stored) {
    const [old, holder] = [find(edit.before), find(edit.after)];
    const isTaken = holder !== undefined && !touched.has(holder);
    if (edit.after === undefined) {
      const theirs = old && changeIn(merge, old);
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

  const indexOf = (id: ColumnId) => merge.revision.columns.findIndex((column) => column.id === id);
  function change(id: ColumnId, after: ColumnState | undefined, cells?: ColumnState["cells"]) {
    const index = indexOf(id);
    const old = merge.revision.columns[index];
    merge.take({
      kind: "column",
      table,
      before: old && { id, name: old.name, index, cells },
      after,
    });
  }

  for (const column of removed)
    change(column.id, undefined, columnState(start, start.columns.indexOf(column)).cells);
  // An index counts the final columns, so those that are to move first get out of the way.
  for (const column of placed.filter(({ id }) => indexOf(id) >= 0))
    change(column.id, { ...column, index: merge.revision.columns.length - 1 });
  for (const column of placed) change(column.id, column);
}

/** What others have changed in a column, if anything. */
function changeIn({ revision, outside, overrule }: TableMerge, column: RevisedColumn) {
  if (overrule || !outside.base) return undefined;
  const isUnsaved = column.entries.size > 0;
  const rows = isUnsaved ? [...column.entries.keys()] : outside.changedRows(column.id, column.name);
  const shown = rows
    .slice(0, ENTRIES_SHOWN)
    .map((row) => entryOf(revision, row, column) || "(blank)");
  if (rows.length > ENTRIES_SHOWN) shown.push("…");
  return rows.length > 0 ? { entry: shown.join(", "), isUnsaved } : undefined;
}
