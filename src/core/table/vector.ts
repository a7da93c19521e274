import type { Value } from "./value.ts";

export type NonNumber = Exclude<Value, number>;

/**
 * A column's values. `numbers[row]` is NaN exactly where the value is not a number, and
 * `others[row]` then holds it. Arithmetic can therefore run over `numbers` alone and revisit only
 * the rows that came out NaN. A vector never changes once it is shared.
 */
export interface Vector {
  readonly numbers: Float64Array;
  /** Absent when every value is a number. A hole is a blank. */
  readonly others?: readonly (NonNumber | undefined)[] | undefined;
}

export function valueAt(vector: Vector, row: number): Value {
  const number = vector.numbers[row];
  if (number === undefined) return null;
  return Number.isNaN(number) ? (vector.others?.[row] ?? null) : number;
}

/** A vector under construction. */
export class VectorBuilder implements Vector {
  readonly numbers: Float64Array;
  others: (NonNumber | undefined)[] | undefined;

  /** Starts as zeros of the given length, as a copy of a vector, or in the given buffer. */
  constructor(start: number | Vector | Float64Array) {
    const isCopy = typeof start !== "number" && !(start instanceof Float64Array);
    if (isCopy) this.numbers = start.numbers.slice();
    else this.numbers = typeof start === "number" ? new Float64Array(start) : start;
    this.others = isCopy ? start.others?.slice() : undefined;
  }

  set(row: number, value: Value): void {
    if (typeof value === "number") {
      this.numbers[row] = value;
      return;
    }
    this.numbers[row] = NaN;
    this.others ??= new Array<NonNumber | undefined>(this.numbers.length);
    this.others[row] = value;
  }
}

export function vectorOf(values: readonly Value[]): Vector {
  const vector = new VectorBuilder(values.length);
  for (let row = 0; row < values.length; row++) vector.set(row, values[row] ?? null);
  return vector;
}

export function valuesOf(vector: Vector): Value[] {
  return Array.from(vector.numbers, (_, row) => valueAt(vector, row));
}

/** The values at `rows`, in that order. A negative row gives a blank. */
export function gather(vector: Vector, rows: Int32Array): Vector {
  const { numbers, others } = vector;
  const picked = new VectorBuilder(rows.length);
  const pickedNumbers = picked.numbers;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    const number = row < 0 ? NaN : numbers[row]!;
    if (Number.isNaN(number)) picked.set(index, row < 0 ? null : (others?.[row] ?? null));
    else pickedNumbers[index] = number;
  }
  return picked;
}

/** `count` row numbers in order, from `first`. */
export function everyRow(count: number, first = 0): Int32Array {
  const rows = new Int32Array(count);
  for (let row = 0; row < count; row++) rows[row] = first + row;
  return rows;
}

/** About the room that a vector takes. Its texts are shared with others, and not counted. */
export function bytesOfVector({ numbers, others }: Vector): number {
  return numbers.length * (others ? 12 : 8);
}

export function sameValues(first: Vector, second: Vector): boolean {
  const [ours, theirs] = [first.numbers, second.numbers];
  if (ours.length !== theirs.length) return false;
  for (let row = 0; row < ours.length; row++) {
    if (!Object.is(ours[row], theirs[row])) return false;
    if (Number.isNaN(ours[row]) && valueAt(first, row) !== valueAt(second, row)) return false;
  }
  return true;
}

export function blankVector(length: number): Vector {
  return { numbers: new Float64Array(length).fill(NaN), others: new Array(length) };
}
