import { isError } from "../../formula/index.ts";
import { type CellAddress, type CellEdit, type Edit, valueAt } from "../../table/index.ts";
import type { Project } from "../state/index.ts";
import { cellFaults, drivenValues, storedValues } from "../tables/index.ts";
import { cellEdit } from "./edits.ts";
import { inSequence } from "./sequence.ts";

/** The edits that bring a driven column's drifted cells back to its formula. */
export function followFormula(project: Project, table: string, column: string): CellEdit[] {
  const wanted = drivenValues(project, table, column);
  if (!wanted) return [];
  return [...cellFaults(project, table, column).keys()]
    .flatMap((row) => {
      const value = valueAt(wanted, row);
      return isError(value) ? [] : [cellEdit(project, { table, row, column }, value)];
    })
    .filter((edit) => edit.before !== edit.after);
}

export function drivenColumns(project: Project): { table: string; column: string }[] {
  return project.config.tables.flatMap(({ name: table, value }) =>
    Object.entries(value?.columns ?? {}).flatMap(([column, { driven }]) =>
      driven === undefined ? [] : [{ table, column }],
    ),
  );
}

/** One driven column may read another, so they are gone through until none moves. */
export function followAllFormulas(project: Project): CellEdit[] {
  const columns = drivenColumns(project);
  let [current, all]: [Project, CellEdit[]] = [project, []];
  for (let pass = 0; pass < columns.length; pass++) {
    const edits = columns.flatMap(({ table, column }) => followFormula(current, table, column));
    if (edits.length === 0) break;
    [current, all] = [current.apply(edits), all.concat(edits)];
  }
  return all;
}

/** Some edits, and those that then keep driven columns in step with them. */
export function withDrivenFollowing(project: Project, edits: Edit[]): Edit[] {
  // Cells that had drifted before these edits are left as they are.
  const nameOf = (edit: Edit) => JSON.stringify(edit);
  const drifted = new Set(followAllFormulas(project).map(nameOf));
  return inSequence(project, [
    () => edits,
    (moved) => followAllFormulas(moved).filter((edit) => !drifted.has(nameOf(edit))),
  ]);
}

/** The project at one value of a sweep. It is the same one if the cell has that value, so its runs serve. */
export function withSweptValue(project: Project, cell: CellAddress, value: number): Project {
  if (storedValues(project, cell.table, cell.column).numbers[cell.row] === value) return project;
  return project.apply(withDrivenFollowing(project, [cellEdit(project, cell, value)]));
}
