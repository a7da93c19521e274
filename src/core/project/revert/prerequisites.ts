import { groupBy, type JsonPath, type Place } from "../../table/index.ts";
import { declarationsOf, type Thing, usesOf } from "../gestures/index.ts";
import type { Project } from "../state/index.ts";
import { bindingsOf, keyColumn } from "../tables/index.ts";
import { definitionsAt } from "./baseline.ts";
import type { Change, ChangeList } from "./change-list.ts";

/** Whether one path lies within the other. */
export function overlaps(one: JsonPath, other: JsonPath): boolean {
  return one.every((step, depth) => depth >= other.length || step === other[depth]);
}

/** The rows, columns and tables that a change has on one side alone. `project` is that side. */
export function thingsOf(project: Project, change: Change, side: "before" | "after"): Thing[] {
  if (change.kind === "rename" || change.kind === "cell") return [];
  const other = side === "before" ? "after" : "before";
  if (change.kind === "rows") {
    const rows = change[side].map(({ index }) => index);
    return change[other].length > 0 ? [] : [{ table: change.table, rows }];
  }
  if (change[other] !== undefined) return [];
  if (change.kind === "file") {
    const tables = bindingsOf(project).filter(({ origin }) => origin.path === change.path);
    return tables.map(({ name }) => ({ table: name }));
  }
  if (change.kind === "column") {
    const { table } = change;
    const column = project.revision(table).columns.find(({ id }) => id === change[side]?.id);
    return [{ table, columns: column ? [column.name] : [] }];
  }
  const { tables, sheets, studies } = project.config;
  return [...tables, ...sheets, ...studies].flatMap(({ name: table, path }) => {
    const isWithin = (inner: JsonPath) =>
      change.path.length <= inner.length && overlaps(change.path, inner);
    if (isWithin(path) && definitionsAt(project, path.slice(0, 1)).has(table)) return [{ table }];
    const columns = [...definitionsAt(project, [...path, "columns"]).keys()].filter((column) =>
      isWithin([...path, "columns", column]),
    );
    return columns.length > 0 ? [{ table, columns }] : [];
  });
}

/**
 * The chosen changes with those that cannot stay without them, in the list's order. What comes back
 * brings the deleted rows, columns and sheets that it refers to, and a new table takes its edits.
 */
export function withDependencies(
  project: Project,
  list: ChangeList,
  chosen: readonly Change[],
): Change[] {
  const { baseline, changes } = list;
  const selected = new Set(chosen);
  const made = chosen.flatMap((change) => thingsOf(project, change, "after"));
  for (const { table } of made.filter(({ rows, columns }) => !rows && !columns)) {
    const isOwn = (change: Change) =>
      change.kind === "config"
        ? change.path.length > 1 && overlaps(change.path, ["tables", table])
        : "table" in change && change.table === table;
    for (const change of changes.filter(isOwn)) selected.add(change);
  }

  // A key that was cleared or typed over with another row's is as good as deleted.
  const lost = (change: Change): Thing[] =>
    change.kind === "cell" &&
    change.before &&
    keyColumn(project, change.table)?.name === change.column
      ? [{ table: change.table, rows: [change.row] }]
      : thingsOf(baseline, change, "before");
  const deletions = changes.flatMap((change) => lost(change).map((thing) => ({ change, thing })));
  for (let size = 0; size < selected.size && deletions.length > 0;) {
    size = selected.size;
    const isRestored = placeTest(baseline, [...selected]);
    // A table's rows are tried together and then by halves, as thousands may have been deleted.
    const search = (among: typeof deletions): void => {
      const rows = among.flatMap(({ thing }) => thing.rows ?? []);
      const thing = rows.length > 0 ? { ...among[0]!.thing, rows } : among[0]!.thing;
      const places = [
        ...usesOf(baseline, thing, []).map(({ place }) => place),
        ...(thing.columns ?? [])
          .flatMap((column) => declarationsOf(baseline, thing.table, column))
          .map((config) => ({ config })),
      ];
      if (!places.some(isRestored)) return;
      if (among.length === 1) return void selected.add(among[0]!.change);
      search(among.slice(0, among.length >> 1));
      search(among.slice(among.length >> 1));
    };
    const waiting = deletions.filter(({ change }) => !selected.has(change));
    for (const group of groupBy(waiting, ({ thing }) =>
      thing.rows ? thing.table : thing,
    ).values())
      search(group);
  }
  return changes.filter((change) => selected.has(change));
}

/** Tells the places in the baseline that reverting these changes would bring back. */
function placeTest(baseline: Project, changes: readonly Change[]) {
  const nameOf = (table: string, row?: number, column?: string) => [table, row, column].join("\0");
  const names = new Set(
    changes.flatMap((change) =>
      change.kind === "cell"
        ? nameOf(change.table, change.row, change.column)
        : thingsOf(baseline, change, "before").map(({ table, rows, columns }) =>
            nameOf(table, rows?.[0], columns?.[0]),
          ),
    ),
  );
  const paths = changes.flatMap((change) =>
    change.kind === "config" && change.before !== undefined ? [change.path] : [],
  );
  return (place: Place) =>
    "config" in place
      ? paths.some((path) => overlaps(path, place.config))
      : "table" in place &&
        [
          nameOf(place.table, place.row, place.column),
          nameOf(place.table, place.row),
          nameOf(place.table, undefined, place.column),
        ].some((name) => names.has(name));
}
