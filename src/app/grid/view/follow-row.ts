import { matchRows, peek, type Project, savedKey } from "../../../core/project/index.ts";
import { indexOfRow, type Revision, rowState } from "../../../core/table/index.ts";

/** Where a row has gone after its file was saved or changed on disk. -1 if there is no telling. */
export function followRow(earlier: Project, table: string, row: number, after: Revision): number {
  const before = peek(() => earlier.revision(table));
  const id = before?.rows[row];
  if (!before || id === undefined) return -1;
  if (before.source === after.source) return indexOfRow(after, id);
  const textAt = (revision: Revision) =>
    JSON.stringify(rowState(revision, row).cells.map(([, entry]) => entry ?? ""));
  if (row < after.rows.length && textAt(before) === textAt(after)) return row;
  if (id < 0) return indexOfRow(after, id);
  const base = { table: before.source, key: savedKey(earlier, table, before) };
  const found = matchRows(base, after.source).sureRow(id);
  return found < 0 ? -1 : indexOfRow(after, found);
}
