import {
  getOrMake,
  type Value,
  valueAt,
  type Vector,
  VectorBuilder,
} from "../../../table/index.ts";
import {
  type Book,
  type CellPosition,
  columnKey,
  type Formula,
  LAST_COLUMN,
} from "../book/index.ts";
import {
  isSingle,
  type Matrix,
  type Range,
  single,
  sizeOf,
  TOO_MANY_CELLS,
  Uncomputable,
} from "./operand.ts";

const [SAME, STALE, CHANGED] = [0, 1, 2];
/** Cells that one recalculation may go through, over all its formulas. */
const MAX_READS = 100_000_000;
/** Cells of one range, and of all the ranges that are kept for other formulas to read. */
const MAX_HELD = 5_000_000;
/** A range that runs on to here, as older workbooks write a whole column, ends with the data. */
const OPEN_END = 65_535;

/** Indexed by row number. */
interface Column {
  readonly values: VectorBuilder;
  readonly states: Uint8Array;
}

/** Unwinds a formula that has read cells whose own formulas must be computed first. */
class Waiting extends Error {
  formulas: Formula[] = [];
}

/** The values of a workbook's cells, over those that it had before. */
export class CellValues {
  /** Each cell that has been set, with its value. */
  readonly changes: (CellPosition & { readonly value: Value })[] = [];
  private readonly book: Book;
  private readonly before: CellValues | undefined;
  private readonly columns = new Map<number, Column>();
  private readonly matrices = new Map<string, Matrix>();
  /** Made once, since taking a stack trace costs more than most formulas. */
  private readonly waiting = new Waiting();
  private reads = 0;
  private held = 0;

  constructor(book: Book, before?: CellValues) {
    this.book = book;
    this.before = before;
  }

  valueAt({ sheet, row, column }: CellPosition): Value {
    const known = this.columns.get(columnKey(sheet, column));
    if (known) return valueAt(known.values, row);
    const worksheet = this.book.sheets[sheet]!;
    if (this.before) return this.before.valueAt({ sheet, row, column });
    return worksheet.values[worksheet.cellAt(row, column)] ?? null;
  }

  isSet({ sheet, row, column }: CellPosition): boolean {
    return this.columns.get(columnKey(sheet, column))?.states[row] === CHANGED;
  }

  set({ sheet, row, column }: CellPosition, value: Value): void {
    const { values, states } = this.column(sheet, column);
    values.set(row, value);
    states[row] = CHANGED;
    this.changes.push({ sheet, row, column, value });
  }

  /**
   * Computes formulas, each after those that it reads, however long the chain. `compute` gives
   * undefined for one that keeps its value, and is told if the formula lies on a circle.
   */
  update(
    formulas: readonly Formula[],
    compute: (formula: Formula, isCircular: boolean) => Value | undefined,
  ): void {
    const statesOf = ({ sheet, column }: Formula) => this.column(sheet, column).states;
    for (const formula of formulas) statesOf(formula)[formula.row] = STALE;
    const stack = formulas.toReversed();
    const begun = new Set<Formula>();
    for (let formula = stack.at(-1); formula; formula = stack.at(-1)) {
      try {
        const states = statesOf(formula);
        if (states[formula.row] === STALE) {
          // A formula that waits, and is waited for by one that it waits for, lies on a circle.
          const value = compute(
            formula,
            begun.has(formula) && this.waiting.formulas.includes(formula),
          );
          states[formula.row] = SAME;
          if (value !== undefined) this.set(formula, value);
        }
        this.waiting.formulas = [];
        stack.pop();
      } catch (error) {
        if (error !== this.waiting) throw error;
        begun.add(formula);
        const circle = this.waiting.formulas.find((each) => begun.has(each));
        for (const each of circle ? [circle] : this.waiting.formulas.toReversed()) stack.push(each);
      }
    }
  }

  /** Whether a cell of the range has been set. Waits for its stale cells. */
  hasChanged(range: Range): boolean {
    const { sheet, top, bottom, left } = range;
    const worksheet = this.book.sheets[sheet]!;
    const stale: Formula[] = [];
    let isChanged = false;
    for (let column = left; column <= Math.min(range.right, worksheet.lastColumn); column++) {
      const states = this.columns.get(columnKey(sheet, column))?.states.subarray(top, bottom + 1);
      if (!states) continue;
      isChanged ||= states.includes(CHANGED);
      for (let at = states.indexOf(STALE); at >= 0; at = states.indexOf(STALE, at + 1))
        stale.push(worksheet.formulaAt(top + at, column)!);
    }
    if (stale.length === 0) return isChanged;
    this.waiting.formulas = stale;
    throw this.waiting;
  }

  /** Gives the same matrix for the same range, so that lookups share its index. */
  read(range: Range): Matrix {
    const { sheet, top, left, bottom, right } = range;
    const key = isSingle(range) ? undefined : [sheet, top, left, bottom, right].join();
    const known = key && this.matrices.get(key);
    if (known) return known;
    this.hasChanged(range);
    if (!key) return single(this.valueAt({ sheet, row: top, column: left }));
    const matrix = this.gather(range);
    if ((this.held += matrix.values.numbers.length) > MAX_HELD) {
      this.matrices.clear();
      this.held = 0;
    }
    this.matrices.set(key, matrix);
    return matrix;
  }

  spend(count: number): void {
    if ((this.reads += count) > MAX_READS) throw new Uncomputable(TOO_MANY_CELLS);
  }

  /** Starts the count of cells read anew. */
  resetBudget(): void {
    this.reads = 0;
  }

  private gather(range: Range): Matrix {
    const { sheets } = this.book;
    const { sheet, top, left } = range;
    const furthest = (edge: "lastRow" | "lastColumn", least: number) =>
      sheets.reduce((most, each) => Math.max(most, each[edge]), least);
    const bottom =
      range.bottom >= OPEN_END ? Math.min(range.bottom, furthest("lastRow", top)) : range.bottom;
    const right = range.right === LAST_COLUMN ? furthest("lastColumn", left) : range.right;
    const { height, width } = sizeOf({ ...range, bottom, right });
    this.spend(height * width);
    if (Math.max(height, sheets[sheet]!.lastRow) * width > MAX_HELD)
      throw new Uncomputable(TOO_MANY_CELLS);

    const { numbers, others } = this.column(sheet, left).values;
    if (width === 1 && bottom < numbers.length)
      return {
        values: {
          numbers: numbers.subarray(top, bottom + 1),
          others: others?.slice(top, bottom + 1),
        },
        width,
      };
    const values = new VectorBuilder(height * width);
    for (let across = 0; across < width; across++) {
      const column = this.column(sheet, left + across).values;
      for (let down = 0; down < height; down++)
        values.set(down * width + across, valueAt(column, top + down));
    }
    return { values, width };
  }

  private column(sheet: number, column: number): Column {
    return getOrMake(this.columns, columnKey(sheet, column), () => {
      const values = new VectorBuilder(
        this.before?.column(sheet, column).values ?? this.written(sheet, column),
      );
      return { values, states: new Uint8Array(values.numbers.length) };
    });
  }

  private written(sheet: number, column: number): Vector {
    const worksheet = this.book.sheets[sheet]!;
    const values = new VectorBuilder(worksheet.lastRow + 1);
    values.numbers.fill(NaN);
    values.set(0, null);
    for (const { number } of worksheet.rows)
      values.set(number, worksheet.values[worksheet.cellAt(number, column)] ?? null);
    return values;
  }
}
