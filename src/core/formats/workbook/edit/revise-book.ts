import {
  type CellEdit,
  type CellNote,
  type Entry,
  entryOf,
  fail,
  getOrMake,
  indexOfRow,
  noteOf,
  revise,
  type RevisedColumn,
  type Revision,
  type RowId,
  savedEntry,
} from "../../../table/index.ts";
import { formatCount } from "../../../text/index.ts";
import { type Book, joinParts, qualifiedName } from "../book/index.ts";
import { recalculate } from "../formulas/index.ts";
import { entryFor, formulaNote, valueFor } from "../tables/index.ts";
import type { RevisedSheet } from "./added-rows.ts";
import { overwrittenIn, withOverwrites } from "./overwrites.ts";
import { writeCells } from "./cell-xml.ts";
import { withDataMarks } from "./data-marks.ts";
import { moveRows, type Rearranged, sheetRowsOf } from "./move-rows.ts";

/** Excel's limit. */
const MAX_CELL_CHARACTERS = 32_767;

/** Works out what edits do to a workbook. Edits of cells go through no XML until they are written. */
export class BookEditor {
  private readonly book: Book;
  /** Moving rows is slow, and stays the same through the edits of cells that follow. */
  private latest: { readonly key: readonly unknown[]; readonly moved: Rearranged } | undefined;

  constructor(book: Book) {
    this.book = book;
  }

  /** Each revision with its formulas' new results, and its other cells as they will read back. */
  settle(revised: readonly RevisedSheet[], before: readonly RevisedSheet[]): Revision[] {
    const settled = withOverwrites(this.book, revised, before, (each) => this.follow(each));
    for (const { saved, id, formula } of this.latest!.moved.missing) {
      const at = revised.findIndex((each) => each.saved === saved);
      const [now, then] = [revised[at]!.revision, before[at]!.revision];
      const isEdited =
        indexOfRow(then, id) >= 0 &&
        now.columns.some(
          (column, index) => entryOf(now, id, column) !== entryOf(then, id, then.columns[index]!),
        );
      if (isEdited)
        fail(
          { file: this.book.file },
          `the edit was not made, because this row's formula ${formula} is not back in the file yet. Save first.`,
        );
    }
    return settled;
  }

  private follow(revised: readonly RevisedSheet[]): Revision[] {
    const { moved, writes, values } = this.plan(revised);
    const { book } = moved;
    return revised.map((each, at) => {
      const { saved, revision } = each;
      const sheet = book.sheets[saved.sheet.index]!;
      const rows = sheetRowsOf(moved, each);
      const edits: CellEdit[] = [];
      const show = (row: RowId, column: RevisedColumn, after: Entry) => {
        const before = entryOf(revision, row, column);
        if ((before ?? "") !== (after ?? ""))
          edits.push({ kind: "cell", table: "", row, column: column.name, before, after });
      };
      for (const { id, revisedColumn, value, style } of writes[at]!)
        show(id, revisedColumn, entryFor(book, value, style, false));

      const notes = new Map<number, Map<RowId, CellNote>>();
      const indexByRow = new Map(
        sheet.formulas.size > 0 ? rows.map((row, index) => [row, index]) : [],
      );
      const columnAt = new Map(
        revision.columns.map((column) => [saved.columns[column.id], column]),
      );
      for (const formula of sheet.formulas.values()) {
        const [id, column] = [
          revision.rows[indexByRow.get(formula.row) ?? -1],
          columnAt.get(formula.column),
        ];
        if (id === undefined || !column) continue;
        const isSaved = book === this.book && !values.isSet(formula);
        if (isSaved && !column.entries.has(id)) continue;
        show(
          id,
          column,
          entryFor(book, values.valueAt(formula), sheet.styles[formula.cell]!, true),
        );
        if (id < 0)
          getOrMake(notes, column.id, () => new Map()).set(id, formulaNote(formula, book));
      }
      for (const { id, column, formula } of moved.missing.filter((cell) => cell.saved === saved)) {
        const text = `Saving brings back its formula, ${formula}.`;
        getOrMake(notes, column, () => new Map()).set(id, {
          text,
          isLocked: true,
          isImplied: true,
        });
      }
      const settled = edits.length > 0 ? revise(revision, edits) : revision;
      if (notes.size === 0) return settled;
      const columns = settled.columns.map((column) =>
        notes.has(column.id) ? { ...column, addedNotes: notes.get(column.id) } : column,
      );
      return { ...settled, columns };
    });
  }

  write(revised: readonly RevisedSheet[]): string {
    const { moved, writes, values } = this.plan(revised);
    const {
      book,
      missing: [lost],
    } = moved;
    if (lost) {
      const cause = `a row that was brought back to ${lost.saved.sheet.name} would lose its formula ${lost.formula}`;
      const remedy =
        "Undo the edits made since, and save. Failing that, delete the row and add it in a spreadsheet program.";
      fail({ file: book.file }, `not saved, because ${cause}. ${remedy}`);
    }
    const results = values.changes.filter(({ sheet, row, column }) =>
      book.sheets[sheet]!.formulaAt(row, column),
    );
    const marked = revised.flatMap((each, at) => withDataMarks(moved, each, writes[at]!));
    return joinParts(writeCells(book, [...marked, ...results]));
  }

  private plan(revised: readonly RevisedSheet[]) {
    const overwritten = revised.flatMap(overwrittenIn);
    const key = [...revised.map(({ revision }) => revision.rows), ...overwritten];
    if (
      this.latest?.key.length !== key.length ||
      this.latest.key.some((each, at) => each !== key[at])
    )
      this.latest = { key, moved: moveRows(this.book, revised, new Set(overwritten)) };
    const { moved } = this.latest;
    const writes = revised.map((each) => cellWrites(moved, each));
    return { moved, writes, values: recalculate(moved.book, writes.flat(), moved.outdated) };
  }
}

/** The edited cells as the sheet will hold them. What stands for a formula's result is passed over. */
function cellWrites(moved: Rearranged, revised: RevisedSheet) {
  const { book } = moved;
  const { saved, revision } = revised;
  const sheet = book.sheets[saved.sheet.index]!;
  const rows = sheetRowsOf(moved, revised);
  return revision.columns.flatMap((revisedColumn) =>
    [...revisedColumn.entries].flatMap(([id, entry]) => {
      const position = {
        sheet: sheet.index,
        row: rows[indexOfRow(revision, id)]!,
        column: saved.columns[revisedColumn.id]!,
      };
      const cell = sheet.cellAt(position.row, position.column);
      const isUnchanged = !entry && !savedEntry(revision.source, id, revisedColumn.id);
      if (
        isUnchanged ||
        sheet.formulas.has(cell) ||
        (id >= 0 && noteOf(revision, id, revisedColumn)?.isLocked)
      )
        return [];
      if (entry && entry.length > MAX_CELL_CHARACTERS)
        fail(
          { file: book.file },
          `${qualifiedName(book, position)} can hold ${formatCount(MAX_CELL_CHARACTERS)} characters at most.`,
        );
      const storage = saved.storage(revisedColumn.id);
      const style = sheet.styles[cell] ?? storage.style;
      return {
        ...position,
        id,
        revisedColumn,
        style,
        value: valueFor(book, entry, sheet.values[cell] ?? null, style, storage),
      };
    }),
  );
}
