import { range } from "d3-array";
import { type Entry, type Notation, type SourceColumn, z } from "../../table/index.ts";

/** A table as it was when edits were made in it: the merge base of a three-way merge. */
export interface MergeBase {
  readonly table: {
    readonly rowCount: number;
    readonly columns: readonly { readonly name: string }[];
    entry(row: number, column: number): Entry;
    /** Absent from a base that has been stored. */
    readonly rowText?: (row: number) => string;
  };
  readonly key: readonly string[];
  /** Each column's decimal mark. */
  readonly marks?: readonly Notation["mark"][] | undefined;
  /** The rows whose entries are known, in order, where that is not all of them. */
  readonly knownRows?: readonly number[] | undefined;
  /** The files that the folder had. A renamed file is none of these. */
  readonly paths?: readonly string[];
}

export function markOf({ spelling }: SourceColumn): Notation["mark"] {
  return spelling.notation("number", undefined)?.mark ?? ".";
}

/** A draft is written after every edit, so of a bigger table it keeps only the edits' surroundings. */
const MAX_CELLS_STORED = 50_000;
/** On each side of a row: enough neighbours to tell it from rows like it. */
export const CONTEXT_ROWS = 25;

export const storedBaseSchema = z.object({
  columns: z.array(z.string()),
  key: z.array(z.string()),
  marks: z.optional(z.array(z.enum([".", ","]))),
  paths: z.array(z.string()),
  rowCount: z.int().check(z.gte(0)),
  /** Each row's index and entries. False is a missing cell, as JSON has no undefined. */
  rows: z.array(z.tuple([z.int(), z.array(z.union([z.string(), z.null(), z.literal(false)]))])),
});

type StoredBase = z.infer<typeof storedBaseSchema>;

export function knownRowsOf({ table, knownRows }: MergeBase): readonly number[] {
  return knownRows ?? range(table.rowCount);
}

export function storeBase(base: MergeBase, neededRows: readonly number[] | "all"): StoredBase {
  const { rowCount, columns } = base.table;
  let rows = knownRowsOf(base);
  if (neededRows !== "all" && rows.length * columns.length > MAX_CELLS_STORED) {
    const isNear = new Uint8Array(rowCount);
    for (const row of neededRows)
      isNear.fill(1, Math.max(0, row - CONTEXT_ROWS), row + CONTEXT_ROWS + 1);
    rows = rows.filter((row) => isNear[row]);
  }
  const entryAt = (row: number, column: number) => {
    const entry = base.table.entry(row, column);
    return entry === undefined ? false : entry;
  };
  return {
    columns: columns.map(({ name }) => name),
    key: [...base.key],
    marks: base.marks && [...base.marks],
    paths: [...(base.paths ?? [])],
    rowCount,
    rows: rows.map((row) => [row, columns.map((_, column) => entryAt(row, column))]),
  };
}

export function readBase({ columns, rowCount, rows, ...others }: StoredBase): MergeBase {
  const entries = new Map(rows);
  const entry = (row: number, column: number) => {
    const stored = entries.get(row)?.[column];
    return stored === false ? undefined : stored;
  };
  const table = { rowCount, columns: columns.map((name) => ({ name })), entry };
  return { ...others, table, knownRows: rows.length < rowCount ? [...entries.keys()] : undefined };
}
