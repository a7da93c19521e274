import ExcelJS from "exceljs";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { exportTables } from "../../../../src/core/export/tables.ts";
import { EXPORT_FORMATS } from "../../../../src/core/project/config/workbench-schema.ts";
import { hasMark } from "../../../../src/core/project/folder/generated.ts";
import { attempt, cellEdit } from "../../../../src/library/index.ts";
import { awkwardProject } from "../../support/awkward-tables.ts";
import { projectOf } from "../../support/projects.ts";

const exported = (project, format, rest = {}) =>
  exportTables(project, { format, ...rest }, { file: "here" });
const textOf = (project, format, name) =>
  new TextDecoder().decode(exported(project, format).files.get(name));
const sheetXml = (project, number, rest?) =>
  strFromU8(
    unzipSync(exported(project, "xlsx", rest).files.get("balance.xlsx"))[
      `xl/worksheets/sheet${number}.xml`
    ],
  );

const game = (columns = { hits: "ROUNDUP(foe.hp / damage(power, foe.armor))" }) =>
  projectOf(
    { "foes.csv": "id,hp,armor\nimp,10,1\nogre,40,4\n" },
    {
      formulas: { "damage(attack, armor)": "MAX(1, attack - armor)" },
      sheets: { duels: { for: { foe: "foes", power: [3, 6] }, columns } },
    },
  );

test.each(EXPORT_FORMATS)("%s gives the same bytes for the same data", async (format) => {
  const [first, second] = [await game(), await game()];
  expect(exported(first.project, format).files).toEqual(exported(second.project, format).files);
});

test("the game gets tables, a report gets sheets too, and both hold unsaved edits", async () => {
  const { project } = await game();
  const edited = project.apply([cellEdit(project, { table: "foes", row: 0, column: "hp" }, 11)]);
  expect([...exported(edited, "lua").files.keys()]).toEqual(["foes.lua"]);
  expect(textOf(edited, "lua", "foes.lua")).toContain('{ id = "imp", hp = 11, armor = 1 }');
  expect(textOf(edited, "csv", "duels.csv")).toBe(
    "foe,power,hits\nimp,3,6\nimp,6,3\nogre,3,40\nogre,6,20\n",
  );
  for (const format of ["lua", "csharp", "xlsx"])
    expect([...exported(project, format).files.values()].map(hasMark)).toEqual([true]);
});

test("a sheet brings its tables to the workbook, as formulas with results and frozen headers", async () => {
  const { project } = await game();
  const xml = sheetXml(project, 1, { tables: ["duels"] });
  expect(xml).toContain(
    "<f>ROUNDUP('foes'!$B$3/MAX(1,$B5-'foes'!$C$3),0)</f><v>20</v></c></row></sheetData>",
  );
  expect(xml).toMatch(/<pane ySplit="1" xSplit="2" [^>]*state="frozen"/);
  expect(sheetXml(project, 2, { tables: ["duels"] })).toContain("<t>ogre</t>");
});

test("a formula too long for Excel, or a sheet with too many rows, is not written as one", async () => {
  const doubling = Array.from({ length: 9 }, (_, step) => [
    `f${step + 1}(value)`,
    step === 0 ? "value + value" : `f${step}(value + value)`,
  ]);
  const { project } = await projectOf(
    { "a long name.csv": "id,hp\nimp,1\n" },
    {
      formulas: Object.fromEntries(doubling),
      sheets: {
        wide: { for: { foe: "a long name" }, columns: { sum: "f9(foe.hp)" } },
        tall: { for: { step: { from: 1, to: 1_100_000 } } },
      },
    },
  );
  expect(exported(project, "xlsx", { tables: ["wide"] }).notes[0].message).toMatch(/too long/);
  expect(() => exported(project, "xlsx")).toThrow(/1,100,000 rows .* Leave it out/);
});

