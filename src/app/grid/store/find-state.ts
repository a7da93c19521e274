import { create } from "zustand";
import { findCells, type Project, type SearchOptions } from "../../../core/project/index.ts";
import { type CellAddress, everyRow, orUndefined, type Steps } from "../../../core/table/index.ts";
import type { Grid, GridView } from "./grid.ts";
import { usePanels } from "./panels.ts";
import { areasOf, type CellRange, isSingle } from "./selection.ts";

interface FindState extends SearchOptions {
  readonly replacement: string;
  readonly where: "range" | "table" | "all";
  /** What was selected when the bar was opened, since going to a match changes the selection. */
  readonly range?: { readonly table: string; readonly areas: readonly CellRange[] } | undefined;
}

/** Outlasts the find bar, which is drawn anew for each table that a search leads through. */
export const useFind = create<FindState>(() => ({
  text: "",
  replacement: "",
  matchesCase: false,
  isWholeCell: false,
  where: "table",
}));

/** As in Excel, a search that begins with several cells selected keeps to them. */
export function openFind({ selection, view }: Grid, replaces: boolean): void {
  if (!isSingle(selection))
    useFind.setState({
      where: "range",
      range: { areas: areasOf(selection), table: view.table.name },
    });
  else if (!usePanels.getState().finding) forgetRange();
  usePanels.setState({ finding: { replaces, wantsFocus: true } });
  setSearch({});
}

/** Starts afresh, so that the cells which were replaced one at a time can match again. */
export function setSearch(changed: Partial<FindState>): void {
  useFind.setState({ ...changed, replaced: undefined });
}

export function forgetRange(): void {
  useFind.setState(({ where }) => ({ range: undefined, where: where === "all" ? where : "table" }));
}

interface Scope {
  readonly table: string;
  readonly rows: Int32Array;
  readonly columns: readonly string[];
}

/** Searching more cells than this is cut into steps of the same size. */
const CELLS_A_STEP = 50_000;

const EVERYTHING: CellRange = { top: 0, bottom: Infinity, left: 0, right: Infinity };

/** What shows of the open table or of a range in it, or else every table in a file. It waits for them. */
export function scopesOf(project: Project, view: GridView, find: FindState): Scope[] {
  const { text, where, range } = find;
  if (text === "") return [];
  if (where === "all")
    return project.directory.flatMap(({ name, kind }) => {
      const table = kind === "table" ? orUndefined(() => project.table(name)) : undefined;
      return table
        ? {
            table: name,
            rows: everyRow(table.rowCount),
            columns: table.columns.map((each) => each.name),
          }
        : [];
    });
  if (!orUndefined(() => project.table(view.table.name))) return [];
  return (where === "range" && range ? range.areas : [EVERYTHING]).map((area) =>
    scopeOf(view, area),
  );
}

function scopeOf(view: GridView, { top, bottom, left, right }: CellRange): Scope {
  const { table, order } = view;
  const fields = view.columns.slice(left, right + 1).map(({ field }) => field);
  const lines = order.rows.subarray(top, bottom + 1);
  const rowsOfLine = (line: number) => fields.map((field) => field.sourceRow(line));
  const rows = order.inputs.lines
    ? Int32Array.from(new Set([...lines].flatMap(rowsOfLine))).filter((row) => row >= 0)
    : lines;
  return { table: table.name, rows, columns: fields.map(({ column }) => column.name) };
}

export function* matchesIn(
  project: Project,
  scopes: readonly Scope[],
  find: FindState,
  limit = Infinity,
): Steps<CellAddress[]> {
  const matches: CellAddress[] = [];
  // Selected areas may overlap.
  const seen = find.where === "range" && scopes.length > 1 ? new Set<string>() : undefined;
  for (const [done, scope] of scopes.entries()) {
    const length = Math.ceil(CELLS_A_STEP / scope.columns.length);
    for (let start = 0; start < scope.rows.length; start += length) {
      if (start > 0) yield (done + start / scope.rows.length) / scopes.length;
      const rows = scope.rows.subarray(start, start + length);
      for (const cell of findCells(project, { ...scope, rows }, find)) {
        if (seen?.has(`${cell.row} ${cell.column}`)) continue;
        seen?.add(`${cell.row} ${cell.column}`);
        if (matches.push(cell) >= limit) return matches;
      }
    }
  }
  return matches;
}
