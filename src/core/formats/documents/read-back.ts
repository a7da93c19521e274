import {
  type Entry,
  entryOf,
  fail,
  pristine,
  type Revision,
  type RowId,
  type SourceTable,
  type Steps,
} from "../../table/index.ts";
import { countOf } from "../../text/index.ts";
import type { Tolerance } from "../format.ts";
import type { Reading } from "../reading.ts";
import { ascends, editedRows, mapRowsInSteps, movesColumns } from "../revised.ts";

/** Refuses a text that does not read back as the edited table. `headerFix` is given if its header has moved. */
export function* checkReadBack(
  file: string,
  revision: Revision,
  found: SourceTable | undefined,
  { blanksAlike, byPosition }: Tolerance,
  headerFix?: string,
): Steps<void> {
  const { source, rows } = revision;
  function refuse(difference: string): never {
    const cause = `the file would read back with ${difference}`;
    fail(
      { file },
      `not saved, because ${cause}. Undo that edit, or ${headerFix ?? "first set how the file is read"}.`,
    );
  }
  if (!found) refuse("another layout");
  if (found.rowCount !== rows.length)
    refuse(`${countOf(found.rowCount, "row")} instead of ${rows.length}`);

  const isSame = (one: Entry, other: Entry) => one === other || (blanksAlike && !one && !other);
  const indexByName = new Map(found.columns.map(({ name }, index) => [name, index]));
  const keepsCount = byPosition && found.columns.length === revision.columns.length;
  const indexes = revision.columns.map((column, index) => {
    if (!keepsCount) return indexByName.get(column.name) ?? -1;
    const { name } = found.columns[index]!;
    const isNamedAnew = source.columns[column.id]?.name !== column.name;
    if ((isNamedAnew || headerFix) && name !== column.name.trim())
      refuse(`"${name}" for the column "${column.name}"`);
    return index;
  });

  if (movesColumns(revision) && !showsMoves(revision, indexes))
    refuse("its columns in another order");

  const edited = editedRows(revision);
  const keepsColumns =
    revision.columns.length === source.columns.length &&
    revision.columns.every((column, index) => column.id === indexes[index]);
  // The same text under the same columns holds the same cells.
  const mayDiffer = (row: RowId, index: number) =>
    !keepsColumns || edited.has(row) || source.rowText(row) !== found.rowText(index);
  yield* mapRowsInSteps(revision, mayDiffer, (row, index) => {
    revision.columns.forEach((column, at) => {
      const wanted = entryOf(revision, row, column);
      const entry = indexes[at]! < 0 ? undefined : found.entry(index, indexes[at]!);
      // A row that is a single value has no way to be missing.
      if (isSame(entry, wanted) || (wanted === undefined && found.rowText(index) === "null"))
        return;
      // A cell that has no value of its own takes the one that it inherits.
      if (
        wanted === undefined &&
        indexes[at]! >= 0 &&
        found.cellNote?.(index, indexes[at]!)?.isImplied
      )
        return;
      // A syntax with no null keeps an empty column with empty text.
      if (wanted === null && entry === "") return;
      // A null stands for the absent object of other records, and is no column by itself.
      if (wanted === null && column.id >= 0 && indexes[at]! < 0) return;
      refuse(
        `${show(entry)} instead of ${show(wanted)} in row ${index + 1}, column ${column.name}`,
      );
    });
  });
}

/**
 * Whether columns read back in their new order. Records' fields are listed as they are first met, so
 * an edit of rows can reorder them too. Then only the pairs that were swapped need be in order.
 */
function showsMoves(revision: Revision, indexes: readonly number[]): boolean {
  const saved = revision.columns
    .map(({ id }, at) => ({ id, found: indexes[at]! }))
    .filter(({ id, found }) => id >= 0 && found >= 0);
  if (editedRows(revision).size === 0 && revision.rows === pristine(revision.source).rows)
    return ascends(saved.map(({ found }) => found));
  return saved.every((column, at) =>
    saved.slice(at).every((later) => later.id >= column.id || later.found > column.found),
  );
}

/** What to set when an edit has changed which lines look like the header. */
export function headerRemedy(before: Reading, after: Reading): string | undefined {
  const { headerLine, dataLine } = before;
  if (headerLine === after.headerLine && dataLine === after.dataLine) return undefined;
  return `keep the header as it is by setting "headerLine" to ${headerLine} and "dataLine" to ${dataLine} (--header-line ${headerLine} --data-line ${dataLine})`;
}

function show(entry: Entry): string {
  return entry === undefined ? "nothing" : JSON.stringify(entry);
}
