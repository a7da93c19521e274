import * as fc from "fast-check";
import { expect, test } from "vitest";
import { configEdits } from "../../../../src/core/project/edits/edits.ts";
import { renameTable } from "../../../../src/core/project/gestures/rename.ts";
import { insertRows } from "../../../../src/core/project/gestures/rows.ts";
import { saveProject } from "../../../../src/core/project/sync/save.ts";
import { invert } from "../../../../src/core/table/edit.ts";
import { projectOf, textOf } from "../../support/projects.ts";
import { sessionOn } from "./session.ts";

const CSV = `id,name,hp
# Early game
rat,"Rat",1

"bat",Bat,2
# Late game

orc,"Orc",3
elf,"Elf"
# The end
imp,Imp,"5"`;

const LIST = `[
  // Early game
  { "id": "rat", "name": /* shown */ "Rat", "hp": 1.50 }, // weak

  { "id": "bat", "hp": 2, "name": "B\\u0061t" },
  /* Late game */
  {
    "id": "orc",
    // Tuned twice
    "hp": 3
  },
  { "id": "imp", "name": "Imp", "hp": 5 } // last
]
`;

const KEYED = `{
  // Early game
  "rat" : /* weak */ { "name": "Rat", "hp": 1 },

  "bat": // flies
    { "name": "Bat", "hp": 2 },
  "orc": { "name": "Orc", "hp": 3 }, // late
  "imp": { "name": "Orc", "hp": 3 }
}
`;

const LINES = `{"id":"rat","name":"Rat","hp":1}\n\n{"id":"bat","name":"Bat","hp":2} // flies\n// Late\n{"id":"orc","name":"Orc","hp":3}\n{"id":"imp","name":"Imp","hp":4}\n`;

const FILES = [
  ["foes.csv", CSV],
  ["foes.json", LIST],
  ["foes.json", KEYED],
  ["foes.jsonl", LINES],
];

test.each(FILES)("delete, save, undo and save give the bytes of %s back", async (path, text) => {
  const deletions = [
    ...[0, 1, 2, 3].map((row) => (session) => session.moveRow("foes", row)),
    (session) => session.changeColumn("foes", "name"),
    (session) => session.changeColumn("foes", "hp"),
  ];
  for (const remove of deletions) {
    const session = await sessionOn({ [path]: text });
    expect(await remove(session).savedText(path)).not.toBe(text);
    expect(await session.undo().savedText(path)).toBe(text);
  }
});

test("a row goes back among its comments while other edits stay", async () => {
  const session = await sessionOn({ "foes.csv": CSV });
  await session.set("foes", 2, "hp", 30).saveAll();
  await session.moveRow("foes", 2).saveAll();
  expect(await session.undo().savedText("foes.csv")).toBe(CSV.replace('"Orc",3', '"Orc",30'));
});

test("an undo after a save keeps what another program wrote in between", async () => {
  const session = await sessionOn({ "foes.csv": "id,hp\nrat,1\nbat,2\n" });
  await session.moveRow("foes", 1).saveAll();
  await session.outside({ "foes.csv": "id,hp\n# Theirs\nrat,7\n" });
  expect(await session.undo().savedText("foes.csv")).toBe("id,hp\n# Theirs\nrat,7\nbat,2\n");
});

test("two tables of one file are brought back one at a time", async () => {
  const text = `{\n  "foes": ${LIST.trim()},\n  "items": ${LIST.trim()}\n}`;
  const session = await sessionOn({ "game.json": text });
  const halfway = await session.moveRow("items", 0).savedText("game.json");
  await session.moveRow("foes", 2).saveAll();
  expect(await session.undo().savedText("game.json")).toBe(halfway);
  expect(await session.undo().savedText("game.json")).toBe(text);
});

test("a glob's deleted column goes back to its place in each file", async () => {
  const rat = `{\n  "hp": 1,\n  // Shown to the player\n  "name": "Rat", // short\n  "xp": 2\n}\n`;
  const files = { "foes/bat.json": `{ "name": "Bat", "xp": 1, "hp": 2 }`, "foes/rat.json": rat };
  const session = await sessionOn(files, { tables: { foes: { file: "foes/*.json" } } });
  await session.changeColumn("foes", "name").saveAll();
  await session.undo().saveAll();
  for (const [path, text] of Object.entries(files)) expect(session.text(path)).toBe(text);
});

test("renaming a JSON key keeps the comment before its value", async () => {
  const session = await sessionOn({ "foes.json": KEYED });
  const [{ name }] = session.project.revision("foes").columns;
  session.set("foes", 0, name, "mouse").set("foes", 1, name, "$&");
  expect(await session.savedText("foes.json")).toBe(
    KEYED.replace('"rat"', '"mouse"').replace('"bat"', () => '"$&"'),
  );
});

