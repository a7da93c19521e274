import { type ColumnState, type Edit, newId, type RowState } from "../table/edit.ts";
import { findNamed } from "../table/names.ts";
import { indexOfRow } from "../table/revision.ts";
import { ifReady } from "./outcome.ts";
import type { Project } from "./project.ts";
import { findRow, nameRow } from "./row-names.ts";
import { savedKey } from "./stored-edit.ts";

/** Rewrites an edit made before files were read again, so that undo and redo go on working. */
export type Renumber = (edit: Edit) => Edit;

type IdMap = (id: number) => number;

/**
 * Row and column ids are positions in a file, so they shift when it is read again. In the tables
 * that were `written` from `before`, ids follow the order on screen; elsewhere they follow keys.
 */
export function renumbering(
  before: Project,
  after: Project,
  written: ReadonlySet<string> = new Set(),
): Renumber {
  const tables = new Map<string, { row: IdMap; column: IdMap } | undefined>();

  function mapsFor(table: string) {
    const [old, fresh] = [before, after].map((project) => ifReady(() => project.revision(table)));
    if (!old || !fresh || old.source === fresh.source) return undefined;
    if (written.has(table)) {
      return {
        row: remembered((id) => indexOfRow(old, id)),
        column: remembered((id) => {
          const name = old.columns.find((column) => column.id === id)?.name;
          return fresh.source.columns.findIndex((column) => column.name === name);
        }),
      };
    }
    const key = savedKey(before, table, old);
    return {
      row: remembered((id) =>
        id < 0 ? -1 : (findRow(fresh.source, nameRow(old.source, key, id)) ?? -1),
      ),
      column: remembered((id) => {
        const name = old.source.columns[id]?.name;
        const column = name === undefined ? undefined : findNamed(fresh.source.columns, name);
        return column ? fresh.source.columns.indexOf(column) : -1;
      }),
    };
  }

  return (edit) => {
    if (edit.kind === "config" || edit.kind === "file") return edit;
    if (!tables.has(edit.table)) tables.set(edit.table, mapsFor(edit.table));
    const maps = tables.get(edit.table);
    if (!maps) return edit;
    if (edit.kind === "cell") return { ...edit, row: maps.row(edit.row) };
    if (edit.kind === "rows") {
      const renumber = (row: RowState) => ({ ...row, id: maps.row(row.id) });
      return { ...edit, before: edit.before.map(renumber), after: edit.after.map(renumber) };
    }
    const renumber = (column: ColumnState | undefined): ColumnState | undefined =>
      column && {
        ...column,
        id: maps.column(column.id),
        cells: column.cells?.map(([row, entry]) => [maps.row(row), entry]),
      };
    return { ...edit, before: renumber(edit.before), after: renumber(edit.after) };
  };
}

/** What is no longer in the file counts as added, should an undo bring it back. */
function remembered(findIndex: IdMap): IdMap {
  const ids = new Map<number, number>();
  return (id) => {
    if (!ids.has(id)) {
      const index = findIndex(id);
      ids.set(id, index >= 0 ? index : id < 0 ? id : newId());
    }
    return ids.get(id)!;
  };
}
