import { describe, expect, test } from "vitest";
import { checkProject } from "../../../../src/core/analysis/check/check.ts";
import { tunedFiles } from "../../../../src/core/export/output/zip.ts";
import { usualTables } from "../../../../src/core/export/tables.ts";
import { cellEdit, declareColumn } from "../../../../src/core/project/edits/edits.ts";
import { GENERATED_MARK } from "../../../../src/core/project/folder/generated.ts";
import { readFolder } from "../../../../src/core/project/folder/read-folder.ts";
import { renameTable } from "../../../../src/core/project/gestures/rename.ts";
import { insertRows } from "../../../../src/core/project/gestures/rows.ts";
import { otherFilesOf } from "../../../../src/core/project/listing/left-out.ts";
import { describeProblem } from "../../../../src/core/project/problems/describe.ts";
import { rebase } from "../../../../src/core/project/sync/rebase.ts";
import { saveProject } from "../../../../src/core/project/sync/save.ts";
import { familiesOf, globOf } from "../../../../src/core/project/tables/finding/families.ts";
import { likeFilesOf } from "../../../../src/core/project/listing/like-files.ts";
import { columnOf, projectOf, textOf } from "../../support/projects.ts";

const enemy = (hp) => `name: foe\nhp: ${hp}\ndamage: 2\nspeed: 3\narmor: 1\n`;
const ENEMIES = {
  "data/enemies/bat.yaml": enemy(4),
  "data/enemies/orc.yaml": enemy(9),
  "data/enemies/rat.yaml": enemy(2),
};
const WINDOW = "window:\n  width: 800\n  height: 600\n  x: 4\n  y: 4\n  version: 2\n";
const ITEMS = { "items.csv": "id,cost\nsword,5\n" };
const names = (project) => project.directory.map(({ name }) => name);
const bytesOf = (text) => new TextEncoder().encode(text);

async function verdictOf(project) {
  const { passed, problems } = await checkProject(project);
  return { passed, said: problems.map((each) => describeProblem(each, project)).join("\n") };
}

