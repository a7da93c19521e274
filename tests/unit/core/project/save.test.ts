import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { MemoryFolder, openProject } from "../../../../src/library/index.ts";
import { readDraft, restoreDrafts, writeDraft } from "../../../../src/core/project/sync/draft.ts";
import { entriesOf, sessionOn } from "./session.ts";

const RUNS = { seed: 5, numRuns: 100 };
const FOES = "id,hp\nrat,5\nbat,3\n";

const records = ["rat", "bat", "orc", "imp"].map((id, row) => ({
  id,
  hp: row + 3,
  rank: 7,
  cost: 2,
}));
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const KINDS = {
  "a CSV file": [{ "foes.csv": "id,hp,rank,cost\r\nrat,3,7,2\r\nbat,4,7,2\r\norc,5,7,2\r\n" }],
  "a CSV file with no key": [{ "foes.csv": "low,hp,rank,cost\n5,3,7,2\n5,3,7,2\n9,1,7,2\n" }],
  "a JSON list": [{ "foes.json": json(records) }],
  "a table in workbench.json": [{}, { tables: { foes: { rows: records } } }],
  "a file per row": [
    Object.fromEntries(records.map((record) => [`foes/${record.id}.json`, json(record)])),
    { tables: { foes: { file: "foes/*.json" } } },
  ],
};

const gestures = (...kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(50), fc.nat(50)), { maxLength: 7 });
const CHANGES = ["set", "add", "remove", "move", "add column", "rename", "move column", "drop"];

async function perform(session, steps) {
  for (const [step, [kind, first, second]] of steps.entries()) {
    const { rows, columns, source } = session.project.revision("foes");
    const row = first % rows.length;
    const others = columns.slice(1).filter((column) => column.name !== "id");
    const { name } = others[second % others.length];
    const place = columns.length - 1 - (first % others.length);
    const cells = columns.map((column, index) => [
      column.name,
      index === 0 && column.name !== "low" ? `new${step}` : String(second % 2),
    ]);
    if (kind === "save") await session.saveAll();
    else if (kind === "set") session.set("foes", row, name, second);
    else if (kind === "add" && !source.locks?.addRows)
      session.addRow("foes", row, Object.fromEntries(cells));
    else if (kind === "remove" && rows.length > 2 && !source.locks?.removeRows)
      session.moveRow("foes", row);
    else if (kind === "move" && !source.locks?.moveRows)
      session.moveRow("foes", row, second % rows.length);
    else if (source.locks?.addColumns) continue;
    else if (kind === "add column") {
      session.changeColumn("foes", undefined, { name: `extra${step}`, index: place });
      for (const index of rows.keys()) session.set("foes", index, `extra${step}`, first);
    } else if (kind === "rename") session.changeColumn("foes", name, { name: `renamed${step}` });
    else if (kind === "move column" && session.folder.files.has("foes.csv"))
      session.changeColumn("foes", name, { index: place });
    else if (kind === "drop" && columns.length > 3) session.changeColumn("foes", name);
  }
}

function texts(session) {
  return Object.fromEntries(
    [...session.folder.files.keys()].map((path) => [path, session.text(path)]),
  );
}

async function restored(text, folder) {
  return restoreDrafts(await openProject(folder), text ? [readDraft(text)] : []);
}

describe.each(Object.entries(KINDS))("%s", (_, [files, config]) => {
  test("gets its bytes back when every edit is undone, whatever was saved between", async () => {
    const property = fc.asyncProperty(gestures(...CHANGES, "save", "save"), async (steps) => {
      const session = await sessionOn(files, config);
      const original = texts(session);
      await perform(session, [...steps, ["save", 0, 0]]);
      expect(session.project === session.project.saved).toBe(true);
      await session.undoAll().saveAll();
      expect(texts(session)).toEqual(original);
    });
    await fc.assert(property, RUNS);
  });

  test("comes back from a draft as it was, and a draft already saved changes nothing", async () => {
    const property = fc.asyncProperty(gestures(...CHANGES), async (steps) => {
      const session = await sessionOn(files, config);
      await perform(session, steps);
      const draft = writeDraft(session.project, []);
      const { project, conflicts } = await restored(draft, session.folder);
      expect(conflicts).toEqual([]);
      expect(entriesOf(project, "foes")).toEqual(entriesOf(session.project, "foes"));

      await session.save();
      const sorted = (each) => entriesOf(each, "foes").map(String).sort();
      expect(sorted((await restored(draft, session.folder)).project)).toEqual(
        sorted(session.project),
      );
    });
    await fc.assert(property, RUNS);
  });
});

test("a save refuses a file that changed unseen, and writes no other", async () => {
  const session = await sessionOn({ "foes.csv": FOES, "pets.csv": FOES });
  session.set("foes", 0, "hp", 6).set("pets", 0, "hp", 7).configure(["formulas", "one()"], "1");
  session.folder.files.set("foes.csv", new TextEncoder().encode(`${FOES}orc,20\n`));
  const { written, problems } = await session.save();
  expect([written, session.text("pets.csv")]).toEqual([[], FOES]);
  expect(problems.map(({ place }) => place.file)).toEqual(["foes.csv"]);

  await session.outside({});
  expect((await session.save()).written).toEqual(["foes.csv", "pets.csv", "workbench.json"]);
  expect(session.text("foes.csv")).toBe("id,hp\nrat,6\nbat,3\norc,20\n");
});

