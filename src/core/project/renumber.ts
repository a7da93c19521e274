import { parseTree } from "jsonc-parser";
import { setJsonPath } from "../formats/json-path.ts";
import {
  type CellEdit,
  type ColumnState,
  type ConfigEdit,
  type Edit,
  newId,
  type RowState,
  type TableEdit,
} from "../table/edit.ts";
import { findNamed } from "../table/names.ts";
import { indexOfRow, pristine, type Revision, rowState, savedEntry } from "../table/revision.ts";
import { bindingOf } from "./bindings.ts";
import { jsonAt } from "./config.ts";
import { sameJson } from "./derived.ts";
import { type Home, homeOf, tableAt } from "./home.ts";
import { ifReady } from "./outcome.ts";
import type { Project } from "./project.ts";
import { findByCells, findRow, nameRow } from "./row-names.ts";
import { savedKey } from "./stored-edit.ts";

/**
 * Rewrites edits made before files were read again, so that undo and redo go on working. It leaves
 * out any that can no longer be told where to go, rather than let them land in the wrong place.
 */
export type Renumber = (edits: readonly Edit[]) => Edit[];

type IdMap = (id: number) => number;

interface Move {
  readonly table: string;
  readonly row: IdMap;
  readonly column: IdMap;
  /** The entries of a column that an edit took straight from the file as it was. */
  readonly savedCells?: ((column: number) => ColumnState["cells"]) | undefined;
  readonly isOvertaken?: (edit: CellEdit) => boolean;
  readonly text?: ((row: RowState) => string | undefined) | undefined;
}

/** Undo can bring back a name that a table had several saves ago. */
const homesByLineage = new WeakMap<object, Map<string, Home>>();

/**
 * Row and column ids are positions in a file, so they shift when it is read again. `written` names
 * the tables that a save has just written. It is absent when the files were changed from outside.
 */
export function renumbering(
  before: Project,
  after: Project,
  written?: ReadonlySet<string>,
): Renumber {
  const homes = homesByLineage.get(before.lineage) ?? new Map<string, Home>();
  homesByLineage.set(before.lineage, homes);
  const moves = new Map<string, Move | "stays" | "lost">();

  function moveOf(table: string): Move | "stays" | "lost" {
    const home = homeOf(before, table) ?? homeOf(before.saved, table) ?? homes.get(table);
    if (home) homes.set(table, home);
    const [old, fresh] = [before, after].map((project) =>
      ifReady(() => {
        const name = tableAt(project, { table, home });
        return { name, revision: project.revision(name) };
      }),
    );
    if (!old) return "stays";
    if (!fresh) return "lost";
    const name = old.name === table ? fresh.name : table;
    if (old.revision.source === fresh.revision.source)
      return { table: name, row: (id) => id, column: (id) => id };
    const key = savedKey(before, old.name, old.revision);
    const isGlob = bindingOf(before, old.name)?.origin.kind === "glob";
    const { row, column } = written?.has(old.name)
      ? asWritten(old.revision, fresh.revision, isGlob ? key : undefined)
      : byName(old.revision, fresh.revision, key);
    const text = written && ((state: RowState) => withSavedNames(state, old.revision));
    const isOvertaken = (edit: CellEdit) =>
      !written && wasTakenOver(old.revision, fresh.revision, edit, row(edit.row));
    const savedCells = (id: number) =>
      Array.from(
        pristine(old.revision.source).rows,
        (at) => [at, savedEntry(old.revision.source, at, id)] as const,
      );
    return {
      table: name,
      row: remembered(row),
      column: remembered(column),
      text,
      savedCells,
      isOvertaken,
    };
  }

  /** A place in a list, or a whole section, means something else once others have changed it. */
  function isAdrift({ path }: ConfigEdit): boolean {
    const [old, fresh] = [before, after].map(({ saved }) =>
      jsonAt(saved.config.json, path.slice(0, 1)),
    );
    return !written && typeof path[1] !== "string" && !sameJson(old, fresh);
  }

  return (edits) =>
    edits.flatMap((edit): Edit | Edit[] => {
      if (edit.kind === "file") return edit;
      if (edit.kind === "config") return isAdrift(edit) ? [] : edit;
      const move = moves.get(edit.table) ?? moveOf(edit.table);
      moves.set(edit.table, move);
      if (move === "stays") return edit;
      const isLost = move === "lost" || (edit.kind === "cell" && move.isOvertaken?.(edit));
      return isLost ? [] : moved(edit, move);
    });
}

/** Rows follow the order on screen, but for a glob's, which come back in the order of their paths. */
function asWritten(old: Revision, { source }: Revision, globKey: readonly string[] | undefined) {
  return {
    row: (id: number) => {
      const index = indexOfRow(old, id);
      if (!globKey || index < 0) return index;
      return findByCells(source, globKey, rowState(old, index).cells) ?? -1;
    },
    column: (id: number) => {
      const name = old.columns.find((column) => column.id === id)?.name;
      return source.columns.findIndex((column) => column.name === name);
    },
  };
}

/** A deleted JSON record must not bring back a field that the save has renamed or removed. */
function withSavedNames({ text }: RowState, { source, columns }: Revision) {
  if (!text?.startsWith("{")) return text;
  let record = text;
  for (const [id, { name }] of source.columns.entries()) {
    const now = columns.find((column) => column.id === id)?.name;
    if (now === name) continue;
    const key = parseTree(record)?.children?.find(({ children }) => children?.[0]?.value === name)
      ?.children?.[0];
    if (!key) continue;
    record =
      now === undefined
        ? setJsonPath(record, [name], undefined, { insert: false })
        : record.slice(0, key.offset) + JSON.stringify(now) + record.slice(key.offset + key.length);
  }
  return record;
}

function byName(old: Revision, { source }: Revision, key: readonly string[]) {
  return {
    row: (id: number) => (id < 0 ? -1 : (findRow(source, nameRow(old.source, key, id)) ?? -1)),
    column: (id: number) => {
      const name = old.source.columns[id]?.name;
      const column = name === undefined ? undefined : findNamed(source.columns, name);
      return column ? source.columns.indexOf(column) : -1;
    },
  };
}

/** Undoing an edit of a cell that now shows someone else's value would undo their work. */
function wasTakenOver(old: Revision, fresh: Revision, edit: CellEdit, row: number): boolean {
  const [was, is] = [old, fresh].map(({ columns }) => findNamed(columns, edit.column));
  if (!was || !is || row < 0 || is.entries.has(row)) return false;
  return savedEntry(old.source, edit.row, was.id) !== savedEntry(fresh.source, row, is.id);
}

function moved(edit: TableEdit, { table, row, column, text, savedCells }: Move): TableEdit {
  if (edit.kind === "cell") return { ...edit, table, row: row(edit.row) };
  if (edit.kind === "rows") {
    const renumber = (state: RowState) => ({
      ...state,
      id: row(state.id),
      text: text?.(state) ?? state.text,
    });
    return { ...edit, table, before: edit.before.map(renumber), after: edit.after.map(renumber) };
  }
  const comesOrGoes = !edit.before || !edit.after;
  const cellsOf = ({ id, cells }: ColumnState) =>
    cells ?? (comesOrGoes && id >= 0 ? savedCells?.(id) : undefined);
  const renumber = (state: ColumnState | undefined): ColumnState | undefined =>
    state && {
      ...state,
      id: column(state.id),
      cells: cellsOf(state)?.map(([id, entry]) => [row(id), entry]),
    };
  return { ...edit, table, before: renumber(edit.before), after: renumber(edit.after) };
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
