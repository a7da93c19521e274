import { expect, test } from "vitest";
import { cellEdit, invert, saveProject } from "../../../../src/library/index.ts";
import { renameTable } from "../../../../src/core/project/gestures/rename.ts";
import { removeRows } from "../../support/rows.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { storeEdits } from "../../../../src/core/project/sync/stored-edit.ts";
import { columnOf, projectOf, textOf } from "../../support/projects.ts";
import { sessionOn } from "./session.ts";

test("undo finds its rows after the table was renamed and saved", async () => {
  const original = "id,hp\nghoul,10\nwraith,12\nhound,40\n";
  const { project: start, folder } = await projectOf({ "foes.csv": original });
  let project = start;
  const history = [
    (now) => [cellEdit(now, { table: "foes", row: 1, column: "hp" }, 13)],
    (now) => removeRows(now, "foes", [0]),
    (now) => renameTable(now, "foes", "undead"),
  ].flatMap((gesture) => {
    const edits = gesture(project);
    project = project.apply(edits);
    return edits;
  });

  const saved = await saveProject(project, folder);
  await saveProject(saved.project.apply(invert(saved.renumber([history])[0])), folder);
  expect(textOf(folder, "foes.csv")).toBe(original);
});

test.each([
  ["its row was removed", (session) => session.moveRow("loot", 0)],
  ["its cell was cleared", (session) => session.set("loot", 0, "drop.rate", null)],
  ["it was set to a word", (session) => session.set("loot", 0, "drop.rate", "often")],
])("undo after a save brings back a field's only value, when %s", async (_, change) => {
  const original = '[{"id": "gem", "drop": {"rate": 5}}, {"id": "key"}]';
  const session = change(await sessionOn({ "loot.json": original }));
  await session.saveAll();
  expect(await session.undoAll().savedText("loot.json")).toBe(original);
});

test("a stored edit of an added row's cell finds it, before the row is saved and after", async () => {
  const session = await sessionOn({ "foes.csv": "id,hp\nimp,1\n" });
  const { project } = session.addRow("foes", 0, { id: "bat", hp: "2" });
  const stored = storeEdits(project, [
    cellEdit(project, { table: "foes", row: 0, column: "hp" }, 9),
  ]);
  await session.saveAll();
  for (const start of [project, session.project])
    expect(columnOf(mergeEdits(start, stored).project, "foes", "hp")).toEqual([9, 1]);
});

test.each([
  ["nothing", '[{"id": "gem", "drop": {"rate": 5}}, {"id": "key"}]'],
  ["a null", '[{"id": "gem", "drop": {"rate": 5}}, {"id": "key", "drop": null}]'],
  [
    "an empty object",
    '[{"id": "gem", "drop": {"rate": 5}}, {"id": "key", "drop": { }}, {"id": "orb"}]',
  ],
  ["a null further up", '[{"id": "gem", "a": {"b": {"c": 5}}}, {"id": "key", "a": null}]'],
  ["no array", '[{"id": "gem", "tiers": [5]}, {"id": "key"}]'],
  [
    "each of them",
    '[{"id": "a", "b": {"c": 5}}, {"id": "b"}, {"id": "c", "b": {}}, {"id": "d", "b": null}]',
  ],
])("filling a nested field and undoing it after a save brings back %s", async (_, original) => {
  const session = await sessionOn({ "loot.json": original });
  const { rows, columns } = session.project.revision("loot");
  for (const row of rows.slice(1)) session.set("loot", row, columns[1].name, 7);
  expect(await session.savedText("loot.json")).not.toBe(original);
  expect(await session.undoAll().savedText("loot.json")).toBe(original);
});

test("a nested field that was filled in an entity's file goes again with its parent", async () => {
  const files = { "foes/a.json": '{"armor": {"cut": 1}}', "foes/b.json": '{"hp": 2}' };
  const session = await sessionOn(files, { tables: { foes: { file: "foes/*.json" } } });
  await session.set("foes", 1, "armor.cut", 7).saveAll();
  expect(await session.undoAll().savedText("foes/b.json")).toBe('{"hp": 2}');
});
