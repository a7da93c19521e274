import { TrendingUp } from "lucide-react";
import { writePath } from "../../../core/formula/index.ts";
import { keyColumn } from "../../../core/project/index.ts";
import type { Interview } from "../../starters/interview.ts";
import { guessesFor } from "./guess-stat.ts";
import type { SheetPlan, SheetStarter } from "./plan.ts";
import { askRows, askStat } from "./questions.ts";
import { GROWTH, HEALTH } from "./stat-names.ts";

/** More lines than this cannot be told apart by colour. */
const MOST_LINES = 8;

const WAYS = [
  { value: "linear", label: "By a share of the start" },
  { value: "compound", label: "By a share of the level before" },
  { value: "power", label: "With a power of the level" },
  { value: "stat", label: "By a stat of each row" },
];

function growthFormula(ask: Interview, table: string): string {
  const way = ask.choice("way", "Grows", table ? WAYS : WAYS.slice(0, -1));
  if (way === "power") return `start * level ^ ${ask.number("power", "Power", 1.5)}`;
  if (way === "stat") {
    const [guess] = guessesFor(ask.project, table, GROWTH);
    const gain = askStat(ask, "Gain a level", { name: "unit", table }, guess);
    return `start + (${gain.formula}) * (level - 1)`;
  }
  const rate = `${ask.number("rate", "Per cent a level", 8, "%")}%`;
  return way === "linear"
    ? `start * (1 + ${rate} * (level - 1))`
    : `start * (1 + ${rate}) ^ (level - 1)`;
}

export const GROWTH_CURVE: SheetStarter = {
  label: "Growth curve",
  icon: TrendingUp,
  summary: "How a stat, a price or the experience needed grows by level.",
  name: "growth",
  plan(ask, name): SheetPlan {
    const healthIn = (table: string) => guessesFor(ask.project, table, HEALTH)[0];
    // A table that is already by level has its own curve.
    const isByLevel = (table: string) =>
      /^(level|lvl)$/i.test(keyColumn(ask.project, table)?.name ?? "");
    const likely = ask.candidates().find((table) => healthIn(table) && !isByLevel(table));
    const table = ask.table("For each row of", likely, { none: "No table: one curve" });
    const unit = { name: "unit", table };
    const stat = askStat(ask, "Value at level 1", unit, healthIn(table));
    const start = table ? stat.formula : String(ask.number("start", "Value at level 1", 100));
    const level = { from: 1, to: ask.number("last", "Last level", 30) };
    const value = growthFormula(ask, table);
    const chart = { title: "Growth by level", kind: "line", x: "level", y: "value" } as const;
    if (!table) {
      const total = `SUMIFS(${writePath(name, "value")}, ${writePath(name, "level")}, "<=" & level)`;
      return { sheet: { for: { level }, columns: { start, value, total } }, chart };
    }
    const where = askRows(ask, [{ ...unit, column: "start", numbers: stat.numbers }], MOST_LINES);
    return {
      sheet: { for: { unit: table, level }, where, columns: { start, value } },
      chart: { ...chart, series: "unit" },
    };
  },
};
