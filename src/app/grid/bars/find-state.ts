import { create } from "zustand";
import { findCells, type Scope, type Search } from "../../../core/project/gestures/find.ts";
import { unlessBroken } from "../../../core/project/gestures/shape-catalog.ts";
import type { Project } from "../../../core/project/project.ts";
import type { CellAddress } from "../../../core/table/problem.ts";
import type { GridView } from "../grid.ts";

interface FindState extends Search {
  readonly replacement: string;
  readonly isEverywhere: boolean;
}

/** Outlasts the find bar, which is drawn anew for each table that a search leads through. */
export const useFind = create<FindState>(() => ({
  text: "",
  replacement: "",
  matchesCase: false,
  isWholeCell: false,
  isEverywhere: false,
}));

/** What shows of the open table, or else every table in a file. */
function scopesOf(project: Project, view: GridView, isEverywhere: boolean): Scope[] {
  if (isEverywhere)
    return project.directory.flatMap(({ name, kind }) => (kind === "table" ? { table: name } : []));
  const { table, order, columns } = view;
  const rowsOfLine = (line: number) => columns.map(({ field }) => field.sourceRow(line));
  const rows = order.inputs.lines
    ? Int32Array.from(new Set([...order.rows].flatMap(rowsOfLine))).filter((row) => row >= 0)
    : order.rows;
  return [{ table: table.name, rows, columns: columns.map(({ field }) => field.column.name) }];
}

export function matchesOf(
  project: Project,
  view: GridView,
  find: FindState,
  limit = Infinity,
): CellAddress[] {
  const matches: CellAddress[] = [];
  for (const scope of find.text ? scopesOf(project, view, find.isEverywhere) : []) {
    if (!unlessBroken(() => project.table(scope.table))) continue;
    for (const cell of findCells(project, scope, find))
      if (matches.push(cell) >= limit) return matches;
  }
  return matches;
}
