import { type Document, setJsonPath } from "../../formats/index.ts";
import {
  type CellEdit,
  type ColumnEdit,
  type ColumnState,
  entryOf,
  findNamed,
  getOrMake,
  indexOfRow,
  type JsonPath,
  newId,
  pristine,
  type Revision,
  rowState,
  type RowState,
  savedEntry,
  type TableEdit,
} from "../../table/index.ts";
import { findByCells, matchRows } from "../matching/index.ts";

type IdMap = (id: number) => number;

/** Takes one table's edits from one reading of its file to the next. */
export interface TableMove {
  /** Undefined for an edit that must not be undone or redone any more. */
  carry(edit: TableEdit): TableEdit | undefined;
  /** Removes the columns that the file lost by being saved. */
  readonly dropped: readonly TableEdit[];
}

/** One table before and after. */
export interface OldAndFresh {
  readonly table: string;
  readonly old: Revision;
  readonly fresh: Revision;
  readonly key: readonly string[];
}

/** Rows are where `savedRowOf` says, but for a glob's, which come back in the order of their paths. */
export function moveBySave(
  readings: OldAndFresh,
  document: Document,
  savedRowOf: IdMap,
): TableMove {
  const { old, fresh, key } = readings;
  const paths = document.fieldPaths?.(old.source.part);
  const names = new Map(old.columns.map(({ id, name }) => [id, name]));
  const gone = old.source.columns
    .map(({ name }, id) => (names.get(id) === name ? undefined : paths?.get(name)))
    .filter((path) => path !== undefined);
  const rowOf: IdMap = (id) => {
    if (document.kind !== "entities") return savedRowOf(id);
    const index = indexOfRow(old, id);
    if (index < 0) return index;
    return findByCells(fresh.source, key, rowState(old, index).cells) ?? -1;
  };
  const columnOf: IdMap = (id) =>
    fresh.source.columns.findIndex(({ name }) => name === names.get(id));
  const move = idRewriter(readings, rowOf, columnOf, (row) => withoutFields(row, gone));
  const writesBlanks = document.kind === "text" && document.parsed.tolerance.blanksAlike;
  const carry = writesBlanks ? (edit: TableEdit) => move(withBlanksInAddedRows(edit)) : move;
  return { carry, dropped: droppedColumns(readings).map(move) };
}

/** An added row's missing cells are saved as empty ones, and undo must not then cut the row short. */
function withBlanksInAddedRows(edit: TableEdit): TableEdit {
  if (edit.kind === "column") return edit;
  if (edit.kind === "cell")
    return edit.row < 0 ? { ...edit, before: edit.before ?? "", after: edit.after ?? "" } : edit;
  // A copied or restored row has its own text, which may be short on purpose.
  const filled = (row: RowState): RowState =>
    row.id < 0 && row.text === undefined
      ? { ...row, cells: row.cells.map(([name, entry]) => [name, entry ?? ""]) }
      : row;
  return { ...edit, before: edit.before.map(filled), after: edit.after.map(filled) };
}

/** After a change from outside, rows are found as a merge finds them, and columns by name. */
export function moveByName(readings: OldAndFresh): TableMove {
  const { old, fresh, key } = readings;
  const { columns } = fresh.source;
  const match = matchRows({ table: old.source, key }, fresh.source);
  const rowOf = (id: number) => match.sureRow(id);
  const move = idRewriter(readings, rowOf, (id) => {
    const name = old.source.columns[id]?.name;
    const column = name === undefined ? undefined : findNamed(columns, name);
    return column ? columns.indexOf(column) : -1;
  });
  // A deletion that the merge did not apply has nothing to undo.
  const isCarried = ({ id }: RowState) => id < 0 || indexOfRow(old, id) >= 0 || rowOf(id) >= 0;
  function carry(edit: TableEdit): TableEdit | undefined {
    if (edit.kind === "cell")
      return wasTakenOver(old, fresh, edit, rowOf(edit.row)) ? undefined : move(edit);
    if (edit.kind === "column") {
      const removed = edit.after ? undefined : edit.before?.name;
      const isBack =
        removed && !findNamed(old.columns, removed) && findNamed(fresh.columns, removed);
      return isBack ? undefined : move(edit);
    }
    const [before, after] = [edit.before.filter(isCarried), edit.after.filter(isCarried)];
    return before.length + after.length > 0 ? move({ ...edit, before, after }) : undefined;
  }
  return { carry, dropped: [] };
}

function idRewriter(
  { table, old: { source } }: OldAndFresh,
  findRowIndex: IdMap,
  findColumnIndex: IdMap,
  textOf = (row: RowState) => row.text,
): (edit: TableEdit) => TableEdit {
  const [row, column] = [stableIds(findRowIndex), stableIds(findColumnIndex)];
  const savedCells = (id: number) =>
    Array.from(pristine(source).rows, (at) => [at, savedEntry(source, at, id)] as const);
  return (edit) => {
    if (edit.kind === "cell") return { ...edit, table, row: row(edit.row) };
    if (edit.kind === "rows") {
      const renumber = (state: RowState) => ({ ...state, id: row(state.id), text: textOf(state) });
      return { ...edit, table, before: edit.before.map(renumber), after: edit.after.map(renumber) };
    }
    // A column that comes or goes may have relied on the old file for its entries.
    const cellsOf = ({ id, cells }: ColumnState) =>
      cells ?? ((!edit.before || !edit.after) && id >= 0 ? savedCells(id) : undefined);
    const renumber = (state: ColumnState | undefined): ColumnState | undefined =>
      state && {
        ...state,
        id: column(state.id),
        cells: cellsOf(state)?.map(([id, entry]) => [row(id), entry]),
      };
    return { ...edit, table, before: renumber(edit.before), after: renumber(edit.after) };
  };
}

/** Maps old ids to new. A row or column that has left the file gets one id as an added one. */
function stableIds(findIndex: IdMap): IdMap {
  const ids = new Map<number, number>();
  return (id) =>
    getOrMake(ids, id, () => {
      const index = findIndex(id);
      if (index >= 0) return index;
      return id < 0 ? id : newId();
    });
}

/** A JSON field is gone from the file once no record has it. The last column comes first. */
function droppedColumns({ table, old, fresh: { source } }: OldAndFresh): ColumnEdit[] {
  if (source.columns.length >= old.columns.length) return [];
  const kept = new Set(source.columns.map(({ name }) => name));
  const edits = old.columns.flatMap((column, index): ColumnEdit[] => {
    if (kept.has(column.name) || old.rows.some((row) => entryOf(old, row, column))) return [];
    const before = { id: column.id, name: column.name, index, cells: [] };
    return [{ kind: "column", table, before, after: undefined }];
  });
  return edits.reverse();
}

/**
 * A deleted JSON record must not bring back a field that the save has renamed or removed. Its cells
 * still have the value.
 */
function withoutFields({ text }: RowState, paths: readonly JsonPath[]): string | undefined {
  if (!text?.startsWith("{")) return text;
  return paths.reduceRight(
    (record, path) => setJsonPath(record, path, undefined, { insert: false }),
    text,
  );
}

/** Undoing an edit of a cell that now shows someone else's value would undo their work. */
function wasTakenOver(old: Revision, fresh: Revision, edit: CellEdit, row: number): boolean {
  const [was, is] = [old, fresh].map(({ columns }) => findNamed(columns, edit.column));
  if (!was || !is || row < 0 || is.entries.has(row)) return false;
  return savedEntry(old.source, edit.row, was.id) !== savedEntry(fresh.source, row, is.id);
}
