import { expect, test } from "vitest";
import { floorModel } from "../../../../../src/games/dungeon/floor/floor-model.ts";
import { floorsOf, prepareFloors, STRONG, WEAK } from "./frozen-rules.ts";

const ENTRIES = [
  ["1", {}],
  ["42", { depth: 2, ...WEAK }],
  ["42", { depth: 2, ...STRONG }],
  ["crypt of the hound", { tier: "2", depth: 6 }],
  ["žalář 🐺", { depth: 3, informed: "off" }],
  ["__proto__", { units: 1, health: 0.35 }],
];

// When this fails, either undo the change or raise the model's version and run with `-u`.
test("the seed catalogue is unchanged", async () => {
  const prepared = await prepareFloors();
  const entries = ENTRIES.map(([seed, inputs]) => {
    const run = floorsOf(prepared, inputs)(seed);
    return `${run.fingerprint} #${new URLSearchParams({ seed, ...inputs })}\n\n${run.toText()}\n`;
  });
  await expect(
    [`Floor model, version ${floorModel.version}\n`, ...entries].join("\n"),
  ).toMatchFileSnapshot("../../../../fixtures/floor-catalogue.txt");
});
