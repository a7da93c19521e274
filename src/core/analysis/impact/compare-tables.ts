import {
  CONFIG_FILE,
  configChanges,
  EMPTY_CONFIG,
  pathText,
  type Project,
  rowLabel,
  storedValues,
} from "../../project/index.ts";
import { namedIn, valueAt, valueText } from "../../table/index.ts";
import { matchByKey } from "./match-rows.ts";

/** With `row` and `column`, a cell. With only one of them, a row or a column. With neither, a table. */
export interface Difference {
  readonly change: "added" | "removed" | "changed";
  readonly table: string;
  readonly row?: string;
  readonly column?: string;
  readonly before?: string;
  readonly after?: string;
}

type Contents = ReturnType<typeof contentsOf>;

/** A file's table, read whole so that it can be set beside one from another folder. */
export function contentsOf(project: Project, table: string) {
  const { rowCount, key, columns } = project.catalog.shape(table)!;
  return {
    rowCount,
    key,
    columns: columns
      .filter(({ origin }) => origin === "file")
      .map(({ name }) => ({ name, values: storedValues(project, table, name) })),
    labelOf: (row: number) => rowLabel(project.catalog, table, row),
  };
}

/** Values are compared, so that neither a new order of rows nor `1.50` for `1.5` is a difference. */
export function compareTables(table: string, before: Contents, after: Contents): Difference[] {
  const [inBefore, inAfter] = [namedIn(before.columns), namedIn(after.columns)];
  const shared = after.columns.flatMap(({ name, values }) => {
    const earlier = inBefore(name)?.values;
    return earlier ? [{ name, earlier, later: values }] : [];
  });
  const namedBy = (columns: typeof shared) =>
    [
      { rowCount: before.rowCount, key: columns.map(({ earlier }) => earlier) },
      { rowCount: after.rowCount, key: columns.map(({ later }) => later) },
    ] as const;
  const key = shared.filter(({ name }) => after.key.includes(name));
  // Without a key, rows that are alike are the same row, and the rest are paired in order.
  const matches =
    key.length > 0 && key.length === after.key.length
      ? matchByKey(namedBy(key))
      : matchByKey(namedBy(shared), namedBy([]));

  const differences: Difference[] = [];
  for (const { name } of after.columns)
    if (!inBefore(name)) differences.push({ change: "added", table, column: name });
  for (const { name } of before.columns)
    if (!inAfter(name)) differences.push({ change: "removed", table, column: name });
  matches.forEach((match, row) => {
    if (match < 0)
      return void differences.push({ change: "added", table, row: after.labelOf(row) });
    for (const { name: column, earlier, later } of shared) {
      if (valueAt(earlier, match) === valueAt(later, row)) continue;
      const [old, now] = [valueText(valueAt(earlier, match)), valueText(valueAt(later, row))];
      if (old === now) continue;
      const label = after.labelOf(row);
      differences.push({ change: "changed", table, row: label, column, before: old, after: now });
    }
  });
  const kept = new Set(matches);
  for (let row = 0; row < before.rowCount; row++)
    if (!kept.has(row)) differences.push({ change: "removed", table, row: before.labelOf(row) });
  return differences;
}

/** Settings are told as the rows of `workbench.json`. A table kept in that file is compared as a table. */
export function compareSettings(before: Project, after: Project): Difference[] {
  const oneLine = (json: string | undefined) => json?.replace(/\s*\n\s*/g, " ");
  return configChanges(before.configText ?? EMPTY_CONFIG, after.configText ?? EMPTY_CONFIG)
    .filter(({ path }) => path[0] !== "tables" || path[2] !== "rows")
    .map((edit) => ({
      change:
        edit.before === undefined ? "added" : edit.after === undefined ? "removed" : "changed",
      table: CONFIG_FILE,
      row: pathText(edit.path),
      before: oneLine(edit.before),
      after: oneLine(edit.after),
    }));
}
