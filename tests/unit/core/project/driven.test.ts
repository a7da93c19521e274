import { expect, test } from "vitest";
import { followAllFormulas } from "../../../../src/core/project/edits/driven.ts";
import { problemsOf } from "../../../../src/core/project/problems/problems.ts";
import { projectOf } from "../../support/projects.ts";

async function drivenBy(driven, traits = {}) {
  const { project } = await projectOf(
    { "levels.csv": "level,bonus\n1,1\n2,1\n3,1\n" },
    { tables: { levels: { file: "levels.csv", columns: { bonus: { driven, ...traits } } } } },
  );
  return project;
}

const updates = (project) => followAllFormulas(project).map(({ after }) => after);

test("a column of 1s with no stated type is not rounded back to 1s, and its problem gives the choice", async () => {
  const project = await drivenBy("1 + 0.05 * level");
  expect(problemsOf(project)[0].message).toBe(
    '1 has drifted from its formula, which gives 1.05. Set the column\'s "type" to "integer" to round it, or update the column to keep fractions.',
  );
  expect(updates(project)).toEqual(["1.05", "1.1", "1.15"]);
  expect(problemsOf(project.apply(followAllFormulas(project)))).toEqual([]);
});

test("a column that is declared whole is rounded", async () => {
  expect(updates(await drivenBy("1 + 0.2 * level", { type: "integer" }))).toEqual(["2"]);
});

test("rounding that moves no value by more than 1% needs no stated type", async () => {
  expect(updates(await drivenBy("100 * (level - 1) ^ 1.5"))).toEqual(["0", "100", "283"]);
});
