import { seedBySeed } from "../../../src/core/model/seed-by-seed.ts";
import { Dice } from "../../../src/core/random/dice.ts";

/** A whole model: it tosses a coin from the `coins` table a number of times. */
export const coinModel = {
  name: "toss",
  label: "Toss",
  note: "Tosses a weighted coin.",
  version: 1,
  roles: ["coins"],
  formulas: [],
  inputs: [
    { kind: "key", name: "coin", label: "Coin", note: "", role: "coins", column: "id" },
    {
      kind: "number",
      name: "tosses",
      label: "Tosses",
      note: "",
      default: 10,
      min: 1,
      max: 100,
      step: 1,
    },
  ],
  metrics: [{ name: "heads", label: "Heads", note: "How many tosses came up heads." }],
  details: {},
  prepare(rules) {
    const coins = rules.table("coins").rows;
    const chances = new Map(coins.map((row) => [row.text("id"), row.number("chance", { max: 1 })]));
    return seedBySeed(({ coin, tosses }) => (seed) => {
      const dice = Dice.fromSeed(seed);
      const heads = Array.from({ length: tosses }).filter(() =>
        dice.chance(chances.get(coin)),
      ).length;
      const toText = () => `${heads} heads`;
      return { seed, fingerprint: String(heads), metrics: { heads }, toJson: () => ({}), toText };
    });
  },
};

export const COINS = { "coins.csv": "id,chance,weight\nfair,0.5,3\nbent,0.8,4\n" };
