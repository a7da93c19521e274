import { groupBy, indexOfRow, revise, rowState } from "../../table/index.ts";
import { findByCells } from "../matching/index.ts";
import type { TableMerge } from "./merge-table.ts";
import type { StoredTableEdit } from "./stored-edit.ts";

/**
 * Saving a glob's renamed row writes the new file and then removes the old. If it was cut off in
 * between, the new file holds all of the row's edits, and only the removal is left to do.
 */
export function finishRenames(merge: TableMerge, stored: readonly StoredTableEdit[]): void {
  const { table, outside } = merge;
  const { source } = merge.revision;
  const fileColumn = source.columns[0]!.name;
  const cellEdits = stored.filter((edit) => edit.kind === "cell");
  for (const [row, edits] of groupBy(cellEdits, (edit) => merge.locate(edit.row)?.row)) {
    const rename = edits.find(({ column }) => column === fileColumn);
    if (row === undefined || !rename?.base) continue;
    const written = findByCells(source, [fileColumn], [[fileColumn, rename.after]]);
    if (written === undefined || !merge.has(written) || outside.oldRow(written) >= 0) continue;
    const ownEdits = merge.edits.filter((edit) => edit.kind === "cell" && edit.row === row);
    const edited = rowState(revise(merge.revision, ownEdits), indexOfRow(merge.revision, row));
    if (!merge.holds(written, edited.cells)) continue;
    merge.take({ kind: "rows", table, before: [edited], after: [] });
    merge.absorbed.push(...edits);
  }
}
