import { entryOf, indexOfRow, type Revision, type RowId } from "../../../table/index.ts";
import type { Book, Formula } from "../book/index.ts";
import { isComputable } from "../formulas/index.ts";
import type { RevisedSheet } from "./added-rows.ts";

function formulaAt({ saved: { sheet, rows, columns } }: RevisedSheet, row: RowId, id: number) {
  return sheet.formulaAt(rows[row] ?? 0, columns[id]!);
}

/** The formulas that give way to a value of the designer's. */
export function overwrittenIn(revised: RevisedSheet): Formula[] {
  return revised.revision.columns.flatMap(({ id, entries, overwritten = [] }) =>
    [...overwritten].flatMap((row) => (entries.has(row) && formulaAt(revised, row, id)) || []),
  );
}

/**
 * Has the formulas `follow` the edits, but for those that have been typed over. A formula stays
 * when it is given its own result, which is how undo and revert bring it back.
 */
export function withOverwrites(
  book: Book,
  revised: readonly RevisedSheet[],
  before: readonly RevisedSheet[],
  follow: (revised: readonly RevisedSheet[]) => Revision[],
): Revision[] {
  let typed = revised.flatMap((each, at) => typedOver(each, before[at]!.revision, at));
  let current = marked(revised, typed, ({ formula }) => !isComputable(book, formula));
  typed = typed.filter(({ formula }) => isComputable(book, formula));
  for (;;) {
    const settled = follow(current);
    const differs = ({ table, row, id, entry }: Typed) =>
      (entryOf(settled[table]!, row, settled[table]!.columns[id]!) ?? "") !== entry;
    if (!typed.some(differs)) return settled;
    current = marked(current, typed, differs);
    typed = typed.filter((cell) => !differs(cell));
  }
}

/** A formula's cell that the latest edits have set. */
interface Typed {
  readonly table: number;
  readonly row: RowId;
  readonly id: number;
  readonly entry: string;
  readonly formula: Formula;
}

/** A row that comes back has its formulas' old results in its cells, which nobody typed. */
function typedOver(revised: RevisedSheet, before: Revision, table: number): Typed[] {
  if (revised.saved.sheet.formulas.size === 0) return [];
  return revised.revision.columns.flatMap(({ id, entries }) => {
    const earlier = before.columns[id]!;
    return [...(entries === earlier.entries ? [] : entries)].flatMap(([row, entry]) => {
      const formula = formulaAt(revised, row, id);
      if (!formula || indexOfRow(before, row) < 0 || entryOf(before, row, earlier) === entry)
        return [];
      return { table, row, id, entry: entry ?? "", formula };
    });
  });
}

/** Says of each of these cells whether it is overwritten. One that has lost its entry is not. */
function marked(
  revised: readonly RevisedSheet[],
  cells: readonly Typed[],
  isOverwritten: (cell: Typed) => boolean,
): RevisedSheet[] {
  return revised.map(({ saved, revision }, table) => {
    const columns = revision.columns.map((column) => {
      const own = cells.filter((cell) => cell.table === table && cell.id === column.id);
      if (own.length === 0 && !column.overwritten) return column;
      const overwritten = new Set(
        [...(column.overwritten ?? [])].filter((row) => column.entries.has(row)),
      );
      for (const cell of own) overwritten[isOverwritten(cell) ? "add" : "delete"](cell.row);
      return { ...column, overwritten };
    });
    const isSame = columns.every((column, at) => column === revision.columns[at]);
    return { saved, revision: isSame ? revision : { ...revision, columns } };
  });
}
