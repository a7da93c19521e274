import { type ErrorValue, valueAt, type Vector } from "../../table/index.ts";
import type { Tally } from "../functions/index.ts";
import { isError } from "../values/index.ts";

/** The end is not included. */
export type TallyRange = readonly [from: number, to: number];

/**
 * Tallies any stretch of a list in logarithmic time. It is a segment tree: node `n` covers nodes
 * `2n` and `2n + 1`. Subtracting running totals instead would lose small sums beside large ones.
 */
export class TallyTree {
  private readonly size: number;
  private readonly counts: Int32Array;
  private readonly sums: Float64Array;
  private readonly least: Float64Array;
  private readonly greatest: Float64Array;
  private readonly errors = new Map<number, ErrorValue>();

  /** The list is of the values in these rows. */
  constructor(values: Vector, rows: readonly number[]) {
    const size = (this.size = rows.length);
    const counts = (this.counts = new Int32Array(2 * size));
    const sums = (this.sums = new Float64Array(2 * size));
    const least = (this.least = new Float64Array(2 * size).fill(Infinity));
    const greatest = (this.greatest = new Float64Array(2 * size).fill(-Infinity));
    for (let node = size; node < 2 * size; node++) {
      const value = valueAt(values, rows[node - size]!);
      if (isError(value)) this.errors.set(node, value);
      if (typeof value !== "number") continue;
      counts[node] = 1;
      sums[node] = least[node] = greatest[node] = value;
    }
    for (let node = size - 1; node > 0; node--) {
      const [left, right] = [2 * node, 2 * node + 1];
      counts[node] = counts[left]! + counts[right]!;
      sums[node] = sums[left]! + sums[right]!;
      least[node] = Math.min(least[left]!, least[right]!);
      greatest[node] = Math.max(greatest[left]!, greatest[right]!);
      const error = this.errors.get(left) ?? this.errors.get(right);
      if (error) this.errors.set(node, error);
    }
  }

  tally(stretches: readonly TallyRange[]): Tally | ErrorValue {
    const nodes: number[] = [];
    const tally = { rows: 0, count: 0, sum: 0, min: Infinity, max: -Infinity };
    for (const [from, to] of stretches) {
      tally.rows += Math.max(0, to - from);
      for (let low = from + this.size, high = to + this.size; low < high; low >>= 1, high >>= 1) {
        if (low & 1) nodes.push(low++);
        if (high & 1) nodes.push(--high);
      }
    }
    for (const node of nodes) {
      const error = this.errors.size > 0 && this.errors.get(node);
      if (error) return error;
      tally.count += this.counts[node]!;
      tally.sum += this.sums[node]!;
      tally.min = Math.min(tally.min, this.least[node]!);
      tally.max = Math.max(tally.max, this.greatest[node]!);
    }
    return tally.count > 0 ? tally : { ...tally, min: 0, max: 0 };
  }
}
