import { type Edit, invert } from "../../table/edit.ts";
import type { CellAddress } from "../../table/problem.ts";
import { savedEntry } from "../../table/revision.ts";
import { tableChanges } from "../changes.ts";
import { jsonAt } from "../config.ts";
import { configEdits } from "../edits.ts";
import type { Project } from "../project.ts";
import { withReferences } from "./cells.ts";
import { columnState } from "./columns.ts";
import { renameColumn } from "./rename.ts";
import { removeRows } from "./rows.ts";
import { inSequence } from "./sequence.ts";

/** Puts back what the file has. A cell that the file does not have yet is emptied. */
export function revertCells(project: Project, cells: readonly CellAddress[]): Edit[] {
  const edits = cells.flatMap(({ table, row: index, column }) => {
    const { source, rows, columns } = project.revision(table);
    const [row, stored] = [rows[index]!, columns.find(({ name }) => name === column)];
    if (!stored?.entries.has(row)) return [];
    const [before, after] = [stored.entries.get(row), savedEntry(source, row, stored.id)];
    return [{ kind: "cell", table, row, column, before, after } as const];
  });
  return withReferences(project, edits);
}

/** Reverts rows' cells, and takes out those rows that were added. */
export function revertRows(project: Project, table: string, rows: readonly number[]): Edit[] {
  const revision = project.revision(table);
  const isAdded = (row: number) => revision.rows[row]! < 0;
  const edited = revision.columns.filter(({ entries }) => entries.size > 0);
  const cells = rows
    .filter((row) => !isAdded(row))
    .flatMap((row) => edited.map(({ name }) => ({ table, row, column: name })));
  return inSequence(project, [
    (now) => revertCells(now, cells),
    (now) => removeRows(now, table, rows.filter(isAdded)),
  ]);
}

/** Reverts a table's cells, rows and columns, and the renames that followed from them elsewhere. */
export function revertTable(project: Project, table: string): Edit[] {
  const { source, rows, columns } = project.revision(table);
  const renames = columns.flatMap(({ id, name }) => {
    const saved = source.columns[id]?.name ?? name;
    const isFree = !columns.some((other) => other.name === saved);
    return isFree ? [(now: Project) => renameColumn(now, table, name, saved)] : [];
  });
  return inSequence(project, [
    (now) => revertRows(now, table, [...rows.keys()]),
    ...renames,
    (now) => revertStructure(now, table),
  ]);
}

/** A column that comes back or goes does so with what `workbench.json` declared about it. */
function revertStructure(project: Project, table: string): Edit[] {
  const revision = project.revision(table);
  const changes = tableChanges(table, revision).map((edit) =>
    edit.kind === "column" && edit.after && !edit.before
      ? { ...edit, after: columnState(revision, edit.after.index) }
      : edit,
  );
  const declarations = changes.flatMap((edit) => {
    const name = edit.kind === "column" ? (edit.before ?? edit.after)?.name : undefined;
    const path = ["tables", table, "columns", name ?? ""];
    return name === undefined ? [] : [[path, jsonAt(project.saved.config.json, path)] as const];
  });
  return [...invert(changes), ...configEdits(project, declarations)];
}
