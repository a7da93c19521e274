import { TrendingUp } from "lucide-react";
import { writePath } from "../../../core/formula/index.ts";
import { statsOf } from "../../formula/stats/stats.ts";
import { type Interview, likelyStat, NONE } from "../../starters/interview.ts";
import { noneOption, optionsOf } from "../../ui/options.ts";
import {
  askStat,
  askTable,
  asOperand,
  linesIn,
  type SimulationStarter,
  tablesWith,
} from "./ask-stat.ts";
import { GAIN, PRICE, REWARD, SHOP_TABLES } from "./stat-names.ts";

const ROW_CHOICES = [
  { value: "chosen", label: "The same row" },
  { value: "random", label: "A row at random" },
  { value: "next", label: "The next row" },
];

const FOES = [
  { value: "none", label: "None" },
  { value: "scaling", label: "Get harder each step" },
];

/** A whole column, for a plan that goes through its rows. Empty for `none`, or until it is chosen. */
function askColumn(ask: Interview, label: string, table: string, names: RegExp[], none?: string) {
  const stats = statsOf(ask.project, table).filter(({ name, isOwn, roll }) =>
    roll ? ask.project.catalog.shape(table)?.columns.some((each) => each.name === name) : isOwn,
  );
  const options = optionsOf(stats);
  const [key, guess] = [`${ask.topic} ${label} of ${table}`, likelyStat(stats, names)?.name];
  const chosen = none
    ? ask.choice(key, label, [...noneOption(none), ...options], guess)
    : ask.required(key, label, options, guess);
  const isDice = stats.some(({ name, roll }) => name === chosen && roll);
  const column = chosen && writePath(table, chosen);
  return { column, read: (cell: string) => (isDice ? `ROLL(${cell})` : cell) };
}

/** What one step brings in, and the table of the input that it needs, if any. */
function askIncome(ask: Interview): { reward: string; table?: string | undefined } {
  ask.topic = "Income";
  const table = askTable(ask, tablesWith(ask, [REWARD])[0], { none: "None: type the amount" });
  if (table === undefined)
    return { reward: ask.text("formula", "income", "Each step gives", "RANDBETWEEN(50, 150)") };
  const way = ask.choice("rows", "Each step takes", ROW_CHOICES);
  if (way === "chosen")
    return { table, reward: askStat(ask, "Reward", { input: "source", table }, REWARD).formula };
  const { column, read } = askColumn(ask, "Reward", table, REWARD);
  const cell =
    way === "random" ? `PICK(${column})` : `INDEX(${column}, MIN(steps, ROWS(${column})))`;
  return { reward: read(cell) };
}

/** The next purchase's price and gain, and how many there are to make. Undefined if there are none. */
function askShop(ask: Interview, gained: string) {
  ask.topic = "Buying, when affordable";
  const tables = tablesWith(ask, [PRICE], SHOP_TABLES);
  const options = [
    { value: NONE, label: "Nothing" },
    { value: " rising", label: "Upgrades at a rising price" },
    ...ask.tableOptions().map(({ value }) => ({ value, label: `Each row of ${value}` })),
  ];
  const guess = tables.find((table) => SHOP_TABLES.test(table)) ?? " rising";
  const table = ask.choice("shop", "Buy", options, guess);
  if (table === NONE) return undefined;
  const askGain = () => String(ask.number("gain", `Each adds to ${gained}`, 5));
  if (table === " rising") {
    const first = ask.number("price", "First price", 200);
    const rise = ask.number("rise", "Per cent more each time", 25, "%");
    return { price: `ROUND(${first} * (1 + ${rise}%) ^ bought)`, gain: askGain() };
  }
  const prices = askColumn(ask, "Price", table, PRICE);
  const gains = askColumn(ask, `Adds to ${gained}`, table, GAIN, "The same for each");
  return {
    stock: `ROWS(${prices.column})`,
    price: prices.read(`INDEX(${prices.column}, next)`),
    gain: gains.column ? gains.read(`INDEX(${gains.column}, next)`) : askGain(),
  };
}

/** The foes' strength in a step, and the player's at the start. Undefined without foes. */
function askFoes(ask: Interview) {
  ask.topic = "Foes";
  if (ask.choice("foes", "Foes", FOES) === "none") return undefined;
  const strength = ask.number("strength", "Their strength at first", 10);
  const growth = ask.number("growth", "Per cent more a step", 3, "%");
  const power = ask.number("power", "The player’s power", 30);
  return { power, strength: `${strength} * (1 + ${growth}%) ^ (steps - 1)` };
}

export const PROGRESS: SimulationStarter = {
  label: "Progress over time",
  icon: TrendingUp,
  summary: "How gold builds up and is spent, while prices and foes grow.",
  name: "progress",
  plan(ask) {
    const { reward, table } = askIncome(ask);
    ask.topic = "Purse";
    const maxSteps = ask.number("steps", "Steps to run", 100);
    const gold = ask.number("gold", "Gold at the start", 0);
    const upkeep = ask.number("upkeep", "Upkeep a step", 0);
    const loss = ask.number("loss", "Per cent lost a step", 0, "%");
    const cap = ask.number("cap", "Holds at most (0: no cap)", 0);
    const foes = askFoes(ask);
    const shop = askShop(ask, foes ? "power" : "income");

    const grows = foes ? "power" : "bonus";
    const kept = loss ? `gold * (1 - ${loss}%)` : "gold";
    const left = upkeep ? `MAX(0, ${kept} + income - ${upkeep})` : `${kept} + income`;
    const purse = cap ? `MIN(${cap}, ${left})` : left;
    const affords = "purse >= price";
    return {
      simulation: {
        note: `A step earns${foes ? " if its fight is won" : ""}${shop ? ", and then buys one upgrade if it can" : ""}.`,
        inputs: table === undefined ? undefined : { source: table },
        start: linesIn({
          gold,
          earned: 0,
          bought: shop && 0,
          [grows]: foes?.power ?? (shop && 0),
          wins: foes && 0,
        }),
        step: linesIn({
          strength: foes?.strength,
          won: foes && "CHANCE(power / (power + strength))",
          wins: foes && "wins + won",
          income: foes ? `IF(won, ${reward}, 0)` : shop ? `${asOperand(reward)} + bonus` : reward,
          earned: "earned + income",
          purse: shop && purse,
          next: shop?.stock && `MIN(bought + 1, ${shop.stock})`,
          price: shop?.price,
          buys: shop && (shop.stock ? `AND(bought < next, ${affords})` : affords),
          gold: shop ? "purse - IF(buys, price, 0)" : purse,
          [grows]: shop && `${grows} + IF(buys, ${shop.gain}, 0)`,
          bought: shop && "bought + buys",
        }),
        maxSteps,
        results: linesIn({
          gold: "gold",
          earned: "earned",
          bought: shop && "bought",
          winRate: foes && "wins / steps",
        }),
      },
    };
  },
};
