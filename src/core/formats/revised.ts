import type { Revision, RowId } from "../table/index.ts";

/** The rows that were added or had a cell changed. */
export function editedRows({ rows, columns }: Revision): Set<RowId> {
  const edited = new Set(rows.filter((id) => id < 0));
  for (const { entries } of columns) for (const row of entries.keys()) edited.add(row);
  return edited;
}

/** Whether saved columns have changed places. */
export function movesColumns({ columns }: Pick<Revision, "columns">): boolean {
  return !ascends(columns.map(({ id }) => id));
}

/** Negative numbers stand for what is absent, and have no say. */
export function ascends(numbers: readonly number[]): boolean {
  const present = numbers.filter((number) => number >= 0);
  return present.every((number, index) => index === 0 || number > present[index - 1]!);
}
