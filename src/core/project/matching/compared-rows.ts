import { range } from "d3-array";
import {
  type Entry,
  everyRow,
  getOrMake,
  namedIn,
  once,
  type Plain,
  type SourceColumn,
  type SourceTable,
} from "../../table/index.ts";
import { knownRowsOf, type MergeBase } from "./merge-base.ts";

/** A number for each row of the base and of the new table. Equal numbers stand for equal content. */
export interface Codes {
  readonly old: ArrayLike<number>;
  readonly fresh: ArrayLike<number>;
}

/** A column that both tables have. A blank's code is 0. */
export interface ComparedColumn extends Codes {
  readonly name: string;
  /** A counter numbers the rows, as `wave` does, and may be numbered afresh when they move. */
  readonly kind: "counter" | "text" | "number";
  readonly isKey: boolean;
}

/** A spreadsheet that saves a file pads its short rows and writes 1.50 as 1.5. Neither is a change. */
export function comparable({ spelling, type }: SourceColumn, entry: Entry): Plain {
  return entry ? spelling.parse(entry, type === "boolean" ? type : "number") : null;
}

/** `whole` is the base that this one is an excerpt of, in which counters are told by their steps. */
export function compareColumns(
  base: MergeBase,
  source: SourceTable,
  whole = base,
): ComparedColumn[] {
  const [rows, counted] = [knownRowsOf(base), knownRowsOf(whole)];
  const find = namedIn(source.columns.map((column, index) => ({ ...column, index })));
  return base.table.columns.flatMap(({ name }, index): ComparedColumn | [] => {
    const column = find(name);
    if (!column) return [];
    // A table whose rows are all found by key has its other columns left unread.
    const codes = once((): Codes => {
      const byValue = new Map<Plain, number>([[null, 0]]);
      const byEntry = new Map<Entry, number>();
      const intern = (entry: Entry) =>
        getOrMake(byValue, comparable(column, entry), () => byValue.size);
      const old = new Int32Array(base.table.rowCount).fill(-1);
      for (const row of rows) old[row] = getOrMake(byEntry, base.table.entry(row, index), intern);
      const fresh = new Int32Array(source.rowCount).map((_, row) =>
        getOrMake(byEntry, source.entry(row, column.index), intern),
      );
      return { old, fresh };
    });
    const valueKind = column.type === "text" ? "text" : "number";
    return {
      name,
      kind: isCounter(whole, index, counted) ? "counter" : valueKind,
      isKey: base.key.includes(name),
      get old() {
        return codes().old;
      },
      get fresh() {
        return codes().fresh;
      },
    };
  });
}

/**
 * Whether a column goes 1, 2, 3 or wave1, wave2, wave3. The first column or the key may also repeat
 * or skip numbers, as in 1, 1, 2 and 10, 20, 30.
 */
export function isCounter(
  { table, key }: Pick<MergeBase, "table" | "key">,
  column: number,
  rows: readonly number[] | Int32Array,
): boolean {
  const mayVary = column === 0 || key.includes(table.columns[column]!.name);
  let last: { row: number; prefix: string; number: number } | undefined;
  for (const row of rows) {
    const [, prefix, digits] = /^(\D*)(\d+)$/.exec(table.entry(row, column) ?? "") ?? [];
    if (prefix === undefined) return false;
    const number = Number(digits);
    if (last) {
      const step = number - last.number;
      if (prefix !== last.prefix || (mayVary ? step < 0 : step !== row - last.row)) return false;
    }
    last = { row, prefix, number };
  }
  return mayVary || rows.length > 2;
}

export function combineCodes(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + Math.imul(code + 1, 0x9e3779b1);
  return mixed ^ (mixed >>> 13);
}

/** Codes that are equal where all of these are. */
export function combine(parts: readonly Codes[], base: MergeBase, source: SourceTable): Codes {
  const oldCount = base.table.rowCount;
  const count = oldCount + source.rowCount;
  const columns = parts.map(({ old, fresh }) => {
    const both = new Int32Array(count);
    both.set(old);
    both.set(fresh, oldCount);
    return both;
  });
  // A row's code is the first row that is like it, which an open-addressed hash table finds.
  const firstRows = new Int32Array(2 ** Math.ceil(Math.log2(2 * count + 1))).fill(-1);
  const mask = firstRows.length - 1;
  const codes = everyRow(count).map((row) => {
    let slot = columns.reduce((hash, column) => combineCodes(hash, column[row]!), 1) & mask;
    for (; firstRows[slot]! >= 0; slot = (slot + 1) & mask) {
      const first = firstRows[slot]!;
      if (columns.every((column) => column[first] === column[row])) return first;
    }
    return (firstRows[slot] = row);
  });
  return { old: codes.subarray(0, oldCount), fresh: codes.subarray(oldCount) };
}

/** For each code among these rows, the one row that has it, or -1 if several do. */
export function soleRows(codes: ArrayLike<number>, rows: Iterable<number>): Map<number, number> {
  const sole = new Map<number, number>();
  for (const row of rows) sole.set(codes[row]!, sole.has(codes[row]!) ? -1 : row);
  return sole;
}

/** Which row of the new table each row of the base has become. */
export class RowMatch {
  /** By row of the base, and by row of the new table. -1 where there is none. */
  readonly freshRows: Int32Array;
  readonly oldRows: Int32Array;
  /** Rows of the base whose match is only the likeliest, so that the designer must confirm it. */
  readonly unsure = new Set<number>();
  private readonly knownRows: readonly number[];

  constructor(base: MergeBase, source: SourceTable) {
    this.freshRows = new Int32Array(base.table.rowCount).fill(-1);
    this.oldRows = new Int32Array(source.rowCount).fill(-1);
    this.knownRows = knownRowsOf(base);
  }

  /** -1 unless the row has been matched with certainty. */
  sureRow(old: number): number {
    return this.unsure.has(old) ? -1 : (this.freshRows[old] ?? -1);
  }

  /** Pairs two rows if both exist and are free. */
  pair(old: number, fresh: number): boolean {
    if (this.freshRows[old] !== -1 || this.oldRows[fresh] !== -1) return false;
    this.freshRows[old] = fresh;
    this.oldRows[fresh] = old;
    return true;
  }

  /** Where a row would be if it had kept to its neighbour above (-1) or below (1), or to that end. */
  beside(old: number, side: number): number {
    const found = this.freshRows[old + side];
    if (found === undefined) return side < 0 ? 0 : this.oldRows.length - 1;
    return found < 0 ? -1 : found - side;
  }

  unpaired(): { old: number[]; fresh: number[] } {
    return {
      old: this.knownRows.filter((row) => this.freshRows[row]! < 0),
      fresh: range(this.oldRows.length).filter((row) => this.oldRows[row]! < 0),
    };
  }

  /** Pairs the free rows whose code is no other free row's, on either side. */
  pairUnique(codes: Codes, check = codes): void {
    const free = this.unpaired();
    if (free.old.length === 0) return;
    const freshRows = soleRows(codes.fresh, free.fresh);
    for (const [code, old] of soleRows(codes.old, free.old)) {
      const fresh = freshRows.get(code) ?? -1;
      if (check.old[old] === check.fresh[fresh]) this.pair(old, fresh);
    }
  }

  /** Whether any pair differs in these codes. */
  differs({ old, fresh }: Codes): boolean {
    return this.freshRows.some((found, row) => found >= 0 && old[row] !== fresh[found]);
  }
}
