import { keyOf, writeLiteral, writePath } from "../../../core/formula/index.ts";
import { peek, type Project } from "../../../core/project/index.ts";
import { findNamed, type Plain, valuesOf, valueText } from "../../../core/table/index.ts";
import { idColumnOf, pointsAt } from "../../formula/stats/relations.ts";
import { statsOf } from "../../formula/stats/stats.ts";
import { type Interview, likelyStat } from "../../starters/interview.ts";
import { lenient } from "../../state/lenient-catalog.ts";
import { noneOption, optionsOf } from "../../ui/options.ts";
import { askTable } from "./ask-stat.ts";
import { DROP_CHANCE, FOE_TABLES, ITEM, LIST, LOOT_TABLES, WEIGHT } from "./stat-names.ts";

export interface LootRow {
  readonly item: Plain;
  readonly weight: number;
  readonly list: Plain;
}

/** A loot table's rows, and its columns as a formula writes them. Each is empty if it has none. */
export interface LootTable {
  readonly table: string;
  readonly items: string;
  readonly weights: string;
  readonly lists: string;
  /** The item of the row that an input stands for. */
  readonly itemOf: (input: string) => string;
  /** It has a key or a label, by which a row can be chosen. */
  readonly namesRows: boolean;
  /** The lists are named by the keys of another table. */
  readonly listsAreKeys: boolean;
  /** The weights are named as chances are. */
  readonly saysChance: boolean;
  readonly rows: readonly LootRow[];
  /** A second table that gives each list a weight, as a table of rarities does. */
  readonly parent: ReturnType<typeof parentOf>;
}

/** What a row is called that stands for an empty draw. */
export const NOTHING = /^(|nothing|none|empty|no.?drop|-)$/i;

/** Such as `dropRate`. A nested field, such as `loot.0.dropRate`, is about something that the row holds. */
const OWN_DROP = /^(drop|loot)[^.]*$/i;

const ODDS = [...WEIGHT, ...DROP_CHANCE];

function cellsOf({ catalog }: Project, table: string, column: string): Plain[] {
  const values = column === "" ? undefined : peek(() => catalog.values(table, column));
  return values ? valuesOf(values).map((value) => (typeof value === "object" ? null : value)) : [];
}

function plainColumns({ catalog }: Project, table: string) {
  return (
    lenient(catalog)
      .shape(table)
      ?.columns.filter(({ origin }) => origin !== "array") ?? []
  );
}

/** Loot that is listed inside each row of another table, and so is not in the list of tables. */
function nestedLoot(ask: Interview): string[] {
  const { catalog, directory } = ask.project;
  return ask
    .candidates(FOE_TABLES)
    .flatMap((table) => lenient(catalog).shape(table)?.columns ?? [])
    .flatMap(({ name, items }) => (items && LOOT_TABLES.test(name) ? items.table : []))
    .filter((table) => !findNamed(directory, table));
}

function ownNumbers(project: Project, table: string) {
  return statsOf(project, table).filter(({ isOwn }) => isOwn);
}

function parentOf(project: Project, tables: readonly string[], table: string, list: string) {
  const catalog = lenient(project.catalog);
  const shape = catalog.shape(table);
  const column = shape?.columns.find(({ name }) => name === list);
  for (const other of tables) {
    const target = other === table ? undefined : catalog.shape(other);
    if (!shape || !column || !target || !pointsAt(shape, column, target, catalog)) continue;
    const [id, weight] = [
      idColumnOf(target, catalog),
      likelyStat(ownNumbers(project, other), ODDS),
    ];
    // The weight of a monster is not a chance of its loot, and nor is a chance in one of its fields.
    if (id === undefined || !weight || weight.name.includes(".") || FOE_TABLES.test(other))
      continue;
    const weights = cellsOf(project, other, weight.name);
    return {
      table: other,
      pick: `PICK(${writePath(other, id)}, ${writePath(other, weight.name)})`,
      rows: cellsOf(project, other, id).map((item, row) => ({
        item,
        weight: Number(weights[row]),
      })),
    };
  }
  return undefined;
}

