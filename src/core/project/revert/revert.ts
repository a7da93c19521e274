import {
  type CellAddress,
  type Edit,
  fail,
  getOrMake,
  groupBy,
  invert,
  type RowId,
} from "../../table/index.ts";
import { changesOf, configEdit, inSequence, settingChanges } from "../edits/index.ts";
import { ownEntry } from "../gestures/index.ts";
import type { Project } from "../state/index.ts";
import { fileCell, viewOf } from "../tables/index.ts";
import { type Change, type ChangeList, changeListOf } from "./change-list.ts";
import { withDependencies } from "./prerequisites.ts";
import { renameAll, type Renaming } from "./renamings.ts";
import { restoreColumn, restoreRows, restoreSettings } from "./restore.ts";

export function revertAll(project: Project): Edit[] {
  return invert(changesOf(project));
}

/** Reverts some of a project's changes, and leaves the others as they are. */
export function revertChanges(
  project: Project,
  list: ChangeList,
  chosen: readonly Change[],
): Edit[] {
  const changes = withDependencies(project, list, chosen);
  const renamings = changes.flatMap((change) => (change.kind === "rename" ? change.renaming : []));
  return inSequence(project, [
    (now) => revertEdits(now, list.baseline, changes),
    (now) => revertRenames(now, list.baseline, renamings),
  ]);
}

/** A table's edits go before the settings and files that it may owe its existence to. */
function revertEdits(project: Project, baseline: Project, changes: readonly Change[]): Edit[] {
  const rowEdits = changes.filter((change) => change.kind === "rows");
  const rows = groupBy(rowEdits, ({ table }) => table);
  // An added column may hold the name of a deleted one.
  const columns = changes.filter((change) => change.kind === "column").reverse();
  const settings = new Set(changes.filter((change) => change.kind === "config").map(identityOf));
  const cells = invert(changes.filter((change) => change.kind === "cell"));
  return inSequence(project, [
    () => cells,
    ...[...rows.values()].map((edits) => (now: Project) => restoreRows(now, baseline, edits)),
    ...columns.map((edit) => (now: Project) => restoreColumn(now, baseline, edit)),
    (now) => {
      const left = settingChanges(now, baseline).filter((edit) => settings.has(identityOf(edit)));
      return restoreSettings(now, baseline, left);
    },
    () => invert(changes.filter((change) => change.kind === "file")),
  ]);
}

/**
 * Renaming back leaves traces, such as `HP` in a formula now spelt `hp`. The same round trip in the
 * baseline shows which changes are only that.
 */
function revertRenames(project: Project, baseline: Project, renamings: Renaming[]): Edit[] {
  if (renamings.length === 0) return [];
  const back = renamings.map((each) => ({ ...each, from: each.to, to: each.from })).reverse();
  const traces = changeListOf(baseline.apply(renameAll(baseline, back))).changes;
  const identities = new Set(traces.map(identityOf));
  return inSequence(project, [
    (now) => renameAll(now, back),
    (now) => {
      const list = changeListOf(now);
      const left = list.changes.filter((change) => identities.has(identityOf(change)));
      return revertEdits(now, list.baseline, left);
    },
  ]);
}

function identityOf(change: Change): string {
  return JSON.stringify({ ...change, index: undefined });
}

/** Puts back what the file has. A cell that the file does not have yet is emptied. */
export function revertCells(project: Project, shown: readonly CellAddress[]): Edit[] {
  const chosen = new Map<string, Map<string, Set<RowId>>>();
  const emptied: Edit[] = [];
  for (const [table, cells] of groupBy(
    shown.map((cell) => fileCell(project, cell)),
    ({ table }) => table,
  )) {
    const { rows, columns } = project.revision(table);
    const rowsByColumn = getOrMake(chosen, table, () => new Map());
    for (const [column, inColumn] of groupBy(cells, (cell) => cell.column)) {
      const ids = new Set(inColumn.map(({ row }) => rows[row]!));
      const entries = columns.find(({ name }) => name === column)?.entries;
      rowsByColumn.set(column, ids);
      for (const row of ids) {
        const before = row < 0 ? entries?.get(row) : undefined;
        if (before !== undefined)
          emptied.push({ kind: "cell", table, row, column, before, after: undefined });
      }
    }
  }
  const isChosen: ChangeTest = (change) =>
    (change.kind === "cell" || change.kind === "key") &&
    Boolean(chosen.get(change.table)?.get(change.column)?.has(change.row));
  return [...emptied, ...revertWhere(project, isChosen, emptied.length > 0)];
}

/** Reverts rows' cells, and takes out those rows that were added. */
export function revertRows(project: Project, table: string, rows: readonly number[]): Edit[] {
  if (viewOf(project, table)) {
    const { columns } = project.revision(table);
    const cells = rows.flatMap((row) =>
      columns.map(({ name: column }) => ({ table, row, column })),
    );
    return revertCells(project, cells);
  }
  const ids = new Set(rows.map((row) => project.revision(table).rows[row]));
  return revertWhere(project, (change) => {
    if (!("table" in change) || change.table !== table) return false;
    if (change.kind === "rows") return change.after.some(({ id }) => id < 0 && ids.has(id));
    return "row" in change && ids.has(change.row);
  });
}

/** Reverts a table's cells, rows and columns, and the renames that followed from them elsewhere. */
export function revertTable(project: Project, table: string): Edit[] {
  const { rows, columns } = project.revision(table);
  if (viewOf(project, table)) return revertRows(project, table, [...rows.keys()]);
  const stored = new Set(columns.map(({ name }) => name));
  return revertWhere(project, (change) => {
    const isSetting =
      change.kind === "column" && "to" in change && (change.keepsFile ?? !stored.has(change.to));
    return "table" in change && change.table === table && !isSetting;
  });
}

type ChangeTest = (change: Edit | Renaming) => boolean;

/** Fails if the only chosen edits are references that followed a renamed key. */
function revertWhere(project: Project, isChosen: ChangeTest, hasOtherEdits = false): Edit[] {
  const list = changeListOf(project);
  const chosen = list.changes.filter((change) =>
    isChosen(change.kind === "rename" ? change.renaming : change),
  );
  const follower =
    chosen.length > 0 || hasOtherEdits ? undefined : changesOf(project).find(isChosen);
  if (follower?.kind === "cell")
    fail(
      { table: follower.table, column: follower.column },
      "this only followed a renamed key. Revert that rename in Changes.",
    );
  return revertChanges(project, list, chosen);
}

/** Deletes a sheet, a study or a table kept in `workbench.json`, and with it any unsaved edits. */
export function removeTable(project: Project, table: string): Edit[] {
  const { path, value } =
    ownEntry(project, table) ?? fail({ table }, "the workbench does not delete the game's files.");
  return inSequence(project, [
    (now) => (value && "rows" in value ? revertTable(now, table) : []),
    (now) => [configEdit(now, path, undefined)],
  ]);
}
