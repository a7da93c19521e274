import { type Value, valueAt, type Vector } from "../../table/index.ts";

/** Rows sorted into parts, which are numbered in order of first appearance. */
export class Partition {
  readonly count: number;
  readonly partOf: Int32Array;
  private layout: { readonly starts: Int32Array; readonly rows: Int32Array } | undefined;

  constructor(count: number, partOf: Int32Array) {
    this.count = count;
    this.partOf = partOf;
  }

  /** In ascending order. */
  rowsOf(part: number): Int32Array {
    const { starts, rows } = this.laidOut();
    return rows.subarray(starts[part], starts[part + 1]);
  }

  firstOf(part: number): number {
    const { starts, rows } = this.laidOut();
    return rows[starts[part]!]!;
  }

  lastOf(part: number): number {
    const { starts, rows } = this.laidOut();
    return rows[starts[part + 1]! - 1]!;
  }

  private laidOut() {
    if (this.layout) return this.layout;
    const { count, partOf } = this;
    const starts = new Int32Array(count + 1);
    for (let row = 0; row < partOf.length; row++) starts[partOf[row]! + 1]!++;
    for (let part = 0; part < count; part++) starts[part + 1]! += starts[part]!;
    const next = starts.slice();
    const rows = new Int32Array(partOf.length);
    for (let row = 0; row < partOf.length; row++) rows[next[partOf[row]!]!++] = row;
    return (this.layout = { starts, rows });
  }
}

/** Numbers values from 0 as they come. Small whole numbers, the usual ids, skip the hashing. */
export class Numbering {
  count = 0;
  private small = new Int32Array(0);
  private readonly smallBound: number;
  private readonly rest = new Map<Value, number>();

  constructor(expected: number) {
    this.smallBound = 2 * expected + 8;
  }

  /** -1 for a value that was never added. */
  find(value: Value): number {
    if (!this.isSmall(value)) return this.rest.get(value) ?? -1;
    return value < this.small.length ? this.small[value]! - 1 : -1;
  }

  add(value: Value): number {
    const known = this.find(value);
    if (known >= 0) return known;
    if (this.isSmall(value)) this.smallUpTo(value)[value] = this.count + 1;
    else this.rest.set(value, this.count);
    return this.count++;
  }

  private isSmall(value: Value): value is number {
    return typeof value === "number" && value >>> 0 === value && value < this.smallBound;
  }

  /** Grown on demand, since a long column often holds only a few values. */
  private smallUpTo(value: number): Int32Array {
    if (value < this.small.length) return this.small;
    const grown = new Int32Array(Math.min(this.smallBound, 2 * value + 64));
    grown.set(this.small);
    return (this.small = grown);
  }
}

/** Rows share a part when they share one on both sides. `pairs` numbers `outer * count + inner`. */
export function intersect(outer: Partition, inner: Partition, pairs: Numbering): Partition {
  const partOf = new Int32Array(outer.partOf.length);
  for (let row = 0; row < partOf.length; row++) {
    partOf[row] = pairs.add(outer.partOf[row]! * inner.count + inner.partOf[row]!);
  }
  return new Partition(pairs.count, partOf);
}

export function partitionByValue(vector: Vector): Partition {
  const { numbers } = vector;
  const values = new Numbering(numbers.length);
  const partOf = new Int32Array(numbers.length);
  for (let row = 0; row < numbers.length; row++) partOf[row] = values.add(valueAt(vector, row));
  return new Partition(values.count, partOf);
}

/** With nothing to tell them apart, all `rowCount` rows are one part. */
export function intersectAll(partitions: readonly Partition[], rowCount: number): Partition {
  if (partitions.length === 0) return new Partition(1, new Int32Array(rowCount));
  return partitions.reduce((outer, inner) => intersect(outer, inner, new Numbering(rowCount)));
}
