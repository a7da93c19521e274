import {
  findReferences,
  holdsKeysOf,
  indexInSteps,
  indexOf,
  type Mentioned,
} from "../../formula/index.ts";
import {
  type Edit,
  Failure,
  groupBy,
  type JsonPath,
  once,
  orFailure,
  orUndefined,
  type Problem,
  type Value,
  valueAt,
  valueText,
} from "../../table/index.ts";
import { type Mention, mentionsOf, namesInCells, shapeCatalog } from "../dependencies/index.ts";
import type { Project } from "../state/index.ts";
import { keysOf } from "../tables/index.ts";
import { viewsGathering } from "./long-tables.ts";
import { referenceFinder } from "./references.ts";

/** A whole table, or some of its columns or rows. */
export interface TableSelection {
  readonly table: string;
  readonly columns?: readonly string[];
  readonly rows?: readonly number[];
}

interface Keys {
  readonly values: readonly Value[];
  readonly has: (key: Value) => boolean;
}

/** What would be left without a thing that `removal` deletes, each as a warning at its place. */
export function usesOf(
  project: Project,
  thing: TableSelection,
  removal: readonly Edit[],
): Problem[] {
  const keys = thing.rows && keysIn(project, thing);
  const uses = [
    ...(keys ? referringCells(project, thing, keys) : []),
    ...mentionsUsing(project, thing, keys),
    ...viewsGathering(project, thing.table, thing.columns ?? []).map((table) => ({
      place: { table },
      message: "lists it among the numbered columns.",
    })),
    ...brokenModels(project, () => project.apply(removal)),
  ];
  return uses.map((use) => ({ ...use, severity: "warning" }));
}

/** As `usesOf`, for a thing that may be much of a long table. */
export function* usesInSteps(project: Project, thing: TableSelection, removal: readonly Edit[]) {
  if (thing.rows) yield* indexInSteps(keysOf(project.catalog, thing.table));
  return usesOf(project, thing, removal);
}

/** The keys that would be gone. A copy of a row may go while its original stays. */
function keysIn({ catalog }: Project, { table, rows = [] }: TableSelection): Keys {
  const keys = keysOf(catalog, table);
  const index = indexOf(keys);
  const { count, partOf } = index.parts;
  const left = new Int32Array(count);
  for (let row = 0; row < partOf.length; row++) left[partOf[row]!]!++;
  // A blank is no key.
  left[index.find(null)] = -1;
  const lastOfTheirKey = rows.filter((row) => --left[partOf[row]!]! === 0);
  const values = lastOfTheirKey.map((row) => valueAt(keys, row));
  return { values, has: (key) => left[index.find(key)] === 0 };
}

function referringCells(project: Project, thing: TableSelection, keys: Keys): Problem[] {
  const deleted = once(() => new Set(thing.rows));
  const cellsReferringTo = referenceFinder(project, thing.table);
  return keys.values.flatMap((key) =>
    cellsReferringTo(key)
      .filter(({ table, row }) => table !== thing.table || !deleted().has(row))
      .map((place) => ({ place, message: `refers to ${valueText(key)}.` })),
  );
}

function mentionsUsing(project: Project, thing: TableSelection, keys: Keys | undefined): Problem[] {
  const { table, columns, rows } = thing;
  const catalog = shapeCatalog(project);
  const losesKey = columns?.some((column) => catalog.shape(table)?.key.includes(column));

  function nameUsed(used: Mention | Mentioned): string | undefined {
    if (used.kind === "formula") return undefined;
    if (used.kind === "key") {
      const isOurs = "column" in used ? holdsKeysOf(table, used, catalog) : used.table === table;
      return isOurs && keys?.has(used.value) ? valueText(used.value) : undefined;
    }
    if (used.table !== table || rows) return undefined;
    if (!columns) return table;
    if ("path" in used && used.path[0] === "models" && used.path[2] === "tables")
      return `every column of ${table}`;
    if (used.kind === "table")
      return losesKey && "path" in used ? `the key of ${table}` : undefined;
    return columns.includes(used.column) ? used.column : undefined;
  }

  /** What is declared about the thing itself goes with it. */
  const isOwn = ([section, name, setting, column]: JsonPath) =>
    section !== "roles" &&
    name === table &&
    !rows &&
    (!columns || setting === "key" || setting === "label" || columns.includes(String(column)));

  const mentions = mentionsOf(project);
  const formulas = mentions.filter((mention) => mention.kind === "formula");
  const references = findReferences(formulas, catalog);
  const users = [
    ...mentions.map((mention) => ({ path: mention.path, used: [mention] })),
    ...formulas.map(({ path }, index) => ({ path, used: references[index]! })),
  ].filter(({ path }) => !isOwn(path));
  const cells = groupBy(namesInCells(project), ({ cell }) => JSON.stringify(cell));
  return [
    ...users.map(({ path, used }) => ({ place: { config: path }, used })),
    ...[...cells.values()].map((names) => ({
      place: names[0]!.cell ?? { config: [] },
      used: names.map(({ what }) => what),
    })),
  ].flatMap(({ place, used }) => {
    const name = used.map(nameUsed).find(Boolean);
    return name ? [{ place, message: `uses ${name}.` }] : [];
  });
}

/** Models read tables by names of their own, so the only way to tell is to try them. */
export function brokenModels(project: Project, edit: () => Project): Problem[] {
  const edited = once(edit);
  return project.runtime.models.flatMap((model) => {
    if (!orUndefined(() => project.prepare(model))) return [];
    const outcome = orFailure(() => edited().prepare(model));
    const [problem] = outcome instanceof Failure ? outcome.problems : [];
    if (!problem) return [];
    // The problem's row is a row of the edited table, which nobody can be shown yet.
    const place = "table" in problem.place ? { table: problem.place.table } : problem.place;
    return [{ place, message: `the ${model.name} model would stop: ${problem.message}` }];
  });
}
