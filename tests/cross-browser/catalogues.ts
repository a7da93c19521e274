import { parse } from "jsonc-parser";
import { readFileSync } from "node:fs";
import { filesIn } from "../unit/support/projects.ts";
import { ECONOMY, FIGHT, FILES } from "../unit/support/simulations.ts";

const read = (path) => readFileSync(path, "utf8");

/** The texts of some folders laid over one another, with the formulas of them all. */
function rulesIn(...directories) {
  const decoder = new TextDecoder();
  const files = directories.flatMap((directory) =>
    Object.entries(filesIn(directory)).map(([path, bytes]) => [path, decoder.decode(bytes)]),
  );
  const configs = directories.map((directory) => parse(read(`${directory}/workbench.json`)));
  const formulas = Object.assign({}, ...configs.map((config) => config.formulas));
  const config = JSON.stringify({ ...configs.at(-1), formulas });
  return { ...Object.fromEntries(files), "workbench.json": config };
}

function floors() {
  const lines = read("tests/fixtures/floor-catalogue.txt").matchAll(/^(\w{16}) #(.*)$/gm);
  return Array.from(lines, ([, fingerprint, address]) => {
    const { seed, ...inputs } = Object.fromEntries(new URLSearchParams(address));
    return { model: "floor", seed, inputs, fingerprint };
  });
}

function cities() {
  const text = read("tests/unit/games/city/seed-catalogue.txt");
  return Array.from(
    text.matchAll(/^seed (.*), (.*): (\w{16})$/gm),
    ([, seed, given, fingerprint]) => {
      const inputs = Object.fromEntries(given.match(/\S+ \S+/g).map((pair) => pair.split(" ")));
      return { model: "city", seed, inputs, fingerprint };
    },
  );
}

function plays() {
  const text = read("tests/unit/games/dungeon/playtest/seed-catalogue.txt");
  return [...text.matchAll(/^(\w+) version \d+, (.*)\n((?: .*\n)+)/gm)].flatMap(
    ([, model, inputs, runs]) =>
      Array.from(runs.matchAll(/^ +(\S+) +(\w{16})/gm), ([, seed, fingerprint]) => ({
        model,
        seed,
        inputs: JSON.parse(inputs),
        fingerprint,
      })),
  );
}

/** The seed catalogues, which the unit tests hold to what Node gives. */
export const CATALOGUES = [
  { name: "floors", files: rulesIn("tests/fixtures/floors"), cases: floors(), least: 6 },
  { name: "cities", files: rulesIn("tests/fixtures/city"), cases: cities(), least: 6 },
  {
    name: "playtests and campaigns",
    files: rulesIn("tests/fixtures/floors", "tests/fixtures/play"),
    cases: plays(),
    least: 20,
  },
];

const DRIFT = "wealth * 1.01 ^ NORM.INV(RAND(), 0, 1) + LN(wealth) * EXP(-RAND()) + SIN(steps)";

/** Every kind of dice, and a long run through the functions whose last digits may differ. */
export const SIMULATIONS = {
  files: {
    ...FILES,
    "workbench.json": JSON.stringify({
      version: 1,
      simulations: {
        fight: FIGHT,
        economy: ECONOMY,
        drift: {
          start: { wealth: 100 },
          step: { wealth: DRIFT },
          results: { wealth: "wealth", item: "PICK(loot.item, loot.weight)" },
        },
      },
    }),
  },
  cases: ["fight", "economy", "drift"].flatMap((model) =>
    Array.from({ length: 20 }, (_, index) => ({ model, seed: `seed ${index}`, inputs: {} })),
  ),
};

/** The frozen rules use few of the functions that differ between engines. The sample's may use any. */
export const SAMPLE = {
  files: rulesIn("balance-data"),
  cases: ["floor", "city", "playtest", "campaign"].flatMap((model) =>
    Array.from({ length: 9 }, (_, index) => ({
      model,
      seed: `seed ${index}`,
      inputs:
        model === "city" ? { areas: 3 * index + 1 } : { tier: index + 1, level: 2 * index + 5 },
    })),
  ),
};
