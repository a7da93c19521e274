import { describe, expect, test } from "vitest";
import { explainCell } from "../../../../../src/core/formula/editor/explain.ts";
import { renameColumn } from "../../../../../src/core/project/gestures/rename.ts";
import { moveRows } from "../../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { columnOf } from "../../../support/projects.ts";
import { sessionOn } from "../session.ts";

const run = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/** An item spells out where it is: job 2's `params[1][3]` is 213. */
const jobs = (levels) =>
  JSON.stringify(
    [1, 2, 3].map((id) => ({
      id,
      params: run(2, (stat) => run(levels, (level) => id * 100 + stat * 10 + level)),
      loot: run(levels, (slot) => ({ item: slot % 2 ? "gem" : "ore" })),
    })),
  );

describe.each([
  ["the same save", false],
  ["a later save", true],
])("undoing an item's edit finds its row, when in %s", (_, savesBetween) => {
  test.each([
    ["its parent moved", (project) => moveRows(project, "jobs", [1], 0)],
    ["an earlier parent was deleted", (project) => removeRows(project, "jobs", [0])],
    ["an earlier parent was duplicated", (project) => duplicateRows(project, "jobs", [0])],
  ])("%s", async (_what, restructure) => {
    const session = await sessionOn({ "jobs.json": jobs(20) });
    session.set("jobs_params", 43, "value", 999);
    if (savesBetween) await session.saveAll();
    session.commit(...restructure(session.project));
    expect(await session.savedText("jobs.json")).toContain("202,999,204");
    const undone = await session.undoAll().savedText("jobs.json");
    expect(JSON.parse(undone)).toEqual(JSON.parse(jobs(20)));
  });
});

describe.each([4, 20])("with %i items, an array", (levels) => {
  const open = (value) =>
    sessionOn(
      { "jobs.json": jobs(levels) },
      { sheets: { s: { for: { hero: "jobs", level: [1, 2] }, columns: { value } } } },
    );
  const values = ({ project }) => columnOf(project, "s", "value");

  test.each([
    ["hero.params[1][level]", [111, 112, 211, 212, 311, 312]],
    ["hero.params[level - 1][level + 1]", [102, 113, 202, 213, 302, 313]],
    ["hero.loot[level].item", ["gem", "ore", "gem", "ore", "gem", "ore"]],
    ["SUM(jobs.params[0][level])", [603, 606, 603, 606, 603, 606]],
    ['IFERROR(hero.params[level][0], "none")', [110, "none", 210, "none", 310, "none"]],
  ])("is indexed by %s", async (formula, expected) => {
    expect(values(await open(formula))).toEqual(expected);
  });

  test("follows the renaming of its index", async () => {
    const session = await open("hero.params[level - 1][level]");
    session.commit(...renameColumn(session.project, "s", "level", "rank"));
    expect(values(session)).toEqual([101, 112, 201, 212, 301, 312]);
  });
});

test("an item of a short array is explained by its cell", async () => {
  const { project } = await sessionOn(
    { "jobs.json": jobs(4) },
    { tables: { jobs: { columns: { value: { formula: "2 * params[1][id]" } } } } },
  );
  const { parts } = explainCell({ table: "jobs", column: "value", row: 1 }, project.catalog).open();
  expect(parts).toMatchObject([{ value: 212, cell: { column: "params.1.2", row: 1 } }]);
});
