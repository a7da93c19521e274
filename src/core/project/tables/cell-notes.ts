import {
  getOrMake,
  type CellAddress,
  cellLock,
  type Edit,
  exactlyNamed,
  findNamed,
  noteOf,
  type RevisedColumn,
  type Revision,
  type RowId,
  valueAt,
} from "../../table/index.ts";
import { type Project, query } from "../state/index.ts";
import { listingOf } from "./finding/index.ts";
import { revisionOf, storedValues } from "./file-table.ts";

function atCell<Result>(read: (revision: Revision, row: RowId, column: RevisedColumn) => Result) {
  return (project: Project, cell: CellAddress): Result | undefined => {
    const revision = project.revision(cell.table);
    const [row, column] = [revision.rows[cell.row], findNamed(revision.columns, cell.column)];
    return column && row !== undefined ? read(revision, row, column) : undefined;
  };
}

/** What its file has to say about a cell. */
export const noteAt = atCell(noteOf);

/** Why a file's cell cannot be edited, if it cannot. */
export const lockAt = atCell(cellLock);

/** By row, why a column's blank cells stand for values that are not known. Undefined if none does. */
export const unknownCells = query((project, table: string, name: string) => {
  const revision = revisionOf(project, table);
  const column = revision.source.cellNote && findNamed(revision.columns, name);
  if (!column) return undefined;
  const values = storedValues(project, table, name);
  const causes = new Map<number, string>();
  revision.rows.forEach((id, row) => {
    const note = valueAt(values, row) === null ? noteOf(revision, id, column) : undefined;
    if (note?.isUnknown) causes.set(row, note.text);
  });
  return causes.size > 0 ? causes : undefined;
});

/** What else some edits do, in their files' words. `project` is the one that they were applied to. */
export function sideEffectsOf(project: Project, edits: readonly Edit[]): string[] {
  const effects = new Set<string>();
  const revisions = new Map<string, Revision | undefined>();
  const revisionNamed = (table: string) => listingOf(project, table) && project.revision(table);
  for (const edit of edits) {
    if (edit.kind !== "cell" || edit.row < 0) continue;
    const { source, columns = [] } = getOrMake(revisions, edit.table, revisionNamed) ?? {};
    const column = source?.cellNote && exactlyNamed(columns, edit.column);
    const effect = column && column.id >= 0 && source.cellNote?.(edit.row, column.id)?.onEdit;
    if (effect) effects.add(effect);
  }
  return [...effects];
}
