import { indexOf, rowsWithKeys } from "../../formula/index.ts";
import {
  type Column,
  indexOfRow,
  once,
  type Place,
  type Table,
  type Value,
  valueAt,
} from "../../table/index.ts";
import { peek, type Project } from "../state/index.ts";
import { keysOf } from "../tables/index.ts";
import { locationOf, tableAt } from "./table-location.ts";

/** A table in one version of a project: the saved, the edited or a proposed one. */
export interface TableVersion {
  readonly project: Project;
  readonly table: Table;
}

const versionIn = (project: Project, name: string) => ({ project, table: project.table(name) });

/** For a row of a table, the same row in another version of it. Negative where that has none. */
export function rowFinder(from: TableVersion, to: TableVersion): (row: number) => number {
  if (from.table.kind === "table" && to.table.kind === "table") {
    const { rows } = from.project.revision(from.table.name);
    const revision = to.project.revision(to.table.name);
    return (row) => indexOfRow(revision, rows[row] ?? NaN);
  }
  const axes = from.table.columns
    .filter(({ origin, name }) => origin === "axis" || (origin === "model" && name === "seed"))
    .flatMap((axis) => {
      const other = to.table.columns.find(({ name }) => name === axis.name);
      return other ? [{ keys: other.values, keyAt: keyFinder(from, axis, to.project, other) }] : [];
    });
  return (row) => {
    const isInPlace = axes.every(({ keys, keyAt }) => keyAt(row) === valueAt(keys, row));
    if (isInPlace) return row < to.table.rowCount ? row : -1;
    return rowsWithKeys(axes.map(({ keys, keyAt }) => [indexOf(keys), keyAt(row)]))[0] ?? -1;
  };
}

/** An axis's keys as the other version has them, where a key may go by another name. */
function keyFinder({ project, table }: TableVersion, axis: Column, to: Project, other: Column) {
  // Only views ask, and while the linked table is loading they show the row as new.
  const renamedKey = once(() =>
    peek(() => {
      const link = project.catalog.link(table.name, axis.name);
      if (!link || other.ref === undefined) return undefined;
      const rowOf = rowFinder(versionIn(project, link.table), versionIn(to, other.ref));
      const keys = keysOf(to.catalog, other.ref);
      return (row: number) => valueAt(keys, rowOf(link.rows[row]!));
    }),
  );
  return (row: number): Value => {
    const key = valueAt(axis.values, row);
    if (key === valueAt(other.values, row) || indexOf(other.values).find(key) >= 0) return key;
    return renamedKey()?.(row) ?? key;
  };
}

type TablePlace = Extract<Place, { table: string }>;

/**
 * Follows a place, and further `rows` of its table, into another version of the project, past
 * renames and moved rows. Rows that are not there are left out. Throws `Pending` or `Failure`.
 */
export function samePlace(
  from: Project,
  to: Project,
  place: TablePlace,
  rows?: ArrayLike<number>,
): { place: TablePlace; rows: ArrayLike<number> | undefined } {
  if (from === to) return { place, rows };
  const source = from.table(place.table);
  const isStored = source.kind === "table";
  const table = isStored
    ? tableAt(to, { table: source.name, home: locationOf(from, source.name) })
    : source.name;
  const rowOf = rowFinder({ project: from, table: source }, versionIn(to, table));
  const row = place.row === undefined ? -1 : rowOf(place.row);
  const stored = isStored ? from.revision(source.name).columns : [];
  const columnId = stored.find(({ name }) => name === place.column)?.id;
  const renamed = isStored && to.revision(table).columns.find(({ id }) => id === columnId);
  const column = renamed ? renamed.name : place.column;
  return {
    place: { table, ...(row >= 0 && { row }), ...(column !== undefined && { column }) },
    rows: rows && Array.from(rows, rowOf).filter((found) => found >= 0),
  };
}