describe("like files", () => {
  test("are one table, named after their directory, without the file that is unlike them", async () => {
    const { project } = await projectOf({ ...ENEMIES, "data/enemies/ui.yaml": WINDOW });
    expect(names(project)).toEqual(["enemies"]);
    expect(columnOf(project, "enemies", "hp")).toEqual([4, 9, 2]);
    expect(otherFilesOf(project).map(({ path }) => path)).toEqual(["data/enemies/ui.yaml"]);
  });

  test("may each have a directory of their own", async () => {
    const files = { "classes/mage/stats.yml": enemy(5), "classes/monk/stats.yml": enemy(7) };
    const { project } = await projectOf(files);
    expect(columnOf(project, "classes", "hp")).toEqual([5, 7]);
  });

  test("include one with too few numbers to be found alone", async () => {
    const ghost = { "data/enemies/ghost.yaml": "name: ghost\nhp: 1\n" };
    const { project } = await projectOf({ ...ITEMS, ...ENEMIES, ...ghost });
    expect(columnOf(project, "enemies", "hp")).toEqual([4, 1, 9, 2]);
  });

  test("are read at once, however few their numbers, if an entry has a file's name", async () => {
    const files = { ...ITEMS, "data/jobs.yaml": "- id: guard\n- id: guard\n" };
    const { project } = await projectOf(files, { tables: { jobs: { key: "id" } } });
    expect(columnOf(project, "jobs", "id")).toEqual(["guard", "guard"]);
  });

  test("keep their rows and edits through a declaration, a rename, a save and a new file", async () => {
    const { folder, project } = await projectOf({ ...ENEMIES, "data/enemies/ui.yaml": WINDOW });
    let now = project.apply([cellEdit(project, { table: "enemies", row: 1, column: "hp" }, 11)]);
    now = now.apply(declareColumn(now, "enemies", "hp", { min: 1 }));
    now = now.apply(renameTable(now, "enemies", "foes"));
    now = (await saveProject(now, folder)).project;
    expect(textOf(folder, "data/enemies/orc.yaml")).toBe(enemy(11));

    now = now.apply([cellEdit(now, { table: "foes", row: 2, column: "hp" }, 3)]);
    await folder.write("data/enemies/ant.yaml", bytesOf(enemy(1)), undefined);
    const merged = rebase(now, await readFolder(folder, now.saved.files));
    expect(merged.conflicts).toEqual([]);
    expect(columnOf(merged.project, "foes", "hp")).toEqual([1, 4, 11, 3]);
  });

  test("fail as a declared table when one of them is broken, rather than lose its row", async () => {
    const files = { ...ENEMIES, "data/enemies/orc.yaml": `${enemy(9)}loot: [1, 2\n` };
    const tables = { enemies: { file: "data/enemies/*.yaml", like: "hp" } };
    const declared = await verdictOf((await projectOf(files, { tables })).project);
    expect(declared).toEqual({ passed: false, said: expect.stringContaining("orc.yaml") });
    const found = await verdictOf((await projectOf(files)).project);
    expect(found).toEqual({ passed: true, said: expect.stringMatching(/orc\.yaml.*left out/) });
  });

  test("never have a new row replace a file that is not theirs", async () => {
    const { folder, project } = await projectOf({ ...ENEMIES, "data/enemies/ui.yaml": WINDOW });
    let now = project.apply(insertRows(project, "enemies", 3, 1));
    now = now.apply([cellEdit(now, { table: "enemies", row: 3, column: "file" }, "ui")]);
    expect((await saveProject(now, folder)).problems).toHaveLength(1);
    expect(textOf(folder, "data/enemies/ui.yaml")).toBe(WINDOW);
  });

  test("of related scripts are joined, and those of unrelated ones are not", () => {
    const file = (path, kinds, fields) => ({ path, kinds, fields: new Set(fields.split(" ")) });
    const families = familiesOf([
      file("Foes/Melee/a.asset", ["Melee"], "hp speed damage loot"),
      file("Foes/Boss/b.asset", ["Boss"], "hp speed damage loot phases"),
      file("Foes/c.asset", ["Waves"], "count delay"),
      file("Far/Away/d.asset", ["Ranged", "Melee"], "hp speed damage loot range"),
    ]);
    expect(families.map(({ members }) => members.map(({ path }) => path))).toEqual([
      ["Far/Away/d.asset", "Foes/Boss/b.asset", "Foes/Melee/a.asset"],
      ["Foes/c.asset"],
    ]);
  });

  test.each([
    [["a/x.lua", "a/y.lua"], "a/*.lua"],
    [["a/m/s.yml", "a/n/s.yml"], "a/*/s.yml"],
    [["a/m/x.tres", "a/y.tres"], "a/**/*.tres"],
    [["a/[old] b/x.xml", "a/[old] b/y.xml"], "a/*/*.xml"],
  ])("%j are matched by %s", (paths, glob) => {
    expect(globOf(paths)).toBe(glob);
  });

  test("in JSON or delimited text keep their own tables, and are offered as one", async () => {
    const list = (hp) => `Attribute\tValue\nhp\t${hp}\nmana\t3\nluck\t1\n`;
    const { project } = await projectOf({
      "classes/mage/attributes.tsv": list(5),
      "classes/monk/attributes.tsv": list(7),
      "items/arms.tsv": "id\tcost\tweight\tdamage\naxe\t4\t5\t6\nbow\t3\t2\t1\n",
      "items/prefixes.tsv": "id\tlevel\tpower\tleast\nkeen\t4\t5\t6\ndull\t3\t2\t1\n",
      "units/a.json": '{"hp": 1, "speed": 2}',
      "units/b.json": '{"hp": 2, "speed": 2}',
      "units/c.json": '{"hp": 3, "speed": 2}',
    });
    expect(project.directory).toHaveLength(7);
    expect(likeFilesOf(project)).toEqual([
      { glob: "units/*.json", count: 3 },
      { glob: "classes/*/attributes.tsv", count: 2 },
    ]);
  });
});

