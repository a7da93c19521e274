import { describe, expect, test } from "vitest";
import { diffFolders } from "../../../../../src/core/analysis/impact/diff.ts";
import { freeColumns } from "../../../../../src/core/analysis/variables/variable.ts";
import { exportTables } from "../../../../../src/core/export/tables.ts";
import { explainCell } from "../../../../../src/core/formula/editor/explain.ts";
import { dependenciesOf } from "../../../../../src/core/project/dependencies/dependencies.ts";
import { sourcesOf } from "../../../../../src/core/project/dependencies/sources.ts";
import { renameColumn, renameTable } from "../../../../../src/core/project/gestures/rename.ts";
import { duplicateRows } from "../../../support/rows.ts";
import { problemsOf } from "../../../../../src/core/project/problems/problems.ts";
import {
  readDraft,
  restoreDrafts,
  writeDraft,
} from "../../../../../src/core/project/sync/draft.ts";
import { MemoryFolder } from "../../../../../src/library/index.ts";
import { columnOf, projectOf } from "../../../support/projects.ts";
import { sessionOn } from "../session.ts";

const run = (count, item) => Array.from({ length: count }, (_, index) => item(index));
/** An item spells out where it is: job 2's `params[1][7]` is 2107. */
const job = (id) => ({
  id,
  params: run(3, (stat) => run(20, (level) => id * 1000 + stat * 100 + level)),
  xp: run(18, (level) => id * level),
  skills: run(17, (slot) => ({ at: slot + id, next: 3 - id })),
});
const JOBS = `[\n${[1, 2].map((id) => JSON.stringify(job(id))).join(",\n")}\n]`;
const FILES = { "jobs.json": JOBS };
const sheet = (value) => ({
  sheets: { s: { for: { hero: "jobs", level: [3, 7] }, columns: { value } } },
});
const CURVE = sheet("hero.params[1][level]");
const values = ({ project }) => columnOf(project, "s", "value");
/** Job 1's `params[1][3]`. */
const ITEM = 23;

describe("a formula indexes a long array", () => {
  test.each([
    ["hero.params[2][level]", [1203, 1207, 2203, 2207]],
    ["hero.params.0[level + 1]", [1004, 1008, 2004, 2008]],
    ["hero.params[hero.id][0]", [1100, 1100, 2200, 2200]],
    ["hero.xp[level]", [3, 7, 6, 14]],
    ["hero.xp[hero.xp[2]]", [2, 2, 8, 8]],
    ["hero.skills[level].at", [4, 8, 5, 9]],
    ["SUM(jobs.xp[level])", [9, 21, 9, 21]],
    ["SUMIFS(jobs_xp.value, jobs_xp.id, hero)", [153, 153, 306, 306]],
  ])("%s", async (formula, expected) => {
    expect(values(await projectOf(FILES, sheet(formula)))).toEqual(expected);
  });

  test.each([
    ["hero.params[3][0]", "there is no params[3]: params has items 0 to 2."],
    ["hero.params[0][-1]", "there is no params[0][-1]: params[0] has items 0 to 19."],
    ["hero.xp[1.5]", "there is no xp[1.5]"],
    ["hero.params[1]", "params is an array. Pick one value, as in params[0][0]"],
    ["hero.skills[1]", "as in skills[0].at"],
    ["hero.xp[lvel]", "Did you mean level?"],
    ["hero.xp[1][2]", "no column named 2"],
  ])("%s is an error that says why", async (formula, cause) => {
    expect(values(await projectOf(FILES, sheet(formula)))[0].cause).toContain(cause);
  });

  test("while a name with brackets in it stays a name", async () => {
    const files = { "t.csv": "id,drops[0].id,a]b\nx,5,6\n" };
    const columns = { value: "row[drops[0]].id] + row[a]]b]" };
    const { project } = await projectOf(files, { sheets: { s: { for: { row: "t" }, columns } } });
    expect(values({ project })).toEqual([11]);
  });

  test("of a row that has moved, or has another key", async () => {
    const session = (await sessionOn(FILES, CURVE)).set("jobs", 0, "id", 9).set("jobs", 1, "id", 1);
    expect(values(session.moveRow("jobs", 0, 1))).toEqual([2103, 2107, 1103, 1107]);
  });

  test("of an unsaved copy, unless its original's has been edited since the last save", async () => {
    const session = await sessionOn(FILES, CURVE);
    session.commit(...duplicateRows(session.project, "jobs", [0]));
    expect(values(session)).toEqual([1103, 1107, 1103, 1107, 2103, 2107]);
    expect(values(session.set("jobs_params", ITEM, "value", 5))[2].cause).toContain(
      "has been saved",
    );
    await session.saveAll();
    expect(values(session)).toEqual([5, 1107, 1103, 1107, 2103, 2107]);
  });

  test("and never confuses two rows with one key", async () => {
    const files = { "jobs.json": JOBS.replace('"id":2', '"id":1') };
    const config = { tables: { jobs: { columns: { first: { formula: "xp[1]" } } } } };
    const [first] = columnOf((await projectOf(files, config)).project, "jobs", "first");
    expect(first.cause).toContain("two rows have this key");
  });

  test("and follows the renaming of the array and of its index", async () => {
    const session = await sessionOn(FILES, CURVE);
    session.commit(...renameColumn(session.project, "jobs", "params", "stats"));
    session.commit(...renameColumn(session.project, "s", "level", "Hero level"));
    session.commit(...renameColumn(session.project, "jobs_params", "value", "amount", true));
    expect(session.project.config.json.sheets.s.columns.value).toBe("hero.stats[1][[Hero level]]");
    expect(values(session)).toEqual([1103, 1107, 2103, 2107]);
    session.commit(...renameColumn(session.project, "s", "Hero level", "rank"));
    expect(session.project.config.json.sheets.s.columns.value).toBe("hero.stats[1][rank]");
  });

  test("and is explained by the cell that it read", async () => {
    const { project } = await projectOf(FILES, CURVE);
    const { parts } = explainCell({ table: "s", row: 0, column: "value" }, project.catalog).open();
    expect(parts.at(-1).cell).toEqual({
      table: "jobs_params",
      row: ITEM,
      column: "value",
    });
  });

  test("so that the tuner may move its items, and a link depends on them", async () => {
    const { project } = await projectOf(FILES, CURVE);
    const sources = sourcesOf(project, [{ table: "s", column: "value" }]);
    expect(freeColumns(project, sources)).toEqual([{ table: "jobs_params", column: "value" }]);
    expect(
      dependenciesOf(project, [{ kind: "table", name: "s" }]).map(({ name }) => name),
    ).toContain("jobs_params");
  });
});

