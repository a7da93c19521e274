import { evaluateColumn } from "../../../core/formula/index.ts";
import type { SimulationDeclaration } from "../../../core/model/index.ts";
import { keysOf, peek, type Project } from "../../../core/project/index.ts";
import { valuesOf, valueText } from "../../../core/table/index.ts";
import { type Stat, statsOf } from "../../formula/stats/stats.ts";
import {
  type Interview,
  likelyStat,
  type Starter,
  type TableChoices,
  TYPED,
} from "../../starters/interview.ts";
import { statsAtLevel } from "./levels.ts";
import { SAYS_CHANCE } from "./stat-names.ts";

export interface SimulationPlan {
  readonly simulation: SimulationDeclaration;
  /** Inputs for a first look, where the defaults would say little. */
  readonly inputs?: Readonly<Record<string, string>> | undefined;
}

export type SimulationStarter = Starter<SimulationPlan>;

/** The row that an input stands for. With no table, the designer types each of its numbers. */
export interface InputRow {
  readonly input: string;
  readonly table: string | undefined;
  /** The input that holds its level, for stats that are listed level by level. */
  readonly level?: string;
}

/** An answer as a formula, which is empty if there is none. */
export interface Amount {
  readonly formula: string;
  readonly stat?: Stat | undefined;
}

/** The table of the current topic. Undefined if the designer chose none, or has yet to choose. */
export function askTable(ask: Interview, guess: string | undefined, choices: TableChoices) {
  return ask.table("Table", guess, { ...choices, key: `${ask.topic} table` }) || undefined;
}

/** The tables that have any of these stats, those with the most first. */
export function tablesWith(ask: Interview, wanted: readonly RegExp[][], named?: RegExp): string[] {
  const countIn = (table: string) =>
    wanted.filter((patterns) => likelyStat(statsAtLevel(ask.project, table, "level"), patterns))
      .length;
  return ask
    .candidates(named)
    .filter((table) => countIn(table) > 0)
    .sort((first, second) => countIn(second) - countIn(first));
}

/** A stat of a row, or a formula in its place. `none` names the choice of doing without. */
export function askStat(
  ask: Interview,
  label: string,
  { input, table, level }: InputRow,
  patterns: readonly RegExp[],
  none?: string,
  isPlausible: (stat: Stat) => boolean = () => true,
): Amount {
  const key = `${ask.topic} ${label}`;
  const statsIn = (name: string) =>
    level ? statsAtLevel(ask.project, name, level) : statsOf(ask.project, name);
  const stats = table === undefined ? [] : statsIn(table);
  const typed = () => ({ formula: ask.text("formula", `${key} formula`, `${label} is`, "") });
  if (stats.length === 0 && !none) return typed();
  const options = stats.map((stat) => ({
    value: stat.label,
    label: stat.label.replace("mean roll", "dice"),
  }));
  const likely = likelyStat(stats, patterns);
  const guess = likely && isPlausible(likely) ? likely.label : undefined;
  const chosen = ask.stat(`${key} of ${table}`, label, options, guess, none);
  if (chosen === TYPED) return typed();
  const stat = stats.find((each) => each.label === chosen);
  return { formula: (stat?.roll ?? stat?.formula)?.(input) ?? "", stat };
}

/** A stat's numbers over its whole table, in rising order. */
export function numbersOf(project: Project, table: string | undefined, stat: Stat | undefined) {
  const values =
    table && stat && peek(() => evaluateColumn(stat.formula(), table, project.catalog));
  return values ? values.numbers.filter(Number.isFinite).sort() : new Float64Array();
}

/** A `dodge` from 0 to 8 is a skill, and a `crit` of 1.5 a multiplier, unless the name says otherwise. */
export function couldBeChances({ name }: Stat, numbers: Float64Array): boolean {
  const most = numbers.at(-1) ?? 0;
  return SAYS_CHANCE.test(name) || most <= 1 || (most > 10 && most <= 100);
}

/** Games write a chance as a share, in per cent or out of some thousands. Gives what divides it. */
export function askScale(ask: Interview, label: string, numbers: Float64Array): string {
  const most = numbers.at(-1) ?? 0;
  if (most < 2) return "";
  const guess = most <= 200 ? 100 : most <= 255 ? 255 : 10 ** Math.ceil(Math.log10(most));
  const whole = ask.number(`${ask.topic} ${label} to ${most}`, "… out of", guess);
  return whole === 1 ? "" : ` / ${whole}`;
}

/** A row as an input names it. Undefined if the table has no such row. */
export function keyOfRow({ catalog }: Project, table: string, row: number): string | undefined {
  return peek(() => valuesOf(keysOf(catalog, table)).map(valueText))?.[row];
}

/** Leaves out the lines that a plan has no use for. */
export function linesIn(lines: Record<string, string | number | false | undefined>) {
  return Object.fromEntries(
    Object.entries(lines).flatMap(([name, source]) =>
      source === false || source === undefined || source === "" ? [] : [[name, source] as const],
    ),
  );
}

/** In brackets, unless it can be multiplied or subtracted as it is. */
export function asOperand(formula: string): string {
  let outside = formula;
  for (let before = ""; before !== outside;)
    [before, outside] = [outside, outside.replaceAll(/\([^()]*\)|\[[^\]]*\]/g, "")];
  return /[-+*/&<>=]/.test(outside) ? `(${formula})` : formula;
}
