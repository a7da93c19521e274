import type { Problem } from "./problem.ts";
import type { ColumnType, Plain } from "./value.ts";
import type { Vector } from "./vector.ts";

/**
 * A cell's text as its file spells it, less quotes and escapes: `1,50`, `15%`, `1.0`.
 * Undefined is a missing cell, null is a JSON null, and `""` is an empty one.
 */
export type Entry = string | null | undefined;

/** What a cell and its column show of how to read a number that is typed there. */
export interface Notation {
  readonly mark: "." | ",";
  /** The thousands mark that a large number is expected to have, or empty. */
  readonly group: string;
  readonly isWhole: boolean;
  /** Numbers are written like `1.5f`. */
  readonly hasSuffix: boolean;
  /** In a cell that is written as a percentage, its value, or a neighbour's if it has none. */
  readonly percentage?: number | undefined;
}

/** How one column of one file writes its values. */
export interface Spelling {
  /** An entry that does not fit the type comes back as its text. */
  parse(entry: Entry, type: ColumnType): Plain;
  /**
   * The entry for a value, in the style of the column and of the entry that it replaces.
   * A string is what the designer typed, which should come through `typedEntry` in case it has
   * two meanings. Null clears the cell.
   */
  spell(value: Plain, type: ColumnType, previous: Entry): Entry;
  /** Undefined unless the type is a number. */
  notation(type: ColumnType, previous: Entry): Notation | undefined;
}

export interface SourceColumn {
  /** Unique within the table, and never empty. */
  readonly name: string;
  /** As the file's own type row declares it, or else inferred. */
  readonly type: ColumnType;
  /** Whether the file itself declares the type. */
  readonly isTyped?: boolean;
  /** The least and greatest values that the file itself allows, as a CastleDB enum does. */
  readonly bounds?: { readonly min: number; readonly max: number } | undefined;
  /** From the file's own label or comment rows. */
  readonly note?: string | undefined;
  /** Why its cells cannot be edited, if they cannot. */
  readonly locked?: string | undefined;
  /** Each row may hold another kind of value, as in a list of settings. */
  readonly isMixed?: boolean;
  /** Its format writes numbers, text and truths each in its own way, and declares no type. */
  readonly mayMix?: boolean;
  readonly spelling: Spelling;
  /** Gives the same vector each time for one type. */
  values(type: ColumnType): Vector;
}

/** What a file has to say about one of its cells, in whole sentences. */
export interface CellNote {
  readonly text: string;
  /** The cell cannot be edited, and `text` says why. It may still follow the edits of other cells. */
  readonly isLocked?: boolean | undefined;
  /** The lock only keeps a formula from being lost by accident, and yields to an edit that `overwrites`. */
  readonly canOverwrite?: boolean | undefined;
  /** The value is not written in this place: it is a default, inherited, or a formula's result. */
  readonly isImplied?: boolean | undefined;
  /** The cell is blank because its value is not known, so formulas meet an error there and not 0. */
  readonly isUnknown?: boolean | undefined;
  /** What else an edit of the cell does, which is told when the edit is made. */
  readonly onEdit?: string | undefined;
  /** The path of the file that the cell names. Formulas follow it to that file's row. */
  readonly refersTo?: string | undefined;
}

export type StructureChange = `${"add" | "remove" | "move"}${"Rows" | "Columns"}` | "renameColumns";

/** The table whose records hold another's rows, as the items of an array. */
export interface ParentTable {
  readonly source: SourceTable;
  /** The parent's row for an item, given the item's id and its entries by column. -1 if it has none. */
  rowOf(item: number, entryAt: (column: number) => Entry): number;
}

/** A table as it stands in its file. */
export interface SourceTable {
  /** Which of the file's tables this is. Empty for its main or only one. */
  readonly part: string;
  readonly rowCount: number;
  readonly columns: readonly SourceColumn[];
  /** For columns that the designer adds. */
  readonly spelling: Spelling;
  /** The key, where the format itself has one, such as an object keyed by id. */
  readonly key?: readonly string[] | undefined;
  readonly parent?: ParentTable | undefined;
  /** Why each kind of change of its rows or columns cannot be made, if it cannot. */
  readonly locks?: { readonly [change in StructureChange]?: string | undefined } | undefined;
  /** What was unclear, such as a column that could hold lists or decimals. */
  readonly warnings: readonly (Omit<Problem, "place"> & { readonly column?: string })[];
  entry(row: number, column: number): Entry;
  /** Asked of every cell on screen. */
  readonly cellNote?: ((row: number, column: number) => CellNote | undefined) | undefined;
  /** The columns, of this table or of others in its file, that the file computes a column's cells from. */
  readonly inputsOf?: ((column: number) => readonly SourceColumn[]) | undefined;
  /** The note on a cell whose value has been taken out, if that is more than a blank. */
  readonly clearedNote?: CellNote | undefined;
  /** The whole row as written, including what no column shows. */
  readonly rowText: (row: number) => string;
}
