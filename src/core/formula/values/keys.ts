import {
  type ErrorValue,
  finished,
  foldName,
  memoize,
  type Steps,
  type Value,
  valueAt,
  type Vector,
} from "../../table/index.ts";
import { denoise } from "../../text/index.ts";
import { isBlank, isError } from "./coerce.ts";
import { intersect, Numbering, Partition } from "./partition.ts";

/**
 * Two values are the same key when this gives the same for both. References, lookups, criteria and
 * groups all ignore letter case, outer spaces and floating-point noise, and take "3" for 3, since
 * one file may hold as text what another holds as a number. A blank gives "".
 */
export function keyOf(value: Value): string | number {
  if (typeof value === "number") return denoise(value);
  if (isError(value)) return `\0${value.code}`;
  const text = foldName(String(value ?? ""));
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}

const ROWS_A_STEP = 20_000;

/** One column's rows, by key. */
export class KeyIndex {
  readonly parts: Partition;
  /** The column's first error, which might have been any key. */
  readonly error: ErrorValue | undefined;
  private readonly keys: Numbering;
  /** The first row with each text. Folding a text costs far more than finding it here. */
  private readonly spellings: ReadonlyMap<string, number>;

  static *build(vector: Vector): Steps<KeyIndex> {
    const partOf = new Int32Array(vector.numbers.length);
    const [keys, spellings] = [new Numbering(partOf.length), new Map<string, number>()];
    let error: ErrorValue | undefined;
    function addRows(start: number, end: number): void {
      for (let row = start; row < end; row++) {
        const value = valueAt(vector, row);
        if (isError(value)) error ??= value;
        const twin = typeof value === "string" ? spellings.get(value) : undefined;
        if (twin === undefined && typeof value === "string") spellings.set(value, row);
        partOf[row] = twin === undefined ? keys.add(keyOf(value)) : partOf[twin]!;
      }
    }
    for (let start = 0; start < partOf.length; start += ROWS_A_STEP) {
      if (start > 0) yield start / partOf.length;
      addRows(start, Math.min(start + ROWS_A_STEP, partOf.length));
    }
    return new KeyIndex(new Partition(keys.count, partOf), keys, spellings, error);
  }

  private constructor(
    parts: Partition,
    keys: Numbering,
    spellings: ReadonlyMap<string, number>,
    error: ErrorValue | undefined,
  ) {
    this.parts = parts;
    this.keys = keys;
    this.spellings = spellings;
    this.error = error;
  }

  /** The part that holds this key, or -1. */
  find(value: Value): number {
    const row = typeof value === "string" ? this.spellings.get(value) : undefined;
    return row === undefined ? this.keys.find(keyOf(value)) : this.parts.partOf[row]!;
  }

  /** The row that a reference names, or -1. The exact spelling wins, so `a` and `A` can be ids. */
  rowOf(value: Value): number {
    if (isError(value) || isBlank(value)) return -1;
    const exact = typeof value === "string" ? this.spellings.get(value) : undefined;
    if (exact !== undefined) return exact;
    const part = this.find(value);
    return part < 0 ? -1 : this.parts.firstOf(part);
  }
}

const builtFor = memoize((_vector: Vector): { index?: KeyIndex } => ({}));

/** Built once for as long as the column stays the same. */
export function indexOf(vector: Vector): KeyIndex {
  return (builtFor(vector).index ??= finished(KeyIndex.build(vector)));
}

export function* indexInSteps(vector: Vector): Steps<KeyIndex> {
  const index = builtFor(vector).index ?? (yield* KeyIndex.build(vector));
  return (builtFor(vector).index ??= index);
}

interface Refinement {
  readonly parts: Partition;
  readonly pairs: Numbering;
}

/** Splits each part of one partition by another. */
const refine = memoize((outer: Partition) =>
  memoize((inner: Partition): Refinement => {
    const pairs = new Numbering(outer.partOf.length);
    return { parts: intersect(outer, inner, pairs), pairs };
  }),
);

const NO_ROWS = new Int32Array(0);

/** The rows that hold each of these keys in its column. Takes at least one. */
export function rowsWithKeys(wanted: readonly (readonly [KeyIndex, Value])[]): Int32Array {
  let parts: Partition | undefined;
  let part = -1;
  for (const [index, value] of wanted) {
    const inner = index.find(value);
    if (inner < 0) return NO_ROWS;
    const refinement: Refinement | undefined = parts && refine(parts)(index.parts);
    part = refinement ? refinement.pairs.find(part * index.parts.count + inner) : inner;
    parts = refinement?.parts ?? index.parts;
    if (part < 0) return NO_ROWS;
  }
  return parts!.rowsOf(part);
}
