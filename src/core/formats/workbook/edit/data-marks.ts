import { entryOf, indexOfRow } from "../../../table/index.ts";
import { isLeftOut } from "../../delimited/index.ts";
import { editedRows } from "../../revised.ts";
import { cellName } from "../book/index.ts";
import type { RevisedSheet } from "./added-rows.ts";
import type { CellWrite } from "./cell-xml.ts";
import { type Rearranged, sheetRowsOf } from "./move-rows.ts";

/** Marks each row or column that the edits would have read as a gap, a comment or a margin. */
export function withDataMarks(
  moved: Rearranged,
  revised: RevisedSheet,
  writes: readonly CellWrite[],
): CellWrite[] {
  const { saved, revision } = revised;
  const sheet = moved.book.sheets[saved.sheet.index]!;
  const rows = sheetRowsOf(moved, revised);
  const isComment = ({ column, value }: CellWrite) =>
    column === saved.firstColumn &&
    typeof value === "string" &&
    isLeftOut(saved.header.layout, [value, ""], false);
  const marks = new Map<string, CellWrite>();
  function mark(row: number | undefined, column: number | undefined): void {
    if (row && column)
      marks.set(cellName(row, column), {
        sheet: sheet.index,
        row,
        column,
        value: null,
        isMarked: true,
      });
  }
  const hasNoFormula = (row: number, column: number) => !sheet.formulaAt(row, column);
  for (const id of editedRows(revision)) {
    const row = rows[indexOfRow(revision, id)]!;
    if (!revision.columns.some((column) => entryOf(revision, id, column)))
      mark(
        row,
        saved.columns.find((column) => hasNoFormula(row, column)),
      );
  }
  for (const revisedColumn of revision.columns) {
    const column = saved.columns[revisedColumn.id]!;
    const isTouched = revisedColumn.entries.size > 0 || rows !== saved.rows;
    if (!isTouched || !saved.unnamed.includes(column)) continue;
    const isEmpty = rows.every(
      (row, index) =>
        hasNoFormula(row, column) && !entryOf(revision, revision.rows[index]!, revisedColumn),
    );
    if (isEmpty) mark(rows[0], column);
  }
  const others = writes.filter(({ row, column }) => !marks.has(cellName(row, column)));
  return [...others.map((write) => ({ ...write, isMarked: isComment(write) })), ...marks.values()];
}
