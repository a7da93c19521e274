import { getOrMake, memoize } from "../../../table/index.ts";
import { type Book, type CellPosition, columnKey, type Formula } from "../book/index.ts";
import { binderOf } from "./bind.ts";
import { isSingle, type Range } from "./operand.ts";

interface Readers {
  readonly range: Range;
  readonly formulas: Formula[];
}

/** The formulas that read one column of a sheet. */
interface ColumnReaders {
  readonly byRow: Map<number, Formula[]>;
  readonly byRange: Readers[];
}

export const formulasOf = memoize(({ sheets }: Book) =>
  sheets.flatMap(({ formulas }) => [...formulas.values()]),
);

const readersOf = memoize((book: Book) => {
  const columns = new Map<number, ColumnReaders>();
  const ranges = new Map<string, Readers>();
  const columnAt = (sheet: number, column: number) =>
    getOrMake(columns, columnKey(sheet, column), () => ({ byRow: new Map(), byRange: [] }));
  function register(range: Range): Readers {
    const readers = { range, formulas: [] };
    const last = Math.min(range.right, book.sheets[range.sheet]!.lastColumn);
    for (let column = range.left; column <= last; column++)
      columnAt(range.sheet, column).byRange.push(readers);
    return readers;
  }
  const bind = binderOf(book);
  for (const formula of formulasOf(book)) {
    for (const range of bind(formula).reads) {
      const { sheet, top, left, bottom, right } = range;
      const formulas = isSingle(range)
        ? getOrMake(columnAt(sheet, left).byRow, top, () => [])
        : getOrMake(ranges, [sheet, top, left, bottom, right].join(), () => register(range))
            .formulas;
      formulas.push(formula);
    }
  }
  return { columns, dynamic: formulasOf(book).filter((formula) => bind(formula).isDynamic) };
});

/** Some formulas, and all that may read them or the cells, directly or not, in the order written. */
export function dependantsOf(
  book: Book,
  cells: readonly CellPosition[],
  given: readonly Formula[],
): Formula[] {
  const { columns, dynamic } = readersOf(book);
  const found = new Set([...given, ...dynamic]);
  const unreached = new Map<ColumnReaders, Readers[]>();
  function follow({ sheet, row, column }: CellPosition): void {
    const readers = columns.get(columnKey(sheet, column));
    if (!readers) return;
    for (const formula of readers.byRow.get(row) ?? []) found.add(formula);
    const left = (unreached.get(readers) ?? readers.byRange).filter(({ range, formulas }) => {
      if (row < range.top || row > range.bottom) return true;
      for (const formula of formulas) found.add(formula);
      return false;
    });
    unreached.set(readers, left);
  }
  cells.forEach(follow);
  // A set's iterator goes on to what is added meanwhile.
  for (const formula of found) follow(formula);
  return [...found].sort((one, other) => one.sheet - other.sheet || one.cell - other.cell);
}
