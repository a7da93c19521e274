import { describe, expect, test } from "vitest";
import { groupsOf, headingsOf } from "../../../../../src/app/shell/list/groups.ts";
import { checkProject } from "../../../../../src/core/analysis/check/check.ts";
import {
  cellEdit,
  describeProblem,
  firstTableOf,
  hiddenFilesOf,
  hidePath,
  likeFilesOf,
  relevanceOf,
  saveProject,
  sortedTablesOf,
  unhide,
} from "../../../../../src/core/project/index.ts";
import { invert } from "../../../../../src/core/table/index.ts";
import { REPOSITORY } from "../../../support/repository.ts";
import { columnOf, projectOf, textOf } from "../../../support/projects.ts";

const namesOf = (tables) => tables.map(({ name }) => name);
const said = (problems, project) => problems.map((each) => describeProblem(each, project));

describe("a whole repository", () => {
  test("opens on its monsters, and folds away what is no balance data", async () => {
    const { project } = await projectOf(REPOSITORY);
    expect(firstTableOf(project)).toBe("monsters");
    const { main, other } = sortedTablesOf(project);
    expect(namesOf(main).slice(0, 2)).toEqual(["monsters", "weapons"]);
    expect(namesOf(other).sort()).toEqual([
      "CMakeSettings",
      "broken",
      "cave",
      "fixtures_weapons",
      "gradients",
    ]);
  });

  test("keeps its warnings about other files out of the problems", async () => {
    const { project } = await projectOf(REPOSITORY);
    const { passed, problems, otherWarnings } = await checkProject(project);
    expect({ passed, problems }).toEqual({ passed: true, problems: [] });
    expect(said(otherWarnings, project).join("\n")).toMatch(/broken\.csv.*"12o"[^]*manual\.txt/);
  });

  test("still fails for a broken table of the game that has no numbers", async () => {
    const { project } = await projectOf({
      ...REPOSITORY,
      "text/lines.csv": "id,line\n1,Hi\n2,Ho\n3o,Bye\n",
    });
    expect(namesOf(sortedTablesOf(project).other)).toContain("lines");
    expect((await checkProject(project)).passed).toBe(false);
  });

  test("takes a table for the game's own once it is used or edited", async () => {
    const charts = [{ title: "Costs", of: "broken", x: "id", y: "cost" }];
    const used = (await projectOf(REPOSITORY, { charts })).project;
    expect((await checkProject(used)).passed).toBe(false);
    const { project } = await projectOf(REPOSITORY);
    const edited = project.apply([
      cellEdit(project, { table: "broken", row: 0, column: "cost" }, 9),
    ]);
    expect(namesOf(sortedTablesOf(edited).main)).toContain("broken");
  });

  test("opens on the first declared table, if there is one", async () => {
    const { project } = await projectOf(REPOSITORY, { tables: { gradients: {} } });
    expect(firstTableOf(project)).toBe("gradients");
  });

  test("has headings that keep the end of each directory", async () => {
    const { project } = await projectOf(REPOSITORY);
    expect(groupsOf(project).map(({ heading }) => heading)).toEqual([
      "monsters",
      "items",
      "mage",
      "warrior",
    ]);
    expect(headingsOf(["a/one/data/", "a/two/data/", "data/", "b/ui/", ""])).toEqual([
      "one / data",
      "two / data",
      "data",
      "ui",
      "",
    ]);
  });
});

test.each([
  ["all is under a directory of tests", { "tests/foes.csv": "id,hp\na,1\nb,2\n" }],
  ["nothing has numbers", { "a/names.csv": "id\nAda\n", "b/lines.csv": "id\nHi\n" }],
  [
    "names are in another language",
    { "a/zvirata.csv": "jmeno,sila\na,1\nb,2\n", "b/x.csv": "id,hp\na,1\n" },
  ],
  ["words stand beside the numbers", { "foes.csv": "id,hp\na,1\n", "taunts.csv": "id\nHa\n" }],
])("nothing is folded away where %s", async (_, files) => {
  expect(sortedTablesOf((await projectOf(files)).project).other).toEqual([]);
});

