import { expect, test } from "vitest";
import { sessionOn } from "../project/session.ts";

test("a save between adding a row or column and filling it in can be undone", async () => {
  const files = { "foes.csv": "id,hp\nrat,5\nbat,3\n", "items.json": '[{"id":"a"},{"id":"b"}]' };
  const session = await sessionOn(files, { tables: { foes: { file: "foes.csv", key: "id" } } });
  const texts = () => Object.keys(files).map((path) => session.text(path));
  session.addRow("foes", 1, {});
  session.set("foes", 2, "hp", 9);
  session.changeColumn("items", undefined, { name: "cost", index: 1 });
  await session.saveAll();
  expect(texts()).toEqual(['id,hp\nrat,5\n"",\nbat,9\n', '[{"id":"a","cost":null},{"id":"b"}]']);
  session.undoAll();
  await session.saveAll();
  expect(texts()).toEqual(Object.values(files));
});
