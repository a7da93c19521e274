import { writeName, writePath } from "../../../core/formula/index.ts";
import { idColumnOf } from "../../formula/stats/relations.ts";
import { type Interview, TYPED } from "../../starters/interview.ts";
import { lenient } from "../../state/lenient-catalog.ts";
import { optionsOf } from "../../ui/options.ts";
import { type Guess, numbersOfStat, sheetStatsOf } from "./guess-stat.ts";

/** An answer as a formula, which is empty if there is none, and its numbers if it is a stat. */
export interface Amount {
  readonly formula: string;
  readonly numbers?: Float64Array | undefined;
}

/** The rows of a table that a sheet runs over. */
export interface Axis {
  readonly name: string;
  /** Empty until one is chosen. */
  readonly table: string;
}

/** A stat of an axis's rows. With no guess it is left open, unless `none` offers to do without. */
export function askStat(
  ask: Interview,
  label: string,
  { name, table }: Axis,
  guess: Guess | undefined,
  none?: string,
): Amount {
  if (table === "") return { formula: "" };
  const [stats, key] = [sheetStatsOf(ask.project, table), `${label} of ${table}`];
  const options = optionsOf(stats.map((stat) => stat.label));
  const chosen = ask.stat(key, label, options, guess?.stat.label, none);
  if (chosen === TYPED) {
    const start = guess?.stat.formula(name) ?? "";
    return { formula: ask.text("formula", `${key} formula`, `${label} formula`, start) };
  }
  const stat = stats.find((each) => each.label === chosen);
  const numbers = stat && numbersOfStat(ask.project, table, stat);
  return { formula: stat?.formula(name) ?? "", numbers };
}

/** An axis, and a column of the sheet without which one of its rows is of no use. */
export interface Side extends Axis {
  readonly column: string;
  readonly numbers?: Float64Array | undefined;
}

/** A condition that keeps an axis to its first rows that have the stat, if a chart could not show all. */
function firstRows(ask: Interview, { name, table, numbers }: Side, most: number): string[] {
  const catalog = lenient(ask.project.catalog);
  const shape = catalog.shape(table);
  const rows = [...Array(shape?.rowCount ?? 0).keys()].filter(
    (row) => !numbers || numbers[row]! > 0,
  );
  if (!shape || rows.length <= most * 1.5) return [];
  const last = rows[most - 1]!;
  if (shape.key.length === 0) return [`${writeName(name)} <= ${last + 1}`];
  const id = idColumnOf(shape, catalog);
  if (id === undefined) return [];
  const [own, ids] = [writePath(name, id), catalog.values(shape.name, id).numbers];
  const isRising = ids.every((number, row) => row === 0 || number > ids[row - 1]!);
  return [
    isRising ? `${own} <= ${ids[last]}` : `XMATCH(${own}, ${writePath(table, id)}) <= ${last + 1}`,
  ];
}

const allOf = (conditions: readonly string[]) =>
  conditions.length > 1 ? `AND(${conditions.join(", ")})` : (conditions[0] ?? "");

/** Asks in words which rows to keep, and gives the sheet's filter. `always` are its own conditions. */
export function askRows(
  ask: Interview,
  sides: readonly Side[],
  most: number,
  always: string[] = [],
) {
  const chosen = sides.filter(({ table }) => table !== "");
  const lacking = chosen.filter(({ numbers }) => numbers?.some((number) => !(number > 0)));
  const useful = [...always, ...lacking.map(({ column }) => `${column} > 0`)];
  const first = chosen.flatMap((side) => firstRows(ask, side, most));
  const having = lacking.map(({ column }) => column).join(" and ");
  const key = `rows of ${chosen.map(({ table }) => table).join(" and ")}`;
  const answer = ask.choice(key, "Rows", [
    ...(first.length > 0
      ? [{ value: "first", label: `The first ${most}${sides.length > 1 ? " a side" : ""}` }]
      : []),
    { value: "all", label: having ? `All with ${having}` : "All" },
    { value: TYPED, label: "By a formula…" },
  ]);
  if (answer === TYPED)
    return ask.text("filter", `${key} formula`, "Only rows where", allOf(useful));
  return allOf(answer === "first" ? [...useful, ...first] : useful);
}

/** Of the tables with a guess, the first that passes the first test that any passes. */
export function preferred(tables: readonly string[], ...tests: ((table: string) => boolean)[]) {
  return tests.map((test) => tables.find(test)).find(Boolean) ?? tables[0];
}
