import {
  type Catalog,
  everyRow,
  findNamed,
  gather,
  type TableShape,
  type Vector,
} from "../../table/index.ts";
import { didYouMean, FormulaError, nearestName } from "../syntax/index.ts";
import { indexOf, intersectAll } from "../values/index.ts";

/** Rows of a table that agree in some columns. Groups come in order of first appearance. */
export interface Groups {
  /** The table and the grouping columns, as the table spells them. */
  readonly table: string;
  readonly by: readonly string[];
  readonly count: number;
  /** For each grouping column, its value in each group. */
  readonly keys: readonly Vector[];
  /** Each group's first row. -1 for the one group of no rows at all. */
  readonly firstRows: Int32Array;
  rowsOf(group: number): Int32Array;
}

const NOWHERE = { start: 0, end: 0 };

export function shapeOf(table: string, catalog: Catalog): TableShape {
  const shape = catalog.shape(table);
  if (shape) return shape;
  const hint = didYouMean(nearestName(table, catalog.tableNames()));
  throw new FormulaError(`there is no table named ${table}.${hint}`, NOWHERE);
}

/** Groups all rows, or those listed. With no `by` there is one group, even of no rows. */
export function groupRows(
  table: string,
  by: readonly string[],
  catalog: Catalog,
  rows?: Int32Array,
): Groups {
  const shape = shapeOf(table, catalog);
  const names = by.map((name) => {
    const column = findNamed(shape.columns, name);
    if (column) return column.name;
    const known = shape.columns.map((candidate) => candidate.name);
    const hint = didYouMean(nearestName(name, known));
    throw new FormulaError(`${shape.name} has no column named ${name}.${hint}`, NOWHERE);
  });
  const columns = names.map((name) => catalog.values(shape.name, name));
  const parts = intersectAll(
    columns.map((values) => indexOf(rows ? gather(values, rows) : values).parts),
    rows?.length ?? shape.rowCount,
  );
  const firstRows = everyRow(parts.count).map((group) => {
    if (parts.partOf.length === 0) return -1;
    return rows ? rows[parts.firstOf(group)]! : parts.firstOf(group);
  });
  return {
    table: shape.name,
    by: names,
    count: parts.count,
    keys: columns.map((values) => gather(values, firstRows)),
    firstRows,
    rowsOf: (group) =>
      rows ? parts.rowsOf(group).map((position) => rows[position]!) : parts.rowsOf(group),
  };
}
