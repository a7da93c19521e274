import { isError, writeLiteral, writeName } from "../../../core/formula/index.ts";
import type { Model } from "../../../core/model/index.ts";
import {
  configEdits,
  inSequence,
  listingOf,
  peek,
  type Project,
  renameColumn,
  renameMentions,
  starterEdits,
  tableForRole,
} from "../../../core/project/index.ts";
import { type Edit, findNamed, foldName, type TableShape } from "../../../core/table/index.ts";
import { computedColumnEdits } from "../../formula/column-edits.ts";
import type { ColumnNeed, RoleNeed } from "./needs.ts";

/** Where a needed column's values come from. */
export type ColumnSource = { readonly column: string } | { readonly formula: string };

/** One of the project's tables in a role, with a source for each column that it lacks by name. */
export interface RoleMapping {
  readonly table: string;
  readonly sources: Readonly<Record<string, ColumnSource>>;
}

/** By role. A role that has none gets its starter table. */
export type RoleMappings = Readonly<Record<string, RoleMapping | undefined>>;

/** What games call the same thing, in lower case and without separators. */
const SYNONYMS = [
  "id key identifier",
  "name label title displayname",
  "hp health maxhp maxhealth hitpoints life mhp",
  "attack atk damage dmg",
  "armor armour defence defense def",
  "accuracy acc hitchance aim",
  "evasion evade dodge",
  "move movement speed",
  "range reach",
  "weight frequency spawnweight",
  "xp exp experience",
  "cost price",
  "enemies monsters foes mobs creatures",
  "classes heroes characters actors",
  "abilities skills spells",
  "talents perks",
].map((line) => line.split(" "));

const bare = (name: string) => foldName(name.split(".").at(-1)!).replaceAll(/[\s_-]/g, "");

/** The name that means the same as `wanted`. A wrong guess is worse than none, so it must be whole. */
function synonymAmong(wanted: string, names: readonly string[]): string | undefined {
  const words = [bare(wanted), ...(SYNONYMS.find((set) => set.includes(bare(wanted))) ?? [])];
  return words.flatMap((word) => names.filter((name) => bare(name) === word))[0];
}

export function shapeIn(project: Project, table: string): TableShape | undefined {
  return peek(() => project.catalog.shape(table));
}

/** The starter's first value, as a formula. */
export function starterValue({ example }: ColumnNeed): ColumnSource {
  return { formula: writeLiteral(isError(example) ? null : example) };
}

/** A table in a role, with a first guess at the source of each column. */
export function guessMapping(project: Project, need: RoleNeed, table: string): RoleMapping {
  const { columns = [], key = [], label } = shapeIn(project, table) ?? {};
  const names = columns.map(({ name }) => name);
  const naming = new Map([
    ["id", key[0]],
    ["name", label ?? key[0]],
  ]);
  const sources = need.columns
    .filter(({ name }) => !findNamed(columns, name))
    .map((wanted) => {
      const column = synonymAmong(wanted.name, names) ?? naming.get(wanted.name);
      return [wanted.name, column === undefined ? starterValue(wanted) : { column }] as const;
    });
  return { table, sources: Object.fromEntries(sources) };
}

/** Each role's present table, or else one whose name means the same. */
export function guessMappings(project: Project, needs: readonly RoleNeed[]): RoleMappings {
  const names = project.directory.filter(({ kind }) => kind !== "study").map(({ name }) => name);
  return Object.fromEntries(
    needs.map((need) => {
      const present = listingOf(project, tableForRole(project, need.role))?.name;
      const table = present ?? synonymAmong(need.role, names);
      return [need.role, table === undefined ? undefined : guessMapping(project, need, table)];
    }),
  );
}

/**
 * Points roles at tables, gives those the columns that they lack, and copies starters for the other
 * roles. All but the starters' new files goes in `workbench.json`, so the game's files stay as they are.
 */
export function mappingEdits(
  project: Project,
  starters: Project,
  model: Model,
  mappings: RoleMappings,
): Edit[] {
  const roles = Object.entries(mappings).map(([role, mapping]) => {
    const isUsual = !mapping || foldName(mapping.table) === foldName(role);
    return [["roles", role], isUsual ? undefined : mapping.table] as const;
  });
  const wanted = Object.values(mappings).flatMap((mapping) =>
    Object.entries(mapping?.sources ?? {}).map(([name, source]) => ({
      table: mapping!.table,
      name,
      source,
    })),
  );
  const needed = needsByName(starters, mappings);
  const steps = wanted.map(({ table, name, source }) => ({
    table,
    name,
    source,
    // A column that is wanted twice, or under its own name too, must keep that name.
    isRenamed:
      "column" in source &&
      !needed.has(`${table} ${foldName(source.column)}`) &&
      findNamed(project.catalog.shape(table)!.columns, source.column)?.origin === "file" &&
      wanted.filter((other) => other.table === table && sameColumn(other.source, source)).length ===
        1,
  }));
  // Renames go last, since they rewrite the formulas that came before.
  steps.sort((first, second) => Number(first.isRenamed) - Number(second.isRenamed));
  return inSequence(project, [
    (now) => configEdits(now, roles),
    ...steps.map(({ table, name, source, isRenamed }) => (now: Project) => {
      if ("column" in source && isRenamed)
        return renameColumn(now, table, source.column, name, true);
      const formula = "column" in source ? writeName(source.column) : source.formula;
      return computedColumnEdits(now, table, { name, formula, unit: "", note: "" });
    }),
    (now) => starterEdits(now, remappedStarters(starters, mappings), model),
  ]);
}

/** The starters, with their sheets and references pointed at the tables that now play the roles. */
function remappedStarters(starters: Project, mappings: RoleMappings): Project {
  const renames = Object.entries(mappings).flatMap(([table, mapping]) =>
    mapping && mapping.table !== table
      ? [{ kind: "table", table, to: mapping.table } as const]
      : [],
  );
  // A name that the starters also have is brought in last, or it would be renamed in its turn.
  const isTaken = ({ to }: { to: string }) => Number(listingOf(starters, to) !== undefined);
  return renames
    .sort((first, second) => isTaken(first) - isTaken(second))
    .reduce((now, rename) => now.apply(renameMentions(now, rename)), starters);
}

function sameColumn(first: ColumnSource, second: ColumnSource): boolean {
  return "column" in first && "column" in second && first.column === second.column;
}

/** Each table with the names of its starters' columns, which this model or another may read. */
function needsByName(starters: Project, mappings: RoleMappings): Set<string> {
  return new Set(
    Object.entries(mappings).flatMap(([role, mapping]) =>
      mapping
        ? starters.table(role).columns.map(({ name }) => `${mapping.table} ${foldName(name)}`)
        : [],
    ),
  );
}
