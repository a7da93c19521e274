import { Dice } from "../../src/core/random/dice.ts";

const STATS = ["hp", "attack", "defence", "speed", "cost", "xp", "range", "weight", "level"];
const WORDS = ["ash", "bog", "cave", "dune", "elm", "fen", "glen", "hill", "isle", "keep", "loch"];

function csv(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((row) => `${row.join()}\n`)
    .join("");
}

/** Folders with no `workbench.json`, by what is in them. Each gives `count` files. */
export function crowdedFolders(count) {
  const dice = Dice.fromSeed("crowded");
  const word = () => WORDS[dice.below(WORDS.length)];
  const record = (id, fields) => ({
    id,
    name: `${word()} ${word()}`,
    ...Object.fromEntries(fields.map((field) => [field, dice.below(500)])),
  });
  const rows = (length, fields) => Array.from({ length }, (_, row) => record(`r${row}`, fields));
  const someFields = () => [
    ...STATS.filter(() => dice.below(3) === 0),
    `${word()}${dice.below(1000)}`,
  ];
  const json = (value) => JSON.stringify(value, undefined, 2);
  const folder = (fileAt) => () => Object.fromEntries(Array.from({ length: count }, fileAt));
  const unlike = [
    () => ["csv", csv(rows(2 + dice.below(20), someFields()))],
    () => ["json", json(rows(2 + dice.below(6), someFields()))],
    () => ["json", json(record("only", someFields()))],
    () => ["json", json({ [word()]: rows(3, someFields()), notes: rows(2, []) })],
  ];
  return {
    "like CSV": folder((_, at) => [
      `loot/zone${at % 5}/drops${at}.csv`,
      csv(rows(10, STATS.slice(0, 5))),
    ]),
    "like JSON": folder((_, at) => [
      `units/side${at % 5}/unit${at}.json`,
      json(record(`u${at}`, STATS)),
    ]),
    unlike: folder((_, at) => {
      const [extension, text] = unlike[dice.below(unlike.length)]();
      return [`mods/${word()}/pack${dice.below(count / 100)}/${word()}${at}.${extension}`, text];
    }),
  };
}
