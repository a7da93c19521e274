import type { JsonPath } from "./problem.ts";
import type { Entry } from "./source.ts";

/** A row of the saved file has its index there. An added row has a negative id, never reused. */
export type RowId = number;

/** Numbered like rows: the saved index, or a negative id for an added column. */
export type ColumnId = number;

let lastId = 0;

/** An id for an added row or column. It only has to be unique, so all projects share one count. */
export function newId(): number {
  return --lastId;
}

/** Keeps `newId` from giving an id that another thread has given. */
export function reserveId(id: number): void {
  lastId = Math.min(lastId, id);
}

export interface RowState {
  readonly id: RowId;
  /** Its position in the table on this side of the edit. */
  readonly index: number;
  /** By column name. */
  readonly cells: readonly (readonly [string, Entry])[];
  /** The saved text of this row or of the one it copies, which keeps what no column shows. */
  readonly text?: string | undefined;
}

export interface ColumnState {
  readonly id: ColumnId;
  readonly name: string;
  readonly index: number;
  /** Entries to put back along with the column. */
  readonly cells?: readonly (readonly [RowId, Entry])[] | undefined;
}

export interface CellEdit {
  readonly kind: "cell";
  readonly table: string;
  readonly row: RowId;
  readonly column: string;
  readonly before: Entry;
  readonly after: Entry;
  /** The designer has asked to replace the formula that the file has in this cell. */
  readonly overwrites?: boolean | undefined;
}

/** Takes out the rows of `before` and puts in those of `after`. A row in both has moved. */
export interface RowsEdit {
  readonly kind: "rows";
  readonly table: string;
  readonly before: readonly RowState[];
  readonly after: readonly RowState[];
}

/** Adds, removes or renames a column. */
export interface ColumnEdit {
  readonly kind: "column";
  readonly table: string;
  readonly before: ColumnState | undefined;
  readonly after: ColumnState | undefined;
}

/** Creates a table file with the given text. Its inverse takes the file away again. */
export interface FileEdit {
  readonly kind: "file";
  readonly path: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** Changes `workbench.json`. Both sides are JSON text; undefined inserts or removes. */
export interface ConfigEdit {
  readonly kind: "config";
  readonly path: JsonPath;
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** Where an inserted property goes among its siblings. Last unless stated. */
  readonly index?: number | undefined;
  /** A removed value's comments stay in the file. With these, it takes them back on its return. */
  readonly comments?: MemberComments | undefined;
}

/** The comments on the lines above a member, and on the rest of its last line. */
export interface MemberComments {
  readonly above: string;
  readonly beside: string;
}

export type TableEdit = CellEdit | RowsEdit | ColumnEdit;
export type Edit = TableEdit | FileEdit | ConfigEdit;

/** The edits that undo these. */
export function invert(edits: readonly Edit[]): Edit[] {
  return edits.map(swapSides).reverse();
}

export function swapSides<Kind extends Edit>(edit: Kind): Kind {
  return { ...edit, before: edit.after, after: edit.before };
}
