import { expect, test } from "vitest";
import { campaignModel, playtestModel } from "../../../../../src/library/index.ts";
import { frozenProject, runsOf } from "./frozen-rules.ts";

const CASES = [
  [playtestModel, { tier: 1, depth: 1, level: 1 }],
  [playtestModel, { tier: 2, depth: 6, level: 5, squad: "Wardens", skill: 0.8 }],
  [campaignModel, { tier: 2, level: 10, informed: "on" }],
  [campaignModel, { tier: 1, level: 1, informed: "off" }],
];

test("the catalogue's seeds play as they did; if that must change, raise the versions", async () => {
  const project = await frozenProject();
  const lines = CASES.flatMap(([model, inputs]) => [
    `${model.name} version ${model.version}, ${JSON.stringify(inputs)}`,
    ...runsOf(project, model, inputs, 5).map(
      ({ seed, fingerprint, metrics: { won, survivors, turns } }) =>
        `  ${seed.padEnd(12)} ${fingerprint} won ${won}, ${survivors} alive, ${turns} turns`,
    ),
  ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("seed-catalogue.txt");
});
