import {
  everyRow,
  fail,
  mapInSteps,
  pristine,
  type Revision,
  type RowId,
  type SourceTable,
  type Steps,
} from "../table/index.ts";
import type { EditedTable } from "./format.ts";

export function unedited(table: SourceTable): EditedTable {
  return { revision: pristine(table), types: table.columns.map(({ type }) => type) };
}

/** A saved column that places each row. `role` says how, in the refusal to lose the column. */
export function keptColumn(file: string, { source, columns }: Revision, id: number, role: string) {
  const { name } = source.columns[id]!;
  const column = columns.find((each) => each.id === id && each.name === name);
  return column ?? fail({ file }, `the column ${name} ${role}, and cannot be removed or renamed.`);
}

/** The rows that were added or had a cell changed. */
export function editedRows({ rows, columns }: Revision): Set<RowId> {
  const edited = new Set(rows.filter((id) => id < 0));
  for (const { entries } of columns) for (const row of entries.keys()) edited.add(row);
  return edited;
}

/** Maps the rows that need it, and leaves holes for the others. It pauses only if those are many. */
export function* mapRowsInSteps<Result>(
  { rows }: Pick<Revision, "rows">,
  needsIt: (row: RowId, index: number) => boolean,
  map: (row: RowId, index: number) => Result,
): Steps<(Result | undefined)[]> {
  const results = new Array<Result | undefined>(rows.length);
  const indexes = everyRow(rows.length).filter((index) => needsIt(rows[index]!, index));
  yield* mapInSteps(indexes, (index) => void (results[index] = map(rows[index]!, index)));
  return results;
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
