import { expect, test } from "vitest";
import {
  attempt,
  cellEdit,
  describeProblem,
  problemsOf,
  resolve,
} from "../../../../src/library/index.ts";
import { declareColumn } from "../../../../src/core/project/edits/edits.ts";
import { rowLabel } from "../../../../src/core/project/tables/keys.ts";
import { columnOf, projectOf, sampleProject } from "../../support/projects.ts";

const ENEMIES = "id,name,hp,kind\nghoul,Ghoul,10,melee\nwraith,Wraith,12,magic\n";
const KINDS = "id,speed\nmelee,3\nmagic,2\n";
const said = (project) => problemsOf(project).map((problem) => describeProblem(problem, project));
const names = (project) => project.directory.map(({ name }) => name);
const set = (project, table, row, column, value) =>
  project.apply([cellEdit(project, { table, row, column }, value)]);

test("the sample has no problems", async () => {
  expect(said((await sampleProject()).project)).toEqual([]);
});

test("files that nothing lists open under their own names, and other files are left out", async () => {
  const { project } = await projectOf({
    "a/items.csv": KINDS,
    "b/items.CSV": KINDS,
    "all.json": '{"spells":[{"id":1}],"skills":[{"id":2}]}',
    "package.json": '{"name":"game"}',
    "node_modules/x/data.csv": KINDS,
  });
  expect(names(project)).toEqual(["items", "spells", "skills", "b_items"]);
  expect(project.configText).toBeUndefined();
});

test.each([
  ["name,id\na,7\nb,3\n", ["id"]],
  ["weapon,damage\naxe,7\nbow,7\n", ["weapon"]],
  ["level,xp\n1,0\n2,90\n", ["level"]],
  ["unit_id,stat_id,value\n1,1,5\n1,2,5\n", ["unit_id", "stat_id"]],
  ["hp,attack\n10,1\n25,2\n", []],
])("the key of %j is inferred as %j", async (text, key) => {
  const { project } = await projectOf({ "t.csv": text });
  expect(project.table("t").key).toEqual(key);
});

test("declarations find their table and columns whatever the case and spaces", async () => {
  const { project } = await projectOf(
    { "Data/Enemies.csv": " ID , Hp \nghoul,0\n" },
    { tables: { enemies: { file: "data/enemies.csv", key: "id", columns: { hp: { min: 1 } } } } },
  );
  expect(said(project)).toEqual([
    "Data/Enemies.csv, row 1 (ghoul), column Hp: 0 is below the minimum of 1.",
  ]);
});

test("a mistyped number is one problem, and disables only what reads it", async () => {
  const { project: saved } = await projectOf(
    { "enemies.csv": ENEMIES },
    {
      sheets: {
        s: {
          for: { enemy: "enemies" },
          columns: { twice: "enemy.hp * 2", total: "SUM(enemies.hp)", kind: "enemy.kind" },
        },
      },
    },
  );
  const project = set(saved, "enemies", 1, "hp", "12o");
  expect(said(project)).toEqual([
    'enemies.csv, row 2 (wraith), column hp: "12o" is not a whole number.',
  ]);
  expect(columnOf(project, "enemies", "hp")).toEqual([10, "12o"]);
  expect(columnOf(project, "s", "twice").map(String)).toEqual(["20", "#VALUE!"]);
  expect(columnOf(project, "s", "total").map(String)).toEqual(["#VALUE!", "#VALUE!"]);
  expect(columnOf(project, "s", "kind")).toEqual(["melee", "magic"]);
});

test("a fraction widens an inferred column of whole numbers, but not a declared one", async () => {
  const { project } = await projectOf({ "enemies.csv": ENEMIES });
  const widened = set(project, "enemies", 0, "hp", "2.5");
  expect(columnOf(widened, "enemies", "hp")).toEqual([2.5, 12]);
  const declared = widened.apply(declareColumn(widened, "enemies", "hp", { type: "integer" }));
  expect(said(declared)).toEqual([
    'enemies.csv, row 1 (ghoul), column hp: "2.5" is not a whole number.',
  ]);
});

