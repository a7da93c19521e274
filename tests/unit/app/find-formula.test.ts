import { expect, test } from "vitest";
import { exampleFormula, metricsReadBy } from "../../../src/app/survey/find-formula.ts";
import { runsWhere } from "../../../src/core/analysis/index.ts";
import { modelNamed, resolve } from "../../../src/core/project/index.ts";
import { projectOf } from "../support/projects.ts";

const CONFIG = {
  version: 1,
  simulations: { raid: { results: { "+gold": "5", "hp (left)": "7", 伤害: "2", hp: "1" } } },
  studies: { raids: { run: "raid", seeds: 3 } },
};

const open = async () => (await projectOf({ "workbench.json": JSON.stringify(CONFIG) })).project;

test.each([
  ["", []],
  ["[+gold] > [HP (left)]", ["+gold", "hp (left)"]],
  ['AND(伤害 > 1, "hp" <> "")', ["伤害"]],
])("the search %j reads the metrics %j", async (source, names) => {
  const project = await open();
  const read = metricsReadBy(project, "raids", source, modelNamed(project, "raid").metrics);
  expect(read.map(({ name }) => name)).toEqual(names);
});

test("the suggested search works for metrics whose names need brackets", async () => {
  const source = exampleFormula([
    { name: "+gold", upper: 5 },
    { name: "hp (left)", upper: 7 },
  ]);
  const found = await resolve(await open(), (project) => runsWhere(project, "raids", source));
  expect(found.rows).toHaveLength(3);
});
