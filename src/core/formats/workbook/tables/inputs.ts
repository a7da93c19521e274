import { getOrMake, memoize, type SourceColumn } from "../../../table/index.ts";
import { type Book, columnKey, LAST_COLUMN } from "../book/index.ts";
import { binderOf, formulasOf } from "../formulas/index.ts";

/** For each column of a sheet that has formulas, the columns that they read. */
const readsByColumn = memoize((book: Book) => {
  const reads = new Map<number, Set<number>>();
  const everything = book.sheets.map(({ index }) => ({
    sheet: index,
    left: 1,
    right: LAST_COLUMN,
  }));
  for (const formula of formulasOf(book)) {
    const bound = binderOf(book)(formula);
    const own = getOrMake(reads, columnKey(formula.sheet, formula.column), () => new Set());
    for (const { sheet, left, right } of bound.isDynamic ? everything : bound.reads) {
      const last = Math.min(right, book.sheets[sheet]!.lastColumn);
      for (let column = left; column <= last; column++) own.add(columnKey(sheet, column));
    }
  }
  return reads;
});

/** A table's columns, by their numbers in its sheet. */
export interface Placed {
  readonly sheet: { readonly index: number };
  readonly columns: readonly number[];
  readonly table: { readonly columns: readonly SourceColumn[] };
}

/** The tables' columns that the formulas in one column of a sheet read, directly or not. */
export function inputsOf(
  book: Book,
  tables: readonly Placed[],
  sheet: number,
  column: number,
): SourceColumn[] {
  const reads = readsByColumn(book);
  const found = new Set(reads.get(columnKey(sheet, column)));
  for (const key of found) for (const read of reads.get(key) ?? []) found.add(read);
  return tables.flatMap(({ sheet: { index }, columns, table }) =>
    table.columns.filter((_, id) => found.has(columnKey(index, columns[id]!))),
  );
}
