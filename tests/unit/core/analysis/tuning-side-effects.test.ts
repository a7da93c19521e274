import { expect, test } from "vitest";
import { tune } from "../../../../src/core/analysis/tuning/tune.ts";
import { projectOf } from "../../support/projects.ts";

async function tuned(max) {
  const { project } = await projectOf(
    { "foes.csv": "id,hp,armor\nrat,5,3\n" },
    {
      tables: { foes: { file: "foes.csv", columns: { hits: { formula: "hp / armor" } } } },
      targets: [{ name: "Soft", of: "foes", value: "MIN(armor)", max }],
    },
  );
  const cell = { table: "foes", row: 0, column: "armor" };
  const { isReached, cells } = await tune(project, { targets: [0], cells: [cell] });
  return [isReached, cells.map(({ after }) => after)];
}

test("the tuner makes no error in a column that the targets do not read", async () => {
  expect(await tuned(1)).toEqual([true, [1]]);
  expect(await tuned(0)).toEqual([false, [1]]);
});