test("the warnings of many like tables stop crowding the problems, and none is lost", async () => {
  const quoted = '[{"id":"a","hp":1,"cost":"5"},{"id":"b","hp":2,"cost":"6"}]';
  const files = Object.fromEntries(
    Array.from({ length: 50 }, (_, at) => [`foes${at}.json`, quoted]),
  );
  const { problems, otherWarnings } = await checkProject((await projectOf(files)).project);
  expect([problems.length, otherWarnings.length]).toEqual([20, 30]);
});

test("columns are ranked by what their names say", () => {
  const ranked = ["maxHP", "armor", "attackDelay", "luck", "drops.0.luck", "spriteWidth"];
  const scores = ranked.map(relevanceOf);
  expect(scores).toEqual([...new Set(scores)].sort((one, other) => other - one));
  const incidental = ["WeaponId0", "animation1Hue", "damage.type", "bb_offset.x", "is_default"];
  expect(incidental.filter(relevanceOf)).toEqual([]);
  expect(
    ["hitPointsMaximum", "base_attack", "fight_attrs.血量"].filter((name) => relevanceOf(name) < 3),
  ).toEqual([]);
});

describe("hiding", () => {
  const FILES = {
    "a [old]/items.csv": "id,cost\naxe,12o\nbow,2\ncap,3\n",
    "a [old]/notes.txt": "Hello.\n",
    "z/items.csv": "id,cost\naxe,5\nbow,2\n",
  };

  test("a directory has it skipped and counted, and renames no other table", async () => {
    const { project, folder } = await projectOf(FILES);
    expect((await checkProject(project)).passed).toBe(false);
    const edits = hidePath(project, "a [old]/");
    const hidden = project.apply(edits);
    expect(namesOf(hidden.directory)).toEqual(["z_items"]);
    expect(await checkProject(hidden)).toMatchObject({
      passed: true,
      problems: [],
      otherWarnings: [],
      hidden: ["a [old]/items.csv", "a [old]/notes.txt"],
    });
    expect(hidden.apply(invert(edits)).directory).toEqual(project.directory);

    const saved = (await saveProject(hidden, folder)).project;
    expect(JSON.parse(textOf(folder, "workbench.json")).hidden).toEqual(["a [old]/"]);
    expect(saved.apply(unhide(saved, 0)).directory).toEqual(project.directory);
  });

  test.each([
    ["z", 1],
    ["./Z/items.csv", 1],
    ["**/*.txt", 1],
    ["a*", 2],
    ["z/item", 0],
    ["", 0],
  ])("%j covers %i files", async (entry, count) => {
    expect(hiddenFilesOf((await projectOf(FILES, { hidden: [entry] })).project)).toHaveLength(
      count,
    );
  });

  test("loses no edit, and lets no table that is in use go unchecked", async () => {
    const { project, folder } = await projectOf(FILES);
    const edited = project.apply([
      cellEdit(project, { table: "z_items", row: 0, column: "cost" }, 7),
    ]);
    await saveProject(edited.apply(hidePath(edited, "z/")), folder);
    expect(textOf(folder, "z/items.csv")).toContain("axe,7");

    const formulas = { dearest: "MAX(items.cost)" };
    const used = (await projectOf(FILES, { formulas, hidden: ["a*"] })).project;
    expect(await checkProject(used)).toMatchObject({
      passed: false,
      hidden: ["a [old]/notes.txt"],
    });
    expect(() => hidePath(used, "a [old]/items.csv")).toThrow("uses items, so it stays listed");
  });
});

test("a file in each of several directories gives rows named after those", async () => {
  const { project: found } = await projectOf(REPOSITORY);
  const [{ glob }] = likeFilesOf(found);
  const { project, folder } = await projectOf(REPOSITORY, { tables: { classes: { file: glob } } });
  expect(columnOf(project, "classes", "file")).toEqual(["mage", "warrior"]);
  const renamed = cellEdit(project, { table: "classes", row: 0, column: "file" }, "monk");
  await saveProject(project.apply([renamed]), folder);
  expect([...folder.files.keys()].filter((path) => path.includes("classes")).sort()).toEqual([
    "assets/txtdata/classes/monk/attributes.tsv",
    "assets/txtdata/classes/warrior/attributes.tsv",
  ]);
});
