import { expect, test } from "vitest";
import { declareStudy } from "../../../src/core/analysis/survey/survey.ts";
import { BadInput, inputsFor, openFiles } from "../../../src/library/index.ts";
import { cityModel } from "../../../src/games/city/model/city-model.ts";
import { floorModel } from "../../../src/games/dungeon/floor/floor-model.ts";
import { playtestModel } from "../../../src/games/dungeon/playtest/playtest-model.ts";
import { limitsFor } from "../../../src/core/project/studies/model-rules.ts";
import { resolve } from "../../../src/core/project/state/project.ts";
import { floorStudy } from "../support/floor-study.ts";
import { columnOf, filesIn, projectOf, SAMPLE, sampleProject } from "../support/projects.ts";

const { project: sample } = await sampleProject();

async function runStudy(study) {
  const { files, config } = floorStudy([], { seeds: 2, ...study });
  const { project } = await projectOf(files, config);
  return await resolve(project, (current) => current.table("floors"));
}

test.each([floorModel, playtestModel])(
  "$name refuses a depth that its tier lacks",
  async (model) => {
    const generate = await (await openFiles(filesIn(SAMPLE))).generator(model);
    expect(() => generate("a", { tier: 1, depth: 8 })).toThrow(
      new BadInput("depth must be at most 3, not 8: tier 1 has 3 floors."),
    );
    expect(() => generate("a", { depth: 4 })).toThrow(BadInput);
    expect(generate("a", { tier: 9, depth: 8 }).seed).toBe("a");
  },
);

test("controls and sweeps are told how far a depth and a swap go", () => {
  const { depth, swap } = limitsFor(sample, playtestModel, { tier: 2, depth: 8 });
  expect([depth.max, swap.max]).toEqual([4, 4]);
});

test("a study of depths that a tier lacks is refused, until its filter leaves them out", async () => {
  const study = { for: { tier: "tiers", depth: [3, 4] } };
  await expect(runStudy(study)).rejects.toThrow("tier 1 has 3 floors");
  expect((await runStudy({ ...study, where: "depth <= tier.maxDepth" })).rowCount).toBe(6);
});

test("a study that sweeps a tier's maximum depth below its own depth is refused", async () => {
  const set = { table: "tiers", row: "1", column: "maxDepth", to: "floorCount" };
  await expect(runStudy({ for: { floorCount: [2, 3] }, with: { depth: 3 }, set })).rejects.toThrow(
    "tier 1 has 2 floors, so there is no depth 3",
  );
});

test("each area of a city keeps its own refreshes", () => {
  const areasOf = (given) =>
    sample
      .prepare(cityModel)
      .with(inputsFor(sample, cityModel, { areas: 4, ...given }))("a")
      .toJson().city.areas;
  const [first, second, fourth] = [{}, { refresh: 2 }, { refresh: 4, refreshes: 3 }].map(areasOf);
  expect(areasOf({ refresh: "2,4", refreshes: "1,3" })).toEqual([
    first[0],
    second[1],
    first[2],
    fourth[3],
  ]);
  expect(areasOf({ refresh: "1, 3" }).map(({ refreshes }) => refreshes)).toEqual([1, 0, 1, 0]);
  expect(() => areasOf({ refresh: "1,,3" })).toThrow(BadInput);
});

test("a study takes a list of refreshed areas as it is written", async () => {
  const study = { run: "city", with: { areas: 3, refresh: "1,3" }, seeds: 1 };
  const { project } = await projectOf(filesIn(SAMPLE));
  const declared = project.apply(declareStudy(project, "refreshed", study));
  const run = declared;
  await resolve(declared, (current) => current.table("refreshed"));
  const inputs = inputsFor(sample, cityModel, study.with);
  expect(columnOf(run, "refreshed", "nodes")).toEqual([
    sample.prepare(cityModel).with(inputs)("1").metrics.nodes,
  ]);
});
