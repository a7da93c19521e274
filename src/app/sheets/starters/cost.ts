import { greatest } from "d3-array";
import { ChartScatter } from "lucide-react";
import { tokenize, writePath } from "../../../core/formula/index.ts";
import { type Project } from "../../../core/project/index.ts";
import { type Guess, guessesFor } from "./guess-stat.ts";
import type { SheetStarter } from "./plan.ts";
import { askRows, askStat } from "./questions.ts";
import { COST, POWER } from "./stat-names.ts";

/** The table on screen is chosen unless another suits this many times better. */
const OPEN_TABLE_BONUS = 2.5;
/** With so many points a line is as trustworthy as it needs to be. */
const PLENTY_OF_ITEMS = 10;

/** How good a scatter two stats make. 0 where no line could be fitted, or one only repeats the other. */
function merit(cost: Guess, power: Guess): number {
  const rows = [...cost.numbers.keys()].filter(
    (row) => cost.numbers[row]! > 0 && power.numbers[row]! > 0,
  );
  const varies = ({ numbers }: Guess) => rows.some((row) => numbers[row] !== numbers[rows[0]!]);
  if (cost.stat === power.stat || !varies(cost) || !varies(power)) return 0;
  return cost.confidence * power.confidence * Math.min(rows.length, PLENTY_OF_ITEMS);
}

/** Tries each likely cost against each likely power. With no good pair, only the cost is guessed. */
function guessPair(project: Project, table: string) {
  const costs = guessesFor(project, table, COST);
  const pairs = guessesFor(project, table, POWER).flatMap((power) =>
    costs.map((cost) => ({ cost, power, merit: merit(cost, power) })),
  );
  const best = greatest(pairs, (pair) => pair.merit);
  return best?.merit
    ? best
    : { cost: costs[0], power: undefined, merit: costs.length > 0 ? 1e-9 : 0 };
}

/** A rate such as damage a second has no value for items that lack what it divides by. */
function isPositive(column: string, formula: string): string {
  const divides = tokenize(formula).some(({ text }) => text === "/");
  return `${divides ? `IFERROR(${column}, 0)` : column} > 0`;
}

export const COST_AGAINST_POWER: SheetStarter = {
  label: "Cost against power",
  icon: ChartScatter,
  summary: "Which items give more, or less, than their price deserves.",
  name: "worth",
  plan(ask, name) {
    const meritOf = (table: string) =>
      guessPair(ask.project, table).merit * (table === ask.openTable ? OPEN_TABLE_BONUS : 1);
    const likeliest = greatest(ask.candidates(), meritOf);
    const table = ask.table("Items", likeliest && meritOf(likeliest) > 0 ? likeliest : undefined);
    const [item, guess] = [{ name: "item", table }, guessPair(ask.project, table)];
    const cost = askStat(ask, "Cost", item, guess.cost);
    const power = askStat(ask, "Power", item, guess.power);
    const amounts = Object.entries({ cost, power });
    const sides = amounts.map(([column, { numbers }]) => ({ ...item, column, numbers }));
    // A typed formula has not been tried, so any of its rows may lack a value.
    const untried = amounts
      .filter(([, { numbers }]) => !numbers)
      .map(([column, { formula }]) => isPositive(column, formula));
    const fairPower = {
      formula: `FORECAST(cost, ${writePath(name, "power")}, ${writePath(name, "cost")})`,
      note: "What this cost buys, on the line that fits all items best",
    };
    const surplus = { formula: "power - fairPower", note: "Above 0 is a bargain" };
    return {
      sheet: {
        for: { item: table },
        where: askRows(ask, sides, Infinity, untried),
        columns: { cost: cost.formula, power: power.formula, fairPower, surplus },
      },
      chart: { title: "Cost against power", kind: "scatter", x: "cost", y: "power", fit: true },
    };
  },
};
