import { indexInSteps, indexOf } from "../../formula/index.ts";
import {
  type Edit,
  type Entry,
  finished,
  foldName,
  freeName,
  isLongWork,
  mapInSteps,
  newId,
  once,
  orUndefined,
  type RowsEdit,
  rowState,
  type RowState,
  type Steps,
  withProgressRange,
} from "../../table/index.ts";
import { drivenColumns, followFormula, inSequence } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { keyColumn, storedType, storedValues } from "../tables/index.ts";

/** Makes keys that no row has: the next whole number, or a text with a number after it. */
function* keyMaker(project: Project, table: string, rows: readonly NewRow[]) {
  const column = keyColumn(project, table);
  if (!column || column.ref !== undefined) return undefined;
  const values = storedValues(project, table, column.name);
  if (storedType(project, table, column.name) === "integer") {
    let greatest = values.numbers.reduce((most, number) => (number > most ? number : most), 0);
    return { column: column.name, next: (): Entry => String(++greatest) };
  }
  if (isLongWork(rows.length)) yield* indexInSteps(values);
  const made = new Set<string>();
  const isTaken = (name: string) => made.has(foldName(name)) || indexOf(values).find(name) >= 0;
  const next = (like: Entry): Entry => {
    const fresh = like && freeName(like, isTaken);
    if (fresh) made.add(foldName(fresh));
    return fresh;
  };
  return { column: column.name, next };
}

type NewRow = Pick<RowState, "cells" | "text">;

/** Adds rows so that the first is at `index`, each with a key of its own. */
function* addRows(project: Project, table: string, index: number, rows: NewRow[]) {
  if (rows.length === 0) return [];
  const keys = yield* keyMaker(project, table, rows);
  const after = yield* mapInSteps(rows, ({ cells, text }, offset): RowState => ({
    id: newId(),
    index: index + offset,
    cells: cells.map((cell) => (cell[0] === keys?.column ? [cell[0], keys.next(cell[1])] : cell)),
    text,
  }));
  return [{ kind: "rows", table, before: [], after }] satisfies RowsEdit[];
}

/** Adds empty rows so that the first is at `index`. Keys that count are filled in. */
export function insertRows(project: Project, table: string, index: number, count: number) {
  return finished(insertRowsInSteps(project, table, index, count));
}

export function insertRowsInSteps(
  project: Project,
  table: string,
  index: number,
  count: number,
): Steps<RowsEdit[]> {
  // Every cell is listed, so that the row is empty again when it is redone after a save.
  const cells = project.revision(table).columns.map(({ name }) => [name, undefined] as const);
  return addRows(project, table, index, new Array<NewRow>(count).fill({ cells }));
}

/** Puts copies of rows below the last of them. */
export function* duplicateRowsInSteps(
  project: Project,
  table: string,
  rows: readonly number[],
): Steps<RowsEdit[]> {
  const start = rows.reduce((last, row) => Math.max(last, row), -1) + 1;
  const states = yield* withProgressRange(0, 0.5, statesOf(project, table, rows));
  return yield* withProgressRange(0.5, 1, addRows(project, table, start, states));
}

function statesOf(project: Project, table: string, rows: readonly number[]): Steps<RowState[]> {
  const revision = project.revision(table);
  return mapInSteps(rows, (row) => rowState(revision, row));
}

export function* removeRowsInSteps(
  project: Project,
  table: string,
  rows: readonly number[],
): Steps<RowsEdit[]> {
  const before = yield* statesOf(project, table, rows);
  return rows.length === 0 ? [] : [{ kind: "rows", table, before, after: [] }];
}

/** Moves rows to stand together just above the row that is now at `index`. */
export function moveRows(
  project: Project,
  table: string,
  rows: readonly number[],
  index: number,
): RowsEdit[] {
  const before = finished(statesOf(project, table, rows));
  const start = index - rows.filter((row) => row < index).length;
  const after = before.map((state, offset) => ({ ...state, index: start + offset }));
  const isStill = after.every((state, offset) => state.index === rows[offset]);
  return isStill ? [] : [{ kind: "rows", table, before, after }];
}

/** Follows the adding of rows with the values that formulas drive in them. */
export function withDrivenCells(project: Project, added: readonly RowsEdit[]): Edit[] {
  const [edit] = added;
  if (!edit) return [];
  const ids = once(() => new Set(edit.after.map(({ id }) => id)));
  const following = drivenColumns(project)
    .filter(({ table }) => foldName(table) === foldName(edit.table))
    .map(({ column }) => (now: Project) => {
      const edits = orUndefined(() => followFormula(now, edit.table, column)) ?? [];
      return edits.filter(({ row }) => ids().has(row));
    });
  return inSequence(project, [() => added, ...following]);
}
