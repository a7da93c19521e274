import { expect, test } from "vitest";
import { impactOf } from "../../../../src/core/analysis/impact/impact.ts";
import { tune } from "../../../../src/core/analysis/tuning/tune.ts";
import { sourcesOf } from "../../../../src/core/project/dependencies/sources.ts";
import { cellEdit } from "../../../../src/core/project/edits/edits.ts";
import { projectOf } from "../../support/projects.ts";

const LENGTH = 3000;
const CELL = { table: "t", column: "link0", row: 0 };
const target = { name: "End", of: "t", value: `MAX(link${LENGTH})`, max: LENGTH + 50 };
const links = Array.from({ length: LENGTH }, (_, at) => [
  `link${at + 1}`,
  { formula: `link${at} + 1` },
]);
const { project } = await projectOf(
  { "t.csv": "id,link0,unread\na,100,1\n" },
  { tables: { t: { file: "t.csv", columns: Object.fromEntries(links) } }, targets: [target] },
);

test("the columns behind a chain of 3,000 formulas are found", () => {
  const { columns } = sourcesOf(project, [{ target }]);
  expect(columns.map(({ column }) => column).sort()).toEqual(["id", "link0"]);
});

test("an edit's impact reaches the end of the chain", async () => {
  const after = project.apply([cellEdit(project, CELL, 20)]);
  const { targets, shifts } = await impactOf({ before: project, after });
  expect([targets[0].verdicts, shifts.length]).toEqual([["outside", "inside"], LENGTH]);
}, 60_000);

test("a target at the end of the chain is tuned", async () => {
  const { isReached, cells } = await tune(project, { targets: [0], cells: [CELL] });
  expect(isReached).toBe(true);
  expect(cells[0].after).toBeLessThanOrEqual(50);
}, 60_000);
