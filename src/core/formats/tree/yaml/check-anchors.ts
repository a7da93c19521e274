import { countBefore } from "../../../formula/index.ts";
import { fail, indexOfRow, memoize, pristine, type Revision } from "../../../table/index.ts";
import { unedited } from "../../revised.ts";
import { fieldsOf } from "../fields.ts";
import { placeOf, sharingOf } from "../sharing/index.ts";
import type { TreeTable } from "../table.ts";
import { aliasesOf } from "./aliases.ts";

/** Refuses what would change other rows unseen, or leave an alias without its anchor. */
export function checkSharing(saved: TreeTable, revision: Revision): void {
  const { tree, file, placement } = saved;
  const { records } = placement;
  const sharing = sharingOf(tree);
  for (const { column, path } of fieldsOf(saved, { ...unedited(saved.table), revision })) {
    for (const [row, entry] of column.entries) {
      const record = records[row];
      if (record === undefined || entry === undefined) continue;
      const along = path.map((_, depth) => tree.find(record, path.slice(0, depth)));
      const parent = along.findLast((node) => node !== undefined) ?? record;
      if (tree.find(record, path) !== undefined || !sharing.isShared(parent)) continue;
      const message = `${column.name} cannot be added to ${placeOf(tree, parent)}, whose fields are shared through an anchor. Add it in a text editor.`;
      fail({ file }, message);
    }
  }
  if (revision.rows === pristine(saved.table).rows) return;
  for (const { anchor, anchorRow, aliasRow } of usesIn(saved)) {
    const [above, below] = [indexOfRow(revision, anchorRow), indexOfRow(revision, aliasRow)];
    if (aliasRow >= 0 && below < 0) continue;
    const cause = `row ${anchorRow + 1} holds &${anchor}, which is used further down`;
    if (above < 0) fail({ file }, `${cause}, so it cannot be removed.`);
    if (aliasRow >= 0 && below < above)
      fail({ file }, `${cause}, so it must stay above those rows.`);
  }
}

/** Each use of an anchor that is in one of the table's rows. A use outside the table has row -1. */
const usesIn = memoize(({ tree, placement: { records } }: TreeTable) => {
  function rowAt(offset: number): number {
    const row = countBefore(records.length, (at) => tree.memberStart(records[at]!) <= offset) - 1;
    return row >= 0 && offset <= tree.memberEnd(records[row]!) ? row : -1;
  }
  return aliasesOf(tree)
    .uses.map(({ anchor, target, start }) => ({
      anchor,
      anchorRow: rowAt(tree.start(target)),
      aliasRow: rowAt(start),
    }))
    .filter(({ anchorRow }) => anchorRow >= 0);
});
