import { Dice } from "../../src/core/random/dice.ts";
import { filesIn } from "../unit/support/projects.ts";

/** With 500, the sample's largest sheet would be just past the limit on rows, and refused. */
const MOST_ENEMIES = 490;

/** The sample with `times` as many enemies, and so as many duels, and `times` as many tables. */
export function grownSample(times) {
  const files = filesIn("balance-data");
  const dice = Dice.fromSeed("grown");
  const [header, ...enemies] = new TextDecoder()
    .decode(files["dungeon/enemies.csv"])
    .trimEnd()
    .split("\n");
  const variants = Array.from({ length: times - 1 }, (_, copy) =>
    enemies.map((line) => {
      const [id, name, hp, ...rest] = line.split(",");
      return [`${id}${copy}`, `${name} ${copy}`, Number(hp) + dice.below(9), ...rest].join(",");
    }),
  );
  const tableCount = Object.keys(files).length - 1;
  files["dungeon/enemies.csv"] =
    `${[header, ...enemies, ...variants.flat()].slice(0, 1 + MOST_ENEMIES).join("\n")}\n`;
  for (let table = 0; table < tableCount * (times - 1); table++) {
    const rows = Array.from(
      { length: 20 },
      (_, row) => `item${row},${dice.below(500)},${dice.below(99) / 10},true\n`,
    );
    files[`loot/zone${table % 20}/drops${table}.csv`] = `id,cost,weight,stacks\n${rows.join("")}`;
  }
  return files;
}
