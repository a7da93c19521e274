import { groupBy, type JsonPath, type Place } from "../../table/index.ts";
import { tableEntries } from "../config/index.ts";
import {
  declarationsOf,
  type TableSelection,
  usesOf,
  usesOfSimulation,
} from "../gestures/index.ts";
import type { Project } from "../state/index.ts";
import { bindingsOf, keyColumn } from "../tables/index.ts";
import { definitionsAt } from "./baseline.ts";
import type { Change, ChangeList } from "./change-list.ts";

/** Whether a path is `outer` or lies inside it. */
export function isWithin(path: JsonPath, outer: JsonPath): boolean {
  return outer.every((step, depth) => step === path[depth]);
}

/** The rows, columns and tables that a change has on one side alone. `project` is that side. */
export function selectionsOf(
  project: Project,
  change: Change,
  side: "before" | "after",
): TableSelection[] {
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
  return tableEntries(project.config).flatMap(({ name: table, path }) => {
    if (isWithin(path, change.path) && definitionsAt(project, path.slice(0, 1)).has(table))
      return [{ table }];
    const computed = [...definitionsAt(project, [...path, "columns"]).keys()];
    const columns = computed.filter((name) => isWithin([...path, "columns", name], change.path));
    return columns.length > 0 ? [{ table, columns }] : [];
  });
}

/** What uses the simulations that a change has on one side alone. `project` is that side. */
export function simulationUses(project: Project, change: Change, side: "before" | "after") {
  if (change.kind !== "config" || change[side === "before" ? "after" : "before"] !== undefined)
    return [];
  return project.config.simulations
    .filter(({ path }) => isWithin(path, change.path))
    .flatMap(({ name }) => usesOfSimulation(project, name));
}

/**
 * The chosen changes with those that cannot stay without them, in the list's order. What comes back
 * brings the deleted rows, columns, sheets and simulations that it refers to, and a new table takes its edits.
 */
export function withDependencies(
  project: Project,
  { baseline, changes }: ChangeList,
  chosen: readonly Change[],
): Change[] {
  const selected = new Set(chosen);
  const made = chosen.flatMap((change) => selectionsOf(project, change, "after"));
  for (const { table } of made.filter(({ rows, columns }) => !rows && !columns)) {
    const isOwn = (change: Change) =>
      change.kind === "config"
        ? isWithin(change.path, ["tables", table])
        : "table" in change && change.table === table;
    for (const change of changes.filter(isOwn)) selected.add(change);
  }

  // A key that was cleared or typed over with another row's is as good as deleted.
  const lost = (change: Change): TableSelection[] => {
    if (change.kind !== "cell") return selectionsOf(baseline, change, "before");
    const { table, row, column, before } = change;
    return before && keyColumn(project, table)?.name === column ? [{ table, rows: [row] }] : [];
  };
  const deletions = changes.flatMap((change) => lost(change).map((thing) => ({ change, thing })));
  const simulations = changes
    .map((change) => ({ change, uses: simulationUses(baseline, change, "before") }))
    .filter(({ uses }) => uses.length > 0);
  for (let size = 0; size < selected.size && deletions.length + simulations.length > 0;) {
    size = selected.size;
    const isRestored = placeTest(baseline, [...selected]);
    for (const { change, uses } of simulations)
      if (uses.some(({ place }) => isRestored(place))) selected.add(change);
    // A table's rows are tried together and then by halves, as thousands may have been deleted.
    const search = (among: typeof deletions): void => {
      const rows = among.flatMap(({ thing }) => thing.rows ?? []);
      const thing = rows.length > 0 ? { ...among[0]!.thing, rows } : among[0]!.thing;
      const declarations = (thing.columns ?? []).flatMap((column) =>
        declarationsOf(baseline, thing.table, column).map((config) => ({ config })),
      );
      const places = [...usesOf(baseline, thing, []).map(({ place }) => place), ...declarations];
      if (!places.some(isRestored)) return;
      if (among.length === 1) return void selected.add(among[0]!.change);
      search(among.slice(0, among.length >> 1));
      search(among.slice(among.length >> 1));
    };
    const waiting = deletions.filter(({ change }) => !selected.has(change));
    const groups = groupBy(waiting, ({ thing }) => (thing.rows ? thing.table : thing));
    for (const group of groups.values()) search(group);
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
        : selectionsOf(baseline, change, "before").map(({ table, rows, columns }) =>
            nameOf(table, rows?.[0], columns?.[0]),
          ),
    ),
  );
  const paths = changes.flatMap((change) =>
    change.kind === "config" && change.before !== undefined ? [change.path] : [],
  );
  return (place: Place) => {
    if ("file" in place) return false;
    if ("config" in place)
      return paths.some((path) => isWithin(path, place.config) || isWithin(place.config, path));
    const { table, row, column } = place;
    const holders = [
      nameOf(table, row, column),
      nameOf(table, row),
      nameOf(table, undefined, column),
    ];
    return holders.some((name) => names.has(name));
  };
}
