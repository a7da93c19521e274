import { expect, test } from "vitest";
import { checkProject } from "../../../../../src/core/analysis/check/check.ts";
import { cellEdit } from "../../../../../src/core/project/edits/edits.ts";
import { listingSteps } from "../../../../../src/core/project/listing/steps.ts";
import { problemsOf } from "../../../../../src/core/project/problems/problems.ts";
import { bindingsOf } from "../../../../../src/core/project/tables/finding/bindings.ts";
import { isOpened } from "../../../../../src/core/project/tables/finding/documents.ts";
import { projectOf } from "../../../support/projects.ts";

const GAME = {
  "zoo/broken.csv": "id,hp\nrat,1\nbat,12o\nelk,3\nowl,4\n",
  "zoo/both.json": '{"pets":[{"id":"a","hp":1},{"id":"b","hp":2}],"pens":[{"size":1},{"size":2}]}',
};
const CROWD = Object.fromEntries(
  Array.from({ length: 1200 }, (_, at) => [`loot/drops${at}.csv`, `id,cost\ngem,${at}\nore,2\n`]),
);

test("a crowded folder has the tables and problems of a small one, and keeps few files open", async () => {
  const { project: small } = await projectOf(GAME);
  const { project } = await projectOf({ ...GAME, ...CROWD });
  expect([...listingSteps(small)]).toEqual([]);
  expect([...listingSteps(project)].length).toBeGreaterThan(1200);

  const names = ({ directory }) =>
    directory.map(({ name }) => name).filter((name) => !name.startsWith("drops"));
  expect(names(project)).toEqual(names(small));
  const { problems } = await checkProject(project);
  expect(problems.map(({ place }) => place.table)).toEqual(["broken"]);
  expect(problems).toEqual(expect.arrayContaining(problemsOf(small)));
  expect(
    bindingsOf(project).filter(({ origin }) => isOpened(project, origin)).length,
  ).toBeLessThanOrEqual(600);
});

test("an edit in a crowded folder is checked, though its file was checked before", async () => {
  const { project } = await projectOf(CROWD);
  expect(problemsOf(project)).toEqual([]);
  const place = { table: "drops999", row: 1, column: "cost" };
  expect(problemsOf(project.apply([cellEdit(project, place, "2o")]))).toMatchObject([{ place }]);
});