describe("a project of CSV and JSON in a repository", () => {
  const REPOSITORY = {
    "z/enemies.csv": "id,hp\nbat,4\n",
    ...ENEMIES,
    "settings/window.yaml": WINDOW,
    "deploy/secrets.yaml": "token: abc\n",
    "chart/values.yaml": "a: 1\nb: 2\nc: 3\nd: 4\ne: {{ broken\n",
    "gen/enemies.lua": `-- ${GENERATED_MARK}\nreturn { { hp = 1, damage = 2, speed = 3, }, { hp = 4, damage = 5, speed = 6, }, }\n`,
  };

  test("keeps its table names, its verdict and its usual exports", async () => {
    const { project } = await projectOf(REPOSITORY);
    expect(names(project)).toEqual(["enemies", "data_enemies"]);
    expect(columnOf(project, "enemies", "id")).toEqual(["bat"]);
    expect((await verdictOf(project)).passed).toBe(true);
    expect(usualTables(project, "lua")).toEqual(["enemies"]);
  });

  test("has no settings or code in its zip", async () => {
    const { folder, project } = await projectOf(REPOSITORY);
    const zipped = [...(await tunedFiles(project, folder)).keys()];
    expect(zipped.sort()).toEqual([...Object.keys(ENEMIES), "z/enemies.csv"]);
  });

  test("has a glob take no file of a format that it does not spell out", async () => {
    const files = { "foes/bat.json": '{"hp": 4}', "foes/notes.yaml": enemy(1) };
    const { project } = await projectOf(files, { tables: { foes: { file: "foes/*" } } });
    expect(columnOf(project, "foes", "hp")).toEqual([4]);
  });

  test("reads nothing again when nothing has changed", async () => {
    const { folder, project } = await projectOf(REPOSITORY);
    const again = await readFolder(folder, project.files);
    expect(again.filter((file) => project.files.get(file.path) !== file)).toEqual([]);
  });

  test("opens a file that was passed over, once it is declared", async () => {
    const tables = { deploy: { file: "deploy/secrets.yaml" } };
    const { project } = await projectOf(REPOSITORY, { tables });
    expect(columnOf(project, "deploy", "token")).toEqual(["abc"]);
  });

  test("cannot be given a file of code by an edit, as a link might try", async () => {
    const { project } = await projectOf(REPOSITORY);
    const edit = { kind: "file", path: "docker-compose.yml", before: undefined, after: "a: 1" };
    expect(() => project.apply([edit])).toThrow("a table file cannot have this path");
  });
});

test("data that cannot be read is counted and named, with the reason", async () => {
  const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n";
  const { project } = await projectOf({
    ...ITEMS,
    "a.xls": "x",
    "b.xls": "x",
    "c.ods": "x",
    "big.yaml": pointer,
    "packed.yaml": new Uint8Array([1, 0, 0, 7]),
  });
  const { passed, said } = await verdictOf(project);
  expect(passed).toBe(true);
  expect(said).toMatch(/a\.xls: .*Save it as \.xlsx.*2 more such files: b\.xls, c\.ods/);
  expect(said).toMatch(/big\.yaml: .*Git LFS/);
  expect(said).toMatch(/packed\.yaml: it is binary/);
});

test("a folder with no balance data lists all that it has, also once one table is declared", async () => {
  const files = { "names.yaml": "- first: Ada\n- first: Bo\n", "ui.yaml": WINDOW };
  const { project } = await projectOf(files);
  expect(names(project)).toEqual(["names", "ui"]);
  const declared = project.apply(declareColumn(project, "names", "first", { required: true }));
  expect(names(declared)).toEqual(["names", "ui"]);
});

test("a long search may be left to the next reading, but not that of a declared table", async () => {
  const code = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`src/${at}.lua`, "f()"]));
  const tables = { bosses: { file: "bosses/*.yaml", like: "hp" } };
  const bosses = { "bosses/a.yaml": enemy(50), "bosses/b.yaml": enemy(60) };
  const { folder, project } = await projectOf(
    { ...ITEMS, ...ENEMIES, ...bosses, ...code },
    { tables },
  );
  const first = project.withFiles(await readFolder(folder, new Map(), true));
  expect(names(first)).toEqual(["bosses", "items"]);
  expect(columnOf(first, "bosses", "hp")).toEqual([50, 60]);
  expect(names(first.withFiles(await readFolder(folder, first.files)))).toEqual(names(project));
});