/** `weight` is as often a mass, so a table is guessed only if its name, a column or a row speaks of loot. */
function likelyLoot(ask: Interview, weighted: readonly string[]) {
  const { project } = ask;
  const hasEmptyDraw = (table: string) =>
    cellsOf(project, table, likelyStat(plainColumns(project, table), ITEM)?.name ?? "").some(
      (item) => item && NOTHING.test(valueText(item)),
    );
  const parented = (table: string) =>
    plainColumns(project, table).some(({ name }) => parentOf(project, weighted, table, name));
  return (
    weighted.find((table) => LOOT_TABLES.test(table)) ??
    weighted.find((table) => likelyStat(plainColumns(project, table), ITEM.slice(0, 1))) ??
    weighted.find((table) =>
      OWN_DROP.test(likelyStat(ownNumbers(project, table), ODDS)?.name ?? ""),
    ) ??
    weighted.find(hasEmptyDraw) ??
    ask.candidates(LOOT_TABLES).find((table) => /item|card|loot/i.test(table) && parented(table))
  );
}

/** Undefined until a table and its column of items are known. */
export function askLootTable(ask: Interview): LootTable | undefined {
  const { project } = ask;
  ask.topic = "Loot";
  const unlisted = nestedLoot(ask);
  const weighted = [...unlisted, ...ask.candidates(LOOT_TABLES)].filter((each) =>
    likelyStat(ownNumbers(project, each), ODDS),
  );
  const table = askTable(ask, likelyLoot(ask, weighted), { unlisted });
  if (table === undefined) return undefined;
  const columns = plainColumns(project, table);
  const options = (named: readonly { name: string }[], none?: string) => [
    ...noneOption(none),
    ...optionsOf(named),
  ];
  const numbers = ownNumbers(project, table);
  const item = ask.required(
    `item of ${table}`,
    "Item",
    options(columns),
    likelyStat(columns, ITEM)?.name,
  );
  const odds = likelyStat(numbers, ODDS)?.name;
  const weight = ask.choice(
    `odds of ${table}`,
    "Weight or chance",
    options(numbers, "All alike"),
    odds,
  );
  const others = columns.filter(({ name }) => name !== item && name !== weight);
  const { key = [], label } = lenient(project.catalog).shape(table) ?? {};
  const grouping =
    likelyStat(others, LIST) ??
    others.find(({ name }) => key.length > 1 && name === key[0]) ??
    others.find(({ name }) => parentOf(project, weighted, table, name)) ??
    others.find(({ ref }) => ref !== undefined && FOE_TABLES.test(ref));
  const list = ask.choice(
    `list of ${table}`,
    "Split into lists by",
    options(others, "One list"),
    grouping?.name,
  );
  if (item === "") return undefined;

  const [weights, lists] = [cellsOf(project, table, weight), cellsOf(project, table, list)];
  const whole = (column: string) => column && writePath(table, column);
  return {
    table,
    items: whole(item),
    weights: whole(weight),
    lists: whole(list),
    itemOf: (input) => writePath(input, item),
    namesRows: key.length > 0 || label !== undefined,
    listsAreKeys: columns.some(({ name, ref }) => name === list && ref !== undefined),
    saysChance: likelyStat([{ name: weight }], DROP_CHANCE) !== undefined,
    rows: cellsOf(project, table, item).map((cell, row) => ({
      item: cell,
      weight: weight === "" ? 1 : Number(weights[row]) || 0,
      list: lists[row] ?? null,
    })),
    parent: parentOf(project, weighted, table, list),
  };
}

/** Values to choose among, each as a formula writes it. */
export function literalOptions(values: readonly Plain[]) {
  const distinct = new Map(values.map((value) => [keyOf(value), value]));
  distinct.delete("");
  return [...distinct.values()].map((value) => ({
    value: writeLiteral(value),
    label: valueText(value),
  }));
}