describe("an array's table, which nothing declares,", () => {
  test("is not listed, and adds no column to its parent's exports", async () => {
    const { project } = await projectOf(FILES);
    expect(project.directory.map(({ name }) => name)).toEqual(["jobs"]);
    expect(project.table("jobs").columns.map(({ name }) => name)).toEqual(["id"]);
  });

  test("takes an edit that formulas see, that saves as one number, and that can then be undone", async () => {
    const session = (await sessionOn(FILES, CURVE)).set("jobs_params", ITEM, "value", 5);
    expect(values(session)).toEqual([5, 1107, 2103, 2107]);
    expect(await session.savedText("jobs.json")).toBe(JOBS.replace("1103", "5"));
    expect(await session.undoAll().savedText("jobs.json")).toBe(JOBS);
  });

  test("keeps its edits through a reload, an outside change and its parent's renaming", async () => {
    const session = (await sessionOn(FILES, CURVE)).set("jobs_params", ITEM, "value", 5);
    session.commit(...renameTable(session.project, "jobs", "classes"));
    const draft = readDraft(writeDraft(session.project, []));
    expect(values(await restoreDrafts((await projectOf(FILES, CURVE)).project, [draft]))[0]).toBe(
      5,
    );
    await session.outside({ "jobs.json": JOBS.replace("2107", "6") });
    expect(values(session)).toEqual([5, 1107, 2103, 6]);
    expect(values(session.undoAll())).toEqual([1103, 1107, 2103, 6]);
  });

  test("keeps its name, once it is in use, when its parent is renamed", async () => {
    const session = await sessionOn(FILES, sheet("MAX(jobs_xp.value)"));
    expect(values(session.commit(...renameTable(session.project, "jobs", "classes")))[0]).toBe(34);
  });

  test("is exported with its unsaved edits, and a workbook has the formula's values", async () => {
    const { project } = (await sessionOn(FILES, CURVE)).set("jobs_params", ITEM, "value", 55555);
    const { files } = exportTables(project, { format: "lua" }, { file: "" });
    expect(new TextDecoder().decode(files.get("jobs.lua"))).toContain("1102, 55555, 1104");
    const { notes } = exportTables(project, { format: "xlsx" }, { file: "" });
    expect(notes.map(({ message }) => message).join()).toContain("it indexes an array");
  });

  test("has its mistyped cells listed as problems", async () => {
    const { project } = (await sessionOn(FILES)).set("jobs_xp", 2, "value", "12o");
    expect(problemsOf(project).map(({ place }) => place)).toEqual([
      { table: "jobs_xp", row: 2, column: "value" },
    ]);
  });

  test("is compared by a diff", async () => {
    const { project } = await projectOf({ "jobs.json": JOBS.replace("1103", "5") });
    const { changes } = await diffFolders(new MemoryFolder(FILES), project);
    expect(changes).toMatchObject([
      { table: "jobs_params", column: "value", before: "1103", after: "5" },
    ]);
  });
});
