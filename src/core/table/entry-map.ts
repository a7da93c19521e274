import type { RowId } from "./edit.ts";
import { getOrMake } from "./maps.ts";
import { memoize } from "./memoize.ts";
import type { Entry, Spelling } from "./source.ts";
import type { ColumnType, Plain } from "./value.ts";

const BLOCK_BITS = 8;
const BLOCK_ROWS = 1 << BLOCK_BITS;
/** Stands where a row has no entry, since undefined is one. */
const ABSENT = 0;

type Block = (Entry | typeof ABSENT)[];
type Entries = ReadonlyMap<RowId, Entry>;

/** The entries of some neighbouring rows, which are all saved or all added. */
export interface EntryRun {
  readonly rows: Int32Array;
  readonly entries: readonly Entry[];
}

/**
 * A column's edited entries, in blocks of rows. A copy shares each block until it changes it, so an
 * edit of a column with half a million entries copies and parses only a few hundred.
 */
export class EntryMap implements Entries {
  size = 0;
  private readonly blocks: Map<number, Block>;
  private readonly own = new Set<Block>();

  /** `original` must not change afterwards. */
  constructor(original: Entries = new Map()) {
    const isShared = original instanceof EntryMap;
    this.blocks = new Map(isShared ? original.blocks : []);
    if (isShared) this.size = original.size;
    else for (const [row, entry] of original) this.set(row, entry);
  }

  has(row: RowId): boolean {
    return this.slotOf(row) !== ABSENT;
  }

  get(row: RowId): Entry {
    const slot = this.slotOf(row);
    return slot === ABSENT ? undefined : slot;
  }

  set(row: RowId, entry: Entry): void {
    if (!this.has(row)) this.size++;
    this.ownBlockOf(row)[row & (BLOCK_ROWS - 1)] = entry;
  }

  delete(row: RowId): void {
    if (!this.has(row)) return;
    this.size--;
    this.ownBlockOf(row)[row & (BLOCK_ROWS - 1)] = ABSENT;
  }

  /** Each is the same object for as long as its block is shared. Ask once all is set. */
  runs(): EntryRun[] {
    return [...this.blocks].map(([number, block]) =>
      getOrMake(runOfBlock, block, () => runOf(number, block)),
    );
  }

  *entries(): MapIterator<[RowId, Entry]> {
    for (const { rows, entries } of this.runs())
      for (let at = 0; at < rows.length; at++) yield [rows[at]!, entries[at]];
  }

  *keys(): MapIterator<RowId> {
    for (const { rows } of this.runs()) yield* rows;
  }

  *values(): MapIterator<Entry> {
    for (const { entries } of this.runs()) yield* entries;
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  forEach(visit: (entry: Entry, row: RowId, map: Entries) => void): void {
    for (const [row, entry] of this) visit(entry, row, this);
  }

  private slotOf(row: RowId): Block[number] {
    const block = this.blocks.get(row >> BLOCK_BITS);
    return block ? block[row & (BLOCK_ROWS - 1)] : ABSENT;
  }

  private ownBlockOf(row: RowId): Block {
    const block = this.blocks.get(row >> BLOCK_BITS);
    if (block && this.own.has(block)) return block;
    const copy = block?.slice() ?? new Array<Block[number]>(BLOCK_ROWS).fill(ABSENT);
    this.blocks.set(row >> BLOCK_BITS, copy);
    this.own.add(copy);
    return copy;
  }
}

const runOfBlock = new WeakMap<Block, EntryRun>();

function runOf(number: number, block: Block): EntryRun {
  const [rows, entries]: [RowId[], Entry[]] = [[], []];
  block.forEach((slot, offset) => {
    if (slot === ABSENT) return;
    rows.push(number * BLOCK_ROWS + offset);
    entries.push(slot);
  });
  return { rows: Int32Array.from(rows), entries };
}

export function entryRuns(entries: Entries): EntryRun[] {
  if (entries.size === 0) return [];
  return (entries instanceof EntryMap ? entries : new EntryMap(entries)).runs();
}

const parsedRuns = memoize((_spelling: Spelling) =>
  memoize((_run: EntryRun) => new Map<ColumnType, readonly Plain[]>()),
);

/** A run's values, read as `type`. */
export function parsedRun(run: EntryRun, spelling: Spelling, type: ColumnType): readonly Plain[] {
  const parse = () => run.entries.map((entry) => spelling.parse(entry, type));
  return getOrMake(parsedRuns(spelling)(run), type, parse);
}
