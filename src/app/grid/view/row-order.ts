import { matchRows, peek, type Project, savedKey } from "../../../core/project/index.ts";
import {
  everyRow,
  indexOfRow,
  type Revision,
  rowIndexer,
  rowState,
} from "../../../core/table/index.ts";
import type { Arrangement } from "./arrangement.ts";
import type { Field } from "./field.ts";
import { filterRows, sortRows } from "./sort-and-filter.ts";

export interface OrderInputs {
  readonly rowCount: number;
  readonly revision: Revision | undefined;
  readonly fields: readonly Field[];
  /** A pivot's lines, in place of every row. */
  readonly lines: Int32Array | undefined;
  readonly arrangement: Arrangement;
}

export interface RowOrder {
  readonly inputs: OrderInputs;
  /** The table's rows, as shown from top to bottom. */
  readonly rows: Int32Array;
  /** The columns that were sorted and filtered by, as they were then. */
  readonly basis: readonly unknown[];
  /** Whether the sorted or filtered columns have been edited since. */
  readonly isStale: boolean;
}

/**
 * Sorts and filters when asked to, and otherwise leaves a file's rows where they are, so that none
 * jumps away from under an edit. In a sorted view, new rows appear at `insertAt`.
 */
export function orderRows(inputs: OrderInputs, last?: RowOrder, insertAt?: number): RowOrder {
  const { rowCount, fields, lines, arrangement } = inputs;
  const { sorting, filters, only } = arrangement;
  const basis = [...sorting, ...filters].map(
    ({ id }) => fields.find((field) => field.id === id)?.column.values,
  );
  // A sort or a filter whose column is gone has no chip, and so must have no effect.
  const hasSameColumns = basis.every((values, index) => !values === !last?.basis[index]);
  const kept =
    last &&
    hasSameColumns &&
    asksTheSame(last.inputs, inputs) &&
    carriedRows(last, inputs, insertAt);
  if (kept) {
    const isStale = basis.some((values, index) => values !== last.basis[index]);
    if (!isStale || inputs.revision) return { inputs, rows: kept, basis: last.basis, isStale };
  }
  const candidates = lines ?? only?.filter((row) => row < rowCount) ?? everyRow(rowCount);
  const rows = sortRows(filterRows(candidates, fields, filters), fields, sorting);
  return { inputs, rows, basis, isStale: false };
}

function asksTheSame({ arrangement: before }: OrderInputs, { arrangement }: OrderInputs): boolean {
  return (["sorting", "filters", "only", "pivot"] as const).every(
    (part) => before[part] === arrangement[part],
  );
}

function carriedRows(
  { inputs: { revision: before, rowCount, lines }, rows }: RowOrder,
  { revision: after, arrangement, ...now }: OrderInputs,
  insertAt: number | undefined,
): Int32Array | undefined {
  const isSameSize = rowCount === now.rowCount && lines?.join() === now.lines?.join();
  if (!before || !after || before.source !== after.source || before.rows === after.rows)
    return isSameSize ? rows : undefined;
  if (lines || now.lines) return undefined;

  const isSorted = arrangement.sorting.length > 0;
  if (!isSorted && rows.length === rowCount) return everyRow(now.rowCount);
  const [indexBefore, indexAfter] = [rowIndexer(before.rows), rowIndexer(after.rows)];
  const staying = rows.map((row) => indexAfter(before.rows[row]!)).filter((row) => row >= 0);
  const arriving = everyRow(now.rowCount).filter((row) => indexBefore(after.rows[row]!) < 0);
  if (isSorted && arriving.length > 0 && insertAt === undefined) return undefined;
  const split = Math.min(insertAt ?? 0, staying.length);
  const joined = new Int32Array(staying.length + arriving.length);
  joined.set(staying.subarray(0, split));
  joined.set(arriving, split);
  joined.set(staying.subarray(split), split + arriving.length);
  return isSorted ? joined : joined.sort();
}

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