test("any text comes back from JSON as it is, and from CSV unable to run", async () => {
  const { project } = await projectOf({ "notes.json": '[{ "id": "a", "__proto__": "x" }]' });
  const texts = fc.tuple(
    fc.constantFrom("x", "=", "+", "-x", "@", " =", "\t", '"'),
    fc.string({ unit: "grapheme" }),
  );
  fc.assert(
    fc.property(texts, ([start, rest]) => {
      const text = start + rest;
      const cell = { table: "notes", row: 0, column: "__proto__" };
      const edited = project.apply([{ ...cellEdit(project, cell, "y"), after: text }]);
      const [record] = JSON.parse(textOf(edited, "json", "notes.json"));
      expect(Object.entries(record)[1]).toEqual(["__proto__", text]);
      const written = Papa.parse(textOf(edited, "csv", "notes.csv"), { delimiter: "," }).data[1][1];
      expect(written).not.toMatch(/^\s*[=+@]|^-\D/);
      expect(written.replace(/^'/, "")).toBe(text);
    }),
    { seed: 7, numRuns: 150 },
  );
});

test("a CSV report keeps negative numbers, and has a byte order mark only where Excel needs one", async () => {
  const { project } = await projectOf({
    "plain.csv": "id,gain\n-9007199254740993,-2\n",
    "names.csv": "id,name\n1,剣\n",
  });
  const { files } = exported(project, "csv");
  expect(Buffer.from(files.get("plain.csv")).toString()).toBe("id,gain\n-9007199254740993,-2\n");
  expect(Buffer.from(files.get("names.csv")).toString()).toBe("\uFEFFid,name\n1,剣\n");
});

test("nested fields are nested again, and file names suit any disk", async () => {
  const { project } = await awkwardProject();
  expect(JSON.parse(textOf(project, "json", "nested.json"))).toEqual([
    { id: "imp", stats: { hp: 3, resist: { fire: 0.5 } }, tags: ["a", "b"], "ui.icon": "i" },
    { id: "ogre", stats: { hp: 9 }, tags: ["c"], "ui.icon": "o" },
  ]);
  expect([...exported(project, "lua").files.keys()]).toContain("con_2.lua");
});

const CURVE = Array.from({ length: 30 }, (_, step) => step / 2);

test("JSON keeps the arrays and objects that no column shows, and a flat format gives each long array a table", async () => {
  const rows = [
    { id: "imp", tags: [], extra: {}, ai: { curve: CURVE }, waves: [{ at: [CURVE], boss: true }] },
    { id: "bat", tags: ["a"], extra: { cost: 1 }, ai: { curve: ["x", null] }, waves: [] },
  ];
  const { project } = await projectOf({ "foes.json": JSON.stringify(rows) });
  expect(JSON.parse(textOf(project, "json", "foes.json"))).toEqual(rows);
  expect(exported(project, "lua").notes).toEqual([]);
  expect([...exported(project, "csharp").files.keys()]).toEqual([
    "Foes.cs",
    "FoesAiCurve.cs",
    "FoesWavesAt.cs",
  ]);
  expect(textOf(project, "csv", "foes_waves_at.csv")).toContain(
    "id,index,index_2,index_3,value\nimp,0,0,0,0\nimp,0,0,1,0.5\n",
  );
  expect(textOf(project, "csv", "foes_ai_curve.csv")).toMatch(/imp,29,14.5\nbat,0,x\nbat,1,\n$/);
  expect(sheetXml(project, 3)).toContain("<v>14.5</v>");
});

test("a long array in a file per row is exported too, with all its digits", async () => {
  const { project } = await projectOf(
    { "foes/imp.json": `{ "hp": 1, "curve": [9007199254740993, 1e999, ${CURVE.join()}] }` },
    { tables: { foes: { file: "foes/*.json" } } },
  );
  const [{ curve }] = JSON.parse(textOf(project, "json", "foes.json"));
  expect(curve).toEqual(["9007199254740993", "1e999", ...CURVE]);
  expect(textOf(project, "csv", "foes_curve.csv")).toContain("imp,0,9007199254740993\n");
});

test.each([[CURVE], [[1.5, 2.5]]])(
  "unsaved edits to an array's own table reach its parent in every format",
  async (curve) => {
    const { project } = await projectOf(
      { "foes.json": JSON.stringify([{ id: "imp", hp: 1, curve }]) },
      { tables: { foes: { file: "foes.json" }, curves: { file: "foes.json", part: "curve" } } },
    );
    const edited = project.apply([
      cellEdit(project, { table: "curves", row: 0, column: "value" }, 777.5),
      cellEdit(project, { table: "foes", row: 0, column: "id" }, "elf"),
    ]);
    const tables = ["foes"];
    for (const format of ["lua", "json", "csv", "csharp"])
      expect(
        Buffer.concat([...exported(edited, format, { tables }).files.values()]).toString(),
      ).toContain("777.5");
    expect(sheetXml(edited, curve === CURVE ? 2 : 1, { tables })).toContain("<v>777.5</v>");
    expect([...exported(edited, "csv").files.keys()]).toEqual(["foes.csv", "curves.csv"]);
    expect(textOf(edited, "csv", "curves.csv")).toContain("elf,0,777.5\n");
  },
);

test("a long array's items keep their own names, under a parent with no key too", async () => {
  const drops = CURVE.map((chance, index) => ({ row: `r${index}`, index: "x", odds: { chance } }));
  const { project } = await projectOf({
    "loot.json": JSON.stringify([
      { gold: 1, drops },
      { gold: 1, drops },
    ]),
  });
  expect(textOf(project, "csv", "loot_drops.csv")).toMatch(
    /^row_2,index_2,row,index,odds.chance\n1,0,r0,x,0\n[^]*\n2,29,r29,x,14.5\n$/,
  );
});

test.each([
  ["x;=1+1", "x;'=1+1"],
  ["y\t=2", "y\t'=2"],
  ['a; "@b;+c\n-d', "a;' \"@b;'+c\n'-d"],
  ["0;-1;-2.5", "0;-1;-2.5"],
  ["0;-1+cmd", "0;'-1+cmd"],
])("a CSV report guards %j where a spreadsheet might split it", async (text, written) => {
  const { project } = await projectOf({ "notes.json": JSON.stringify([{ id: "a", text }]) });
  expect(Papa.parse(textOf(project, "csv", "notes.csv"), { delimiter: "," }).data[1][1]).toBe(
    written,
  );
});

test("Excel is never given a bare range where it takes only numbers", async () => {
  const { project } = await game({
    all: "SUM(MROUND(foes.hp, power)) + SUM(QUOTIENT(power, foes.hp)) + SUM(ISEVEN(IF(power > 3, foes.hp, 1)))",
  });
  const xml = sheetXml(project, 1, { tables: ["duels"] });
  expect(xml).toContain("MROUND(0+'foes'!$B$2:$B$3,0+$B2)");
  expect(xml).toContain("QUOTIENT(0+$B2,0+'foes'!$B$2:$B$3)");
  expect(xml).toContain("ISEVEN(0+IF(");
});

test("a criterion's fraction is left for the spreadsheet to spell", async () => {
  const { project } = await game({ many: 'COUNTIF(foes.hp, ">=0.5")' });
  expect(sheetXml(project, 1, { tables: ["duels"] }).replaceAll("&quot;", '"')).toContain(
    '"&gt;="&amp;0.5)',
  );
});

test.each([
  ['TEXT(5, "0"" HP""")', "5 HP"],
  ['TEXT(-1.25, """No. 0, ""0.0\\%")', "-No. 0, 1.3%"],
  ['TEXT(0.5, "0%"" (50%)""")', "50% (50%)"],
  ['TEXT(5, "0;")', "#VALUE!"],
  ['TEXT(5, "0""")', "#VALUE!"],
])("%s is %s", async (formula, text) => {
  const { project } = await game({ shown: formula });
  expect(JSON.parse(textOf(project, "json", "duels.json"))[0].shown).toBe(text);
});

test.each([
  'XLOOKUP("orge", foes.id, foes.hp)',
  'MATCH("orge", foes.id, 0) + 1',
  "IFS(power > 9, 1)",
  "SWITCH(power, 1, 2)",
])("%s is no blank, and stops an export for the game", async (formula) => {
  const { project } = await game({ found: formula });
  for (const format of ["lua", "csharp", "csv", "json"])
    expect(
      attempt(() => exported(project, format, { tables: ["duels"], report: false })).problems,
    ).toMatchObject([{ place: { table: "duels", row: 0, column: "found" } }]);
});

test("a written NA() is a blank, wherever it is passed on", async () => {
  const { project } = await game({ none: 'XLOOKUP("orge", foes.id, foes.hp, NA())', same: "none" });
  const { files } = exported(project, "json", { tables: ["duels"], report: false });
  expect(JSON.parse(Buffer.from(files.get("duels.json")).toString())[0]).toMatchObject({
    none: null,
    same: null,
  });
});

test("a workbook's step is not taken for a column that agrees only in its first row", async () => {
  const sheets = {
    pairs: { for: { one: "foes", other: "foes" }, columns: { twice: "one.hp * 2" } },
    total: { for: { step: [1] }, columns: { second: "INDEX(pairs.other.hp * 2, 2)" } },
  };
  const { project } = await projectOf({ "foes.csv": "id,hp\nimp,1\nogre,50\n" }, { sheets });
  expect(sheetXml(project, 3)).toContain("INDEX('pairs'!$D$2:$D$5,2)");
});

test("a workbook's entries are all deflated, as readers that stream require", async () => {
  const methods = new Set();
  const filter = ({ compression }) => !methods.add(compression);
  unzipSync(exported((await game()).project, "xlsx").files.get("balance.xlsx"), { filter });
  expect([...methods]).toEqual([8]);
});

test("other readers place each cell, though only those after a gap have an address", async () => {
  const csv = "id,hp,note,armor\nimp,10,,1\n,,héllo 😀,4\nogre,40,a,\n";
  const { project } = await projectOf({ "foes.csv": csv });
  const bytes = exported(project, "xlsx").files.get("balance.xlsx");
  const rows = [
    ["imp", 10, null, 1],
    [null, null, "héllo 😀", 4],
    ["ogre", 40, "a", null],
  ];
  const sheet = (await new ExcelJS.Workbook().xlsx.load(bytes.buffer)).getWorksheet("foes");
  const read = (row) => [1, 2, 3, 4].map((column) => sheet.getCell(row, column).value);
  expect([2, 3, 4].map(read)).toEqual(rows);
});

test("an error never reaches the game, though a report shows it", async () => {
  const { project } = await game({ ratio: "1 / (foe.armor - 1)", none: "NA()" });
  for (const format of ["lua", "csharp"])
    expect(() => exported(project, format, { tables: ["duels"] })).toThrow("it divides by zero.");
  expect(textOf(project, "csv", "duels.csv")).toContain("imp,3,#DIV/0!,#N/A\n");
});

test("C# says why a table has no enum and a column no type", async () => {
  const { project } = await projectOf(
    { "foes.csv": "id,hp,kind\nimp,12o,a\nimp,4,z\n", "kinds.csv": "id,hp\na,1\n" },
    {
      tables: {
        foes: { key: "id", columns: { hp: { type: "integer" }, kind: { ref: "kinds" } } },
        kinds: { key: "id" },
      },
    },
  );
  expect(exported(project, "csharp").notes.map(({ message }) => message)).toEqual([
    expect.stringContaining("two rows have the same key"),
    '"12o" is not a whole number. So the column holds strings.',
    expect.stringContaining("kinds has no such row"),
  ]);
  expect(() => exported(project, "csharp", { namespace: "A { } class" })).toThrow(/namespace/);
});

test("a table that cannot be read is left out and named, unless it was asked for", async () => {
  const { project } = await projectOf({ "foes.csv": "id,hp\nimp,1\n", "bad.json": "[{" });
  const { files, skipped } = exported(project, "lua");
  expect([...files.keys()]).toEqual(["foes.lua"]);
  expect(skipped).toMatchObject([{ place: { file: "bad.json" } }]);
  expect(() => exported(project, "lua", { tables: ["bad"] })).toThrow(skipped[0].message);
  expect(() => exported(project, "lua", { tables: ["fose"] })).toThrow(/named fose/);
});

test("vectors hold the calls that sheets make, and made-up ones", async () => {
  const { project } = await projectOf(
    { "foes.csv": "id,hp\nimp,17\nogre,43\n" },
    {
      formulas: {
        "damage(attack, armor)": "MAX(1, attack - armor)",
        "might(unit)": "damage(unit.hp, 7)",
        "hpOf(id)": "XLOOKUP(id, foes.id, foes.hp)",
        "idle(unit)": "unit.hp",
      },
      tables: { foes: { key: "id", columns: { might: { formula: "might(id)" } } } },
    },
  );
  const [damage, might, hpOf] = JSON.parse(textOf(project, "vectors", "test-vectors.json"));
  expect(damage.cases).toContainEqual({ inputs: [43, 7], result: 36 });
  expect(damage.cases.length).toBeGreaterThan(20);
  for (const { inputs, result } of damage.cases)
    expect(result).toBeCloseTo(Math.max(1, inputs[0] - inputs[1]), 12);
  expect(might).toMatchObject({
    rows: { unit: "foes" },
    cases: [{ inputs: ["imp"], result: 10 }, {}],
  });
  expect(hpOf.cases.map(({ result }) => result)).toEqual([17, 43]);
  expect(exported(project, "vectors").notes).toMatchObject([
    { place: { config: ["formulas", "idle(unit)"] } },
  ]);
});

test("a table of one file per row is nested again too", async () => {
  const files = {
    "foes/imp.json": '{ "stats": { "hp": 3 } }',
    "foes/ogre.json": '{ "stats": { "hp": 9 } }',
  };
  const { project } = await projectOf(files, { tables: { foes: { file: "foes/*.json" } } });
  expect(JSON.parse(textOf(project, "json", "foes.json"))[1].stats).toEqual({ hp: 9 });
});

test("an export asks for all the large files that it needs at once", async () => {
  const large = `id,note\n1,${"long ".repeat(120_000)}\n`;
  const { project } = await projectOf({ "a.csv": large, "b.csv": large });
  expect(attempt(() => exported(project, "lua")).job.files).toMatchObject([
    { path: "a.csv" },
    { path: "b.csv" },
  ]);
});

test("records of any shape come back from a JSON export", async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.integer({ min: 2, max: 99 }),
      fc.constant(CURVE),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "0"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(fc.array(value, { minLength: 2, maxLength: 4 }), async (values) => {
      const rows = values.map((held, row) => ({ id: `k${row}`, held }));
      const { project } = await projectOf({ "foes.json": JSON.stringify(rows) });
      expect(JSON.parse(textOf(project, "json", "foes.json"))).toEqual(rows);
    }),
    { seed: 7, numRuns: 150 },
  );
});
