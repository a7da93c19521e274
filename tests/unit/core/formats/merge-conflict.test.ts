import { expect, test } from "vitest";
import { BUILT_IN_FORMATS } from "../../../../src/core/formats/index.ts";
import { open, refusal } from "./opened-file.ts";

await BUILT_IN_FORMATS.load(BUILT_IN_FORMATS.all);

test.each([
  ["a.json", '[{"hp": 1},', '{"hp": 2}', "]"],
  ["a.hjson", "costs: [", "2", "]"],
  ["a.yaml", "hp: 1", "mp: 2", ""],
  ["a.toml", "hp = 1", "mp = 2", ""],
  ["a.lua", "hp = 1", "mp = 2", ""],
  ["a.xml", "<foe>", "<mp>2</mp>", "</foe>"],
])("a merge conflict in %s is refused at its first marker", (file, above, side, below) => {
  const text = [above, "<<<<<<< HEAD", side, "=======", side, ">>>>>>> theirs", below].join("\n");
  expect(() => open(file, text)).toThrow(refusal(2, /merge conflict/));
});
