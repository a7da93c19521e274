import { unmovedRows } from "../../lines.ts";
import { LAST_ROW } from "../book/index.ts";

export type RowRange = readonly [top: number, bottom: number];

/** Where each row of a sheet goes when its table's rows are added, removed or moved. */
export class RowMap {
  /** The new number of each of the table's rows, in their new order. */
  readonly rows: number[] = [];
  /** The table's first and last row, as saved. */
  private readonly first: number;
  private readonly last: number;
  /** How far the rows below the table move. */
  private readonly shift: number;
  /** From `first` to `last`: where each row stands, or else what closes its gap. */
  private readonly slots: number[] = [];
  /** The rows that leave their place, each with its new number unless it is removed. */
  private readonly departures = new Map<number, number | undefined>();
  private readonly arrivals: number[] = [];

  /** `order` has the index in `saved` of each row, or a negative id. `dataRow` is where a first row would go. */
  constructor(saved: readonly number[], dataRow: number, order: Int32Array) {
    [this.first, this.last] = [saved[0] ?? dataRow, saved.at(-1) ?? dataRow - 1];
    const stays = unmovedRows(order, saved.length);
    for (const [id, row] of saved.entries()) if (!stays[id]) this.departures.set(row, undefined);
    let next = this.first;
    const placeArrivals = () => {
      for (
        let id = order[this.rows.length];
        id !== undefined && !stays[id];
        id = order[this.rows.length]
      ) {
        if (id >= 0) this.departures.set(saved[id]!, next);
        this.arrivals.push(next);
        this.rows.push(next++);
      }
    };
    placeArrivals();
    for (let row = this.first; row <= this.last; row++) {
      this.slots.push(next);
      if (this.departures.has(row)) continue;
      if (saved[order[this.rows.length] ?? -1] === row) this.rows.push(next);
      next++;
      placeArrivals();
    }
    this.shift = next - this.last - 1;
  }

  /** Undefined for a row that is removed. */
  rowFor(row: number): number | undefined {
    return this.departures.has(row) ? this.departures.get(row) : this.slotOf(row);
  }

  /** As `rowFor`, but a row that leaves gives way to the next. */
  slotOf(row: number): number {
    if (row < this.first) return row;
    return this.slots[row - this.first] ?? Math.min(row + this.shift, LAST_ROW);
  }

  /**
   * As in Excel, a range grows and shrinks with the rows inside it. One over the whole table also
   * takes in those added at its ends, if it `mayGrow`. Undefined if none of it is left.
   */
  rangeFor([top, bottom]: RowRange, mayGrow = true): RowRange | undefined {
    if (top === bottom) {
      const row = this.rowFor(top);
      return row === undefined ? undefined : [row, row];
    }
    let [from, to] = [this.slotOf(top), this.slotOf(bottom) - Number(this.departures.has(bottom))];
    if (mayGrow && this.spans([top, bottom]))
      [from, to] = [Math.min(from, this.first), Math.max(to, this.last + this.shift)];
    return from > to ? undefined : [from, bottom === LAST_ROW ? bottom : to];
  }

  /** Whether a range may come to hold other rows, or the same in another order. */
  alters([top, bottom]: RowRange): boolean {
    if (this.spans([top, bottom])) return true;
    if (top === bottom) return false;
    const [from, to] = [this.slotOf(top), this.slotOf(bottom)];
    return (
      this.arrivals.some((row) => row >= from && row <= to) ||
      [...this.departures.keys()].some((row) => row >= top && row <= bottom)
    );
  }

  /** Whether a row moves into or out of a range over a part of the table. */
  isCrossed([top, bottom]: RowRange): boolean {
    if (top === bottom || this.spans([top, bottom])) return false;
    const [from = 0, to = 0] = this.rangeFor([top, bottom]) ?? [];
    return [...this.departures].some(
      ([old, now]) =>
        now !== undefined && (old >= top && old <= bottom) !== (now >= from && now <= to),
    );
  }

  private spans([top, bottom]: RowRange): boolean {
    return top <= this.first && bottom >= this.last;
  }
}
