import type { Edit } from "../../table/edit.ts";
import type { CellAddress } from "../../table/problem.ts";
import type { Plain, Value } from "../../table/value.ts";
import { valueAt } from "../../table/vector.ts";
import { cellEdit } from "../edits.ts";
import { storedValues } from "../file-table.ts";
import type { Project } from "../project.ts";

/** A cell with what it is to hold: a value, or text as a designer typed it. */
export type Setting = readonly [CellAddress, Plain];

export function storedValue(project: Project, { table, column, row }: CellAddress): Value {
  return valueAt(storedValues(project, table, column), row);
}

/** Sets cells. A key that is given a new name takes its references along. */
export function setCells(project: Project, settings: readonly Setting[]): Edit[] {
  return settings
    .map(([cell, value]) => cellEdit(project, cell, value))
    .filter(({ before, after }) => before !== after);
}
