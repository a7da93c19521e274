import { expect, test } from "vitest";
import {
  attempt,
  cellEdit,
  cityModel,
  configEdit,
  floorModel,
  inputsFor,
  resolve,
} from "../../../../src/library/index.ts";
import { runCount } from "../../../../src/core/model/batch.ts";
import { problemsOf } from "../../../../src/core/project/problems/problems.ts";
import { starterEdits } from "../../../../src/core/project/edits/starter.ts";
import { joinSlices, sliceRunner } from "../../../../src/core/runtime/run-batch.ts";
import { columnOf, projectOf, runBatch, sampleProject, MODELS } from "../../support/projects.ts";

async function withStudy(study) {
  const { project, folder } = await sampleProject();
  const declared = project.apply([configEdit(project, ["studies", "trial"], study)]);
  return (await resolve(declared, folder, (current) => current.table("trial"))).project;
}

const FLOORS = {
  run: "floor",
  for: { tier: "tiers" },
  where: "tier <= 2",
  with: { depth: "tier.maxDepth", informed: "off" },
  seeds: 3,
};

test("a study has its axes, a seed and the metrics, and any row can be reproduced", async () => {
  const project = await withStudy({
    ...FLOORS,
    columns: { share: "pathLength / MAX(trial.pathLength)" },
  });
  expect(
    project
      .table("trial")
      .columns.slice(0, 3)
      .map(({ name }) => name),
  ).toEqual(["tier", "seed", "difficulty"]);
  expect(columnOf(project, "trial", "tier")).toEqual([1, 1, 1, 2, 2, 2]);
  const seeds = columnOf(project, "trial", "seed");
  expect(seeds.slice(3)).toEqual(seeds.slice(0, 3));

  const inputs = inputsFor(project, floorModel, {
    tier: 2,
    depth: columnOf(project, "tiers", "maxDepth")[1],
    informed: "off",
  });
  const run = project.prepare(floorModel).with(inputs)(seeds[5]);
  expect(columnOf(project, "trial", "pathLength")[5]).toBe(run.metrics.pathLength);
  expect(Math.max(...columnOf(project, "trial", "share"))).toBe(1);
});

test("a study runs again only when its own rules are edited", async () => {
  const project = await withStudy(FLOORS);
  const after = (table, column, value) =>
    attempt(() =>
      project.apply([cellEdit(project, { table, row: 0, column }, value)]).table("trial"),
    ).status;
  expect(after("enemies", "attack", 99)).toBe("ready");
  expect(after("tiers", "maxDepth", 2)).toBe("pending");
});

test.each([
  [{ run: "flor" }, "there is no model named flor"],
  [{ run: "floor", with: { dept: 1 } }, "floor has no input named dept"],
  [{ run: "floor", with: { health: 7 } }, "health must be a number from 0 to 1"],
  [{ run: "city", rows: "streets" }, "city has no rows named streets"],
  [{ run: "floor", seeds: 2_000_000 }, "past the limit"],
])("the study %j is refused", async (study, message) => {
  await expect(withStudy(study)).rejects.toThrow(message);
});

test("how a batch is cut into slices leaves no trace in its rows", async () => {
  const { project } = await sampleProject();
  const cases = [2, 3].map((areas) => inputsFor(project, cityModel, { areas }));
  const batch = { model: "city", cases, seed: "cut", seeds: 4, details: "contracts" };
  const slices = await Promise.all(
    [
      [0, 1],
      [1, 6],
      [6, runCount(batch)],
    ].map((range) => sliceRunner(project, batch)(range)),
  );
  expect(joinSlices(batch, slices[0].measures, slices)).toEqual(await runBatch(project, batch));
});

test.each(MODELS)("starter tables give an empty project the sample's own $name", async (model) => {
  const { project: sample } = await sampleProject();
  const { project: empty } = await projectOf({});
  const started = empty.apply(starterEdits(empty, sample, model));
  const fingerprint = (project) =>
    project.prepare(model).with(inputsFor(project, model, {}))("7").fingerprint;
  expect(problemsOf(started)).toEqual([]);
  expect(fingerprint(started)).toBe(fingerprint(sample));
});

test("a role can be played by a sheet over columns with other names", async () => {
  const { project } = await sampleProject();
  let mapped = project.apply([
    configEdit(project, ["sheets", "acts"], {
      for: { id: { from: 1, to: 2 } },
      columns: { maxDepth: "id * 20" },
    }),
  ]);
  mapped = mapped.apply([configEdit(mapped, ["roles", "tiers"], "acts")]);
  expect(mapped.prepare(floorModel).maxDepth("2")).toBe(40);
});
