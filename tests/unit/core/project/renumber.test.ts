import { expect, test } from "vitest";
import { cellEdit, invert, saveProject } from "../../../../src/core/index.ts";
import { renameTable } from "../../../../src/core/project/gestures/rename.ts";
import { removeRows } from "../../../../src/core/project/gestures/rows.ts";
import { mergeEdits } from "../../../../src/core/project/merge.ts";
import { storeEdits } from "../../../../src/core/project/stored-edit.ts";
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