test("a rename in workbench.json leaves every comment where it is, and so does its undo", async () => {
  const text = `{
  "version": 1,
  "tables": {
    // Enemies
    "foes" /* a */ : // b
      { "file": "foes.csv" }, // tuned
    // Loot
    "items": { "rows": [] } // to do
  }
}
`;
  for (const name of ["foes", "items"]) {
    const session = await sessionOn({ "foes.csv": CSV, "workbench.json": text });
    session.commit(...renameTable(session.project, name, "other"));
    expect(await session.savedText("workbench.json")).toBe(text.replace(`"${name}"`, '"other"'));
    expect(await session.undo().savedText("workbench.json")).toBe(text);
  }
});

const STEPS = [
  (session, row) => session.moveRow("foes", row),
  (session, row, other) => session.moveRow("foes", row, other),
  (session, row, other, column) => session.set("foes", row, column, 7 + other),
  (session, row, other, column) => session.changeColumn("foes", column),
  (session, row, other, column) => session.changeColumn("foes", column, { name: `${column}2` }),
];

test.each(FILES)(
  "undoing any run of saved edits gives the bytes of %s back",
  async (path, text) => {
    const step = fc.tuple(
      fc.constantFrom(...STEPS),
      fc.nat(),
      fc.nat(),
      fc.boolean(),
      fc.boolean(),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 6 }), async (run) => {
        const session = await sessionOn({ [path]: text });
        for (const [make, row, other, saves] of run) {
          const { rows, columns } = session.project.revision("foes");
          if (rows.length < 3 || columns.length < 3) break;
          make(session, row % rows.length, other % rows.length, columns[1 + (other % 2)].name);
          if (saves) await session.saveAll();
        }
        await session.saveAll();
        while (session.past.length > 0) {
          session.undo();
          if (run[session.past.length][4]) await session.saveAll();
        }
        expect(await session.savedText(path)).toBe(text);
      }),
      { seed: 16, numRuns: 100 },
    );
  },
);

test("a deleted setting takes its comments back when that is undone after a save", async () => {
  const settings = `{
  "version": 1,
  "formulas": {
    // First
    "one()": "1", // odd

    // Second,
    // on two lines
    "two()": "2",
    "three()": "3", /* prime */
    // Last
    "four()": "4" // even
  }
}
`;
  const names = ["one()", "two()", "three()", "four()"];
  const deletes = fc.asyncProperty(fc.shuffledSubarray(names), async (deleted) => {
    const { project, folder } = await projectOf({ "foes.csv": CSV, "workbench.json": settings });
    const saving = async (from, edits) => (await saveProject(from.apply(edits), folder)).project;
    const edits = configEdits(
      project,
      deleted.map((name) => [["formulas", name], undefined]),
    );
    await saving(await saving(project, edits), invert(edits));
    expect(textOf(folder, "workbench.json")).toBe(settings);
  });
  await fc.assert(deletes, { seed: 1, numRuns: 60 });
});

test("a table that was found stays listed when a save leaves it unlike balance data", async () => {
  const row = (id, chance) => `  { id = "${id}", chance = ${chance} },\n`;
  const loot = `return {\n${row("rat", 0.5)}${row("thug", 0.9)}${row("ghost", 0.05)}}\n`;
  const session = await sessionOn({ "foes.csv": CSV, "loot.lua": loot });
  await session.moveRow("loot", 0).moveRow("loot", 0).set("loot", 0, "chance", "rare").saveAll();
  await session.outside({ "foes.csv": "id,hp\nrat,1\n" });
  expect(session.project.directory.map(({ name }) => name)).toEqual(["foes", "loot"]);
  expect(await session.undoAll().savedText("loot.lua")).toBe(loot);
});

test("the only row of a table in workbench.json comes back as it was written", async () => {
  const session = await sessionOn({}, { tables: { rules: { rows: [{ id: "tax", value: 1.2 }] } } });
  const text = session.text("workbench.json");
  await session.moveRow("rules", 0).saveAll();
  expect(await session.undo().savedText("workbench.json")).toBe(text);
});

test("a column's move is saved beside an edit that changes where another field is first met", async () => {
  const text =
    '[\n  { "id": "rat", "xp": 1 },\n  { "id": "bat", "xp": 2, "mp": 3 },\n  { "id": "orc", "xp": 3, "hp": 4 }\n]\n';
  const session = await sessionOn({ "foes.json": text });
  const [early, late] = session.project
    .revision("foes")
    .columns.slice(2)
    .map(({ name }) => name);
  session.set("foes", 0, late, 9).set("foes", 1, late, 8).changeColumn("foes", "xp", { index: 0 });
  const [first, second] = JSON.parse(await session.savedText("foes.json"));
  expect([Object.keys(first)[0], first[late], second[early]]).toEqual(["xp", 9, 3]);
});

test("a row that was added and saved keeps every cell through undo and redo", async () => {
  const session = await sessionOn({ "foes.csv": "id,hp,xp\nrat,1,2\n" });
  session.commit(...insertRows(session.project, "foes", 1, 1));
  await session.set("foes", 1, "id", "bat").set("foes", 1, "xp", 5).saveAll();
  expect(await session.undo().savedText("foes.csv")).toBe("id,hp,xp\nrat,1,2\nbat,,\n");
  session.undo().undo().redo().redo();
  expect(session.project).toBe(session.project.saved);
});
