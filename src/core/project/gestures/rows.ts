import { indexOf } from "../../formula/index.ts";
import {
  type Edit,
  type Entry,
  foldName,
  freeName,
  newId,
  orUndefined,
  type RowsEdit,
  rowState,
  type RowState,
} from "../../table/index.ts";
import { drivenColumns, followFormula, inSequence } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { keyColumn, storedType, storedValues } from "../tables/index.ts";

/** Makes keys that no row has: the next whole number, or a text with a number after it. */
function keyMaker(project: Project, table: string) {
  const column = keyColumn(project, table);
  if (!column || column.ref !== undefined) return undefined;
  const values = storedValues(project, table, column.name);
  if (storedType(project, table, column.name) === "integer") {
    let greatest = values.numbers.reduce((most, number) => (number > most ? number : most), 0);
    return { column: column.name, next: (): Entry => String(++greatest) };
  }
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
function addRows(project: Project, table: string, index: number, rows: NewRow[]): RowsEdit[] {
  const keys = keyMaker(project, table);
  const after = rows.map(({ cells, text }, offset): RowState => ({
    id: newId(),
    index: index + offset,
    cells: cells.map(([name, entry]) => [name, name === keys?.column ? keys.next(entry) : entry]),
    text,
  }));
  return [{ kind: "rows", table, before: [], after }];
}

/** Adds empty rows so that the first is at `index`. Keys that count are filled in. */
export function insertRows(project: Project, table: string, index: number, count: number) {
  if (count === 0) return [];
  // Every cell is listed, so that the row is empty again when it is redone after a save.
  const cells = project.revision(table).columns.map(({ name }) => [name, undefined] as const);
  return addRows(project, table, index, new Array<NewRow>(count).fill({ cells }));
}

/** Puts copies of rows below the last of them. */
export function duplicateRows(project: Project, table: string, rows: readonly number[]) {
  const start = rows.reduce((last, row) => Math.max(last, row), -1) + 1;
  return addRows(project, table, start, statesOf(project, table, rows));
}

function statesOf(project: Project, table: string, rows: readonly number[]): RowState[] {
  const revision = project.revision(table);
  return rows.map((row) => rowState(revision, row));
}

export function removeRows(project: Project, table: string, rows: readonly number[]): RowsEdit[] {
  const before = statesOf(project, table, rows);
  return rows.length === 0 ? [] : [{ kind: "rows", table, before, after: [] }];
}

/** Moves rows to stand together just above the row that is now at `index`. */
export function moveRows(
  project: Project,
  table: string,
  rows: readonly number[],
  index: number,
): RowsEdit[] {
  const before = statesOf(project, table, rows);
  const start = index - rows.filter((row) => row < index).length;
  const after = before.map((state, offset) => ({ ...state, index: start + offset }));
  const isStill = after.every((state, offset) => state.index === rows[offset]);
  return isStill ? [] : [{ kind: "rows", table, before, after }];
}

/** Follows the adding of rows with the values that formulas drive in them. */
export function withDrivenCells(project: Project, added: readonly RowsEdit[]): Edit[] {
  const [edit] = added;
  if (!edit) return [];
  const ids = new Set(edit.after.map(({ id }) => id));
  const following = drivenColumns(project)
    .filter(({ table }) => foldName(table) === foldName(edit.table))
    .map(({ column }) => (now: Project) => {
      const edits = orUndefined(() => followFormula(now, edit.table, column)) ?? [];
      return edits.filter(({ row }) => ids.has(row));
    });
  return inSequence(project, [() => added, ...following]);
}