test("references, keys and driven columns are checked", async () => {
  const { project } = await projectOf(
    { "enemies.csv": `${ENEMIES}ghoul,Twin,14,flying\n`, "kinds.csv": KINDS },
    {
      tables: {
        enemies: {
          file: "enemies.csv",
          key: "id",
          columns: { kind: { ref: "kinds" }, hp: { driven: "LEN(id) * 2" } },
        },
      },
    },
  );
  expect(said(project)).toEqual([
    "enemies.csv, row 3 (ghoul), column id: row 1 already has this id.",
    "enemies.csv, row 3 (ghoul), column hp: 14 has drifted from its formula, which gives 10.",
    'enemies.csv, row 3 (ghoul), column kind: kinds has no row "flying".',
  ]);
});

test("one broken entry of workbench.json leaves the others working", async () => {
  const { project } = await projectOf(
    { "enemies.csv": ENEMIES },
    {
      tables: { enemies: { file: "enemies.csv", lable: "name" }, gone: { file: "gone.csv" } },
      sheets: { bad: { for: 3 }, good: { for: { enemy: "enemies" } } },
    },
  );
  expect(columnOf(project, "good", "enemy")).toEqual(["ghoul", "wraith"]);
  expect(said(project)).toEqual([
    expect.stringContaining('tables.enemies.lable: there is no setting named "lable"'),
    expect.stringContaining("workbench.json, sheets.bad.for: expected"),
    "gone.csv: there is no such table file in the folder.",
  ]);
});

test.each([
  ['{ "version": 1,\n "tables": { ]', /^workbench.json, line 2: not valid JSON/],
  ['{ "version": 2 }', /version is 2.*newer workbench/],
  ["[".repeat(100_000), /^workbench.json/],
])(
  "an unusable workbench.json is reported, is not edited, and leaves the files open",
  async (text, message) => {
    const { project } = await projectOf({ "enemies.csv": ENEMIES, "workbench.json": text });
    expect(said(project)).toEqual([expect.stringMatching(message)]);
    expect(columnOf(project, "enemies", "hp")).toEqual([10, 12]);
    expect(() => project.apply(declareColumn(project, "enemies", "hp", { min: 1 }))).toThrow(
      problemsOf(project)[0].message,
    );
  },
);

test("a big file is read only when it is needed", async () => {
  const rows = Array.from({ length: 60_000 }, (_, row) => `${row},${row * 3}\n`);
  const { project, folder } = await projectOf({ "big.csv": `id,xp\n${rows.join("")}` });
  expect(attempt(() => project.table("big"))).toMatchObject({
    status: "pending",
    job: { files: [{ path: "big.csv" }] },
  });
  const { value } = await resolve(project, folder, (loaded) => loaded.table("big"));
  expect(value.rowCount).toBe(60_000);
});

test("an empty cell of a required number is an error in formulas, not a zero", async () => {
  const columns = { hp: { required: true }, twice: { formula: "hp * 2" } };
  const { project } = await projectOf(
    { "foes.csv": "id,hp\nimp,4\nbat,\n" },
    { tables: { foes: { file: "foes.csv", columns } } },
  );
  expect(columnOf(project, "foes", "twice")).toMatchObject([8, { code: "#VALUE!" }]);
});

test("words among settings and in JSON arrays are no problem until a type is declared", async () => {
  const { project } = await projectOf({
    "game.csv": "name,value\ntitle,Dusk\nlives,3\ngold,12o\na,1\nb,2\nc,3\nd,4\ne,5\n",
    "spells.json": '[{"id":1,"fx":[0,4]},{"id":2,"fx":[0,5]},{"id":3,"fx":[2,"wolf"]}]',
  });
  expect(said(project)).toEqual([expect.stringContaining('"12o"')]);
  const declared = project.apply(declareColumn(project, "game", "value", { type: "number" }));
  expect(said(declared)).toHaveLength(2);
});

test("two tables that are keyed by references to each other still label their rows", async () => {
  const keyedBy = (ref) => ({ key: "id", columns: { id: { ref } } });
  const { project } = await projectOf(
    { "foes.csv": "id,hp\nimp,1\n", "loot.csv": "id,gold\nimp,5\n" },
    { tables: { foes: keyedBy("loot"), loot: keyedBy("foes") } },
  );
  expect(rowLabel(project.catalog, "foes", 0)).toBe("imp");
});
