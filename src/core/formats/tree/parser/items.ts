import {
  type CellEdit,
  entryOf,
  fail,
  pristine,
  revise,
  type RevisedColumn,
  type Revision,
  type RowId,
} from "../../../table/index.ts";
import { keptColumn } from "../../revised.ts";
import type { TreeNode } from "../span-tree.ts";
import type { TreeTable } from "../table.ts";

/** The columns that name a row's array, and the one that counts within it. */
function addressOf({ file, table: { key = [] } }: TreeTable, revision: Revision) {
  const address = key.map((_, id) =>
    keptColumn(file, revision, id, "says where each value stands"),
  );
  return { arrayKey: address.slice(0, -1), index: address.at(-1)! };
}

/** For each row of a long table, the array that it belongs to. */
export function arraysOfRows(saved: TreeTable, revision: Revision): TreeNode[] {
  const { file, placement } = saved;
  const { arrayKey } = addressOf(saved, revision);
  let previous = -1;
  return Array.from(revision.rows, (row, at) => {
    const entries = arrayKey.map((column) => entryOf(revision, row, column) ?? "");
    const array = placement.arrays?.get(entries.join("\0"));
    if (array !== undefined && array >= previous) return (previous = array);
    const named = arrayKey.map(({ name }, step) => `${name} "${entries[step]}"`).join(" and ");
    return fail(
      { file },
      array === undefined
        ? `row ${at + 1} of ${placement.part} would belong to ${named}, which has no such array.`
        : `row ${at + 1} of ${placement.part} would be out of place for ${named}. The rows of an array stay together, in the file's order.`,
    );
  });
}

/** Puts each new row of a long table in its neighbour's array, and counts every array's items afresh. */
export function withItemsPlaced(saved: TreeTable, edited: Revision): Revision {
  const { arrayKey, index } = addressOf(saved, edited);
  const { rows, source } = edited;
  if (
    rows === pristine(source).rows &&
    [...arrayKey, index].every(({ entries }) => entries.size === 0)
  )
    return edited;
  const set = (row: RowId, column: RevisedColumn, after: string): CellEdit[] => {
    const before = entryOf(edited, row, column);
    if (before === after) return [];
    return [{ kind: "cell", table: "", row, column: column.name, before, after }];
  };

  const [firstArray = ""] = saved.placement.arrays?.keys() ?? [];
  const inherited = arrayKey.flatMap((column, step) => {
    const entries = Array.from(rows, (row) => entryOf(edited, row, column));
    let last = entries.find((entry) => typeof entry === "string") ?? firstArray.split("\0")[step]!;
    return entries.flatMap((entry, at) => set(rows[at]!, column, (last = entry ?? last)));
  });
  const arrays = arraysOfRows(saved, revise(edited, inherited));
  let count = 0;
  const counted = arrays.flatMap((array, at) => {
    count = array === arrays[at - 1] ? count + 1 : 0;
    return set(rows[at]!, index, String(count));
  });
  return revise(edited, [...inherited, ...counted]);
}
