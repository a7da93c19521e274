import {
  type CellAddress,
  type Column,
  type Edit,
  type Entry,
  entryOf,
  everyRow,
  type RowId,
  valueAt,
  valueText,
} from "../../table/index.ts";
import type { Project } from "../state/index.ts";
import { cellLabel, lockAt, storedEntry } from "../tables/index.ts";
import { assigning, type Assignments } from "./cells.ts";

export interface SearchOptions {
  readonly text: string;
  readonly matchesCase: boolean;
  readonly isWholeCell: boolean;
  /** The cells that earlier replacements wrote, which would match again if the new text holds the old. */
  readonly replaced?: ReadonlySet<string> | undefined;
}

/** Part of a table to search. All of its rows and columns unless stated. */
export interface SearchScope {
  readonly table: string;
  readonly rows?: Int32Array | undefined;
  readonly columns?: readonly string[] | undefined;
}

function patternOf({ text, matchesCase, isWholeCell }: SearchOptions, flags = ""): RegExp {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(isWholeCell ? `^${literal}$` : literal, matchesCase ? flags : `${flags}i`);
}

/** The cells whose text matches, row by row. A file's numbers are searched as it spells them. */
export function* findCells(
  project: Project,
  scope: SearchScope,
  search: SearchOptions,
): Generator<CellAddress> {
  if (search.text === "") return;
  const { name: table, columns, rowCount, kind } = project.table(scope.table);
  const revision = kind === "table" ? project.revision(table) : undefined;
  const pattern = patternOf(search);
  const couldBeNumber = /^[\d\s.,'%eEfF+−-]+$/.test(search.text);

  function readerOf({ name, origin, type, values, ref }: Column, index: number) {
    const stored = revision?.columns[index];
    return (row: number) => {
      if (origin === "axis" && ref !== undefined)
        return cellLabel(project.catalog, table, name, row);
      const value = valueAt(values, row);
      if (typeof value === "number" && !couldBeNumber) return "";
      if (!revision || !stored || type === "text") return valueText(value);
      return entryOf(revision, revision.rows[row]!, stored) ?? "";
    };
  }
  const readers = columns
    .map((column, index) => ({ column: column.name, read: readerOf(column, index) }))
    .filter(({ column }) => scope.columns?.includes(column) ?? true);
  for (const row of scope.rows ?? everyRow(rowCount)) {
    for (const { column, read } of readers) {
      const text = read(row);
      if (!pattern.test(text)) continue;
      if (!search.replaced?.has(markOf(table, revision?.rows[row], column, text)))
        yield { table, row, column };
    }
  }
}

/** With its text, so that a cell matches again once its replacement is undone. */
function markOf(table: string, row: RowId | undefined, column: string, entry: Entry): string {
  return JSON.stringify([table, row, column, entry]);
}

/** Adds the cells that a replacement wrote, among them the references that followed a key. */
export function replacedAfter({ replaced }: SearchOptions, edits: readonly Edit[]): Set<string> {
  const cells = edits.filter((edit) => edit.kind === "cell");
  const marks = cells.map(({ table, row, column, after }) => markOf(table, row, column, after));
  return new Set([...(replaced ?? []), ...marks]);
}

/** Replaces the matches in those of the cells that a file holds and lets be edited. */
export function replaceInCells(
  project: Project,
  cells: readonly CellAddress[],
  search: SearchOptions,
  replacement: string,
): Assignments {
  const pattern = patternOf(search, "g");
  return assigning([cells], () => (cell) => {
    if (project.catalog.shape(cell.table)?.kind !== "table") return undefined;
    const isStored = project.revision(cell.table).columns.some(({ name }) => name === cell.column);
    if (!isStored || lockAt(project, cell)) return undefined;
    return [cell, (storedEntry(project, cell) ?? "").replace(pattern, () => replacement)];
  });
}
