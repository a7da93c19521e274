import { indexOf, rowsWithKeys } from "../../../core/formula/keys.ts";
import { keysOf } from "../../../core/project/keys.ts";
import { ifReady } from "../../../core/project/outcome.ts";
import type { Project } from "../../../core/project/project.ts";
import type { Column, Table } from "../../../core/table/table.ts";
import type { Value } from "../../../core/table/value.ts";
import { valueAt } from "../../../core/table/vector.ts";
import { once } from "../../../core/table/once.ts";

/** For a row of a table, its row in the saved one. Negative for a row that is new. */
export function savedRowFinder(
  project: Project,
  table: Table,
  saved: Table,
): (row: number) => number {
  if (table.kind === "table") {
    const { rows } = project.revision(table.name);
    return (row) => rows[row]!;
  }
  const axes = table.columns
    .filter(({ origin, name }) => origin === "axis" || (origin === "model" && name === "seed"))
    .flatMap((column) => {
      const old = saved.columns.find(({ name }) => name === column.name);
      return old ? [{ old: old.values, keyAt: savedKeys(project, table, column, old) }] : [];
    });
  return (row) => {
    const isInPlace = axes.every(({ old, keyAt }) => keyAt(row) === valueAt(old, row));
    if (isInPlace) return row < saved.rowCount ? row : -1;
    return rowsWithKeys(axes.map(({ old, keyAt }) => [indexOf(old), keyAt(row)]))[0] ?? -1;
  };
}

/** An axis's keys as they were saved: one that has since been renamed goes by its old name. */
function savedKeys(project: Project, table: Table, axis: Column, old: Column) {
  const formerKey = once(() =>
    ifReady(() => {
      const link = project.catalog.link(table.name, axis.name);
      if (!link || old.ref === undefined) return undefined;
      const before = project.saved.table(old.ref);
      const savedRow = savedRowFinder(project, project.table(link.table), before);
      const keys = keysOf(project.saved.catalog, before.name);
      return (row: number) => valueAt(keys, savedRow(link.rows[row]!));
    }),
  );
  return (row: number): Value => {
    const key = valueAt(axis.values, row);
    if (key === valueAt(old.values, row) || indexOf(old.values).find(key) >= 0) return key;
    return formerKey()?.(row) ?? key;
  };
}