test("a row's old file is not removed when its new one cannot be written", async () => {
  const session = await sessionOn(...KINDS["a file per row"]);
  const before = texts(session);
  session.set("foes", 0, session.project.revision("foes").columns[0].name, "moth");
  const write = vi
    .spyOn(session.folder, "write")
    .mockRejectedValueOnce(new Error("the disk is full"));
  expect((await session.save()).written).toEqual([]);
  expect(write.mock.calls.map(([path]) => path)).toEqual(["foes/moth.json"]);
  expect(texts(session)).toEqual(before);
  expect((await session.save()).written).toEqual(["foes/moth.json", "foes/bat.json"]);
});

test("a row's new file is taken back when its old one cannot be removed", async () => {
  const session = await sessionOn(...KINDS["a file per row"]);
  const before = texts(session);
  session.set("foes", 0, session.project.revision("foes").columns[0].name, "moth");
  const write = session.folder.write.bind(session.folder);
  vi.spyOn(session.folder, "write")
    .mockImplementationOnce(write)
    .mockRejectedValueOnce(new Error("it is read-only"));
  expect((await session.save()).written).toEqual([]);
  expect(texts(session)).toEqual(before);
  expect((await session.save()).written).toEqual(["foes/moth.json", "foes/bat.json"]);
});

test("undo finds a table's rows under a name that it had two saves ago", async () => {
  const session = await sessionOn({ "a.csv": FOES }, { tables: { foes: { file: "a.csv" } } });
  await session.moveRow("foes", 0).save();
  await session.configure(["tables"], { beasts: { file: "a.csv" } }).save();
  await session.addRow("beasts", 0, { id: "orc", hp: "9" }).save();
  expect(await session.undoAll().savedText("a.csv")).toBe(FOES);
});

test("a draft loads the big file that it edits, and no other", async () => {
  const big = json({ foes: records, pets: records, filler: "x".repeat(600_000) });
  const folder = new MemoryFolder({ "game.json": big, "other.json": big });
  const edit = { kind: "cell", table: "pets", home: { file: "game.json", part: "pets" } };
  const cell = { row: { key: [["id", "rat"]] }, column: "hp", before: "3", after: "4" };
  const draft = JSON.stringify({ version: 1, edits: [{ ...edit, ...cell }], conflicts: [] });
  const { project, edits } = await restored(draft, folder);
  expect(edits).toMatchObject([{ table: "pets", row: 0, after: "4" }]);
  expect(project.files.get("other.json").bytes).toBeUndefined();
});

test.each([
  ['{"version":2,"shape":"unknown"}', "newer"],
  ['{"version":1,"edits":[{"kind":"cell"}],"conflicts":[]}', "damaged"],
  ['{"version":1,"ed', "damaged"],
])("the draft %s is %s", (text, fault) => {
  expect(readDraft(text)).toBe(fault);
});

test.each([
  ["t.json", '[{"id": "a"}, {"id": "b", "hp": 3}]', "hp", '[{"id": "a"}, {"id": "b", "hp": null}]'],
  [
    "t.json",
    '[{"id": "a"}, {"id": "b", "c": {"d": 3}}]',
    "c.d",
    '[{"id": "a"}, {"id": "b", "c": {"d": null}}]',
  ],
  ["t.csv", "id,,hp\na,,1\nb,3,2\n", "column_2", 'id,,hp\na,,1\nb,"",2\n'],
  ["t.csv", "id,hp\na,1\nb,2,3\n", "column_3", 'id,hp\na,1\nb,2,""\n'],
  ["t.csv", "a,1,\nb,2,3\n", "column_3", 'a,1,\nb,2,""\n'],
])("a column outlives its last value, in %s: %s", async (path, original, column, cleared) => {
  const session = await sessionOn({ [path]: original });
  const [names] = entriesOf(session.project, "t");
  expect(await session.set("t", 1, column, null).savedText(path)).toBe(cleared);
  expect(entriesOf((await sessionOn({ [path]: cleared })).project, "t")[0]).toEqual(names);
  expect(await session.set("t", 1, column, 3).savedText(path)).toBe(original);
});

test.each([
  ["its column", { "t.json": '[{"hp": 3}, {"hp": 4}]' }, "hp"],
  ["the rest of its array", { "t.json": '{"hp": [3, 4], "speed": 1.0}' }, "hp.0"],
  ["its namesakes", { "t.json": '{"hp": 3, "speed": 1.0, "pet": {"hp": 4}}' }, "hp"],
  [
    "the other entities",
    { "t.json": '{"hp": 3}', "u.json": '{"hp": 4}' },
    "hp",
    { file: "?.json" },
  ],
  ["its declared type", { "t.json": '{"hp": 3}' }, "hp", { columns: { hp: { type: "integer" } } }],
])(
  "a whole number comes back whole after a fraction was saved, by %s",
  async (_, files, column, t = {}) => {
    const session = await sessionOn(files, { tables: { t } });
    await session.set("t", 0, column, 1234.5).saveAll();
    expect(await session.set("t", 0, column, 3).savedText("t.json")).toBe(files["t.json"]);
  },
);
