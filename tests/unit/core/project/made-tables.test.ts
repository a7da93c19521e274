import * as fc from "fast-check";
import { expect, test } from "vitest";
import { renameTable } from "../../../../src/core/project/gestures/rename.ts";
import { createTable } from "../../../../src/core/project/gestures/tables.ts";
import { entriesOf, sessionOn } from "./session.ts";

const FILES = { "foes.csv": "id,hp\nrat,1\n" };
const PLACES = [[undefined], ["loot.csv"], ["loot.json"]];

async function withLoot(file) {
  const session = await sessionOn(FILES, { version: 1 });
  session.commit(...createTable(session.project, { name: "loot", file, columns: ["id", "gold"] }));
  return session.set("loot", 0, "id", "gem").set("loot", 0, "gold", 5);
}

test.each(PLACES)("a table made in %s can be undone after a save", async (file) => {
  const session = await withLoot(file);
  await session.saveAll();
  await session.undoAll().saveAll();
  expect([...session.folder.files.keys()].sort()).toEqual(["foes.csv", "workbench.json"]);
});
test("a table in workbench.json is renamed with its unsaved edits", async () => {
  const session = await withLoot(undefined);
  session.commit(...renameTable(session.project, "loot", "drops"));
  expect(entriesOf(session.project, "drops")).toEqual([
    ["id", "gold"],
    ["gem", "5"],
  ]);
});

test("undoing a table's making leaves a file that another program has added to", async () => {
  const session = await withLoot("loot.csv");
  await session.saveAll();
  await session.outside({ "loot.csv": "id,gold\ngem,5\nore,1\n" });
  expect(() => session.undoAll()).toThrow("has changed since it was made");
});

test("a column may be named by a number", async () => {
  const session = await sessionOn(FILES, { version: 1 });
  session.commit(...createTable(session.project, { name: "xp", file: "xp.csv", columns: ["3"] }));
  expect(await session.set("xp", 0, "3", 40).savedText("xp.csv")).toBe("3\n40\n");
});

test.each(PLACES)("undo and redo retrace a table in %s through saves and renames", async (file) => {
  const moves = fc.constantFrom("set", "add", "remove", "rename", "save", "undo", "redo");
  const retraces = fc.asyncProperty(fc.array(moves, { minLength: 20 }), async (sequence) => {
    const session = await withLoot(file);
    const nameOf = () => session.project.directory.find(({ name }) => name !== "foes")?.name;
    const shown = () => nameOf() && [nameOf(), entriesOf(session.project, nameOf()).slice(1)];
    const shownAfter = new Map([[0, undefined]]).set(session.past.length, shown());
    for (const [turn, move] of sequence.entries()) {
      const table = nameOf();
      const isFilled = session.past.length >= 3;
      const rows = table && session.project.revision(table).rows.length;
      if (move === "save") await session.saveAll();
      else if (move === "redo" && session.future.length > 0) session.redo();
      else if (move === "undo" && session.past.length > 0) session.undo();
      else if (!isFilled || move === "undo" || move === "redo") continue;
      else {
        if (move === "set") session.set(table, rows - 1, "gold", turn + 10);
        if (move === "add") session.addRow(table, 0, { id: `row${turn}`, gold: `${turn}` });
        if (move === "remove" && rows > 1) session.moveRow(table, 0);
        if (move === "rename")
          session.commit(
            ...renameTable(session.project, table, table === "loot" ? "drops" : "loot"),
          );
        shownAfter.set(session.past.length, shown());
      }
      // What the table showed in its first two steps was not noted.
      const wanted = shownAfter.has(session.past.length)
        ? shownAfter.get(session.past.length)
        : shown();
      expect(shown()).toEqual(wanted);
    }
    await session.undoAll().saveAll();
    expect([...session.folder.files.keys()].sort()).toEqual(["foes.csv", "workbench.json"]);
    expect(nameOf()).toBeUndefined();
  });
  await fc.assert(retraces, { seed: 1, numRuns: 25 });
});

test("an edit made under a name that was never saved is undone in its own row", async () => {
  const session = await sessionOn({ "foes.csv": "id,hp\nrat,1\nbat,2\n" }, { version: 1 });
  session.commit(...renameTable(session.project, "foes", "beasts"));
  session.set("beasts", 1, "hp", 20).moveRow("beasts", 0);
  await session.commit(...renameTable(session.project, "beasts", "monsters")).saveAll();
  expect(await session.undoAll().savedText("foes.csv")).toBe("id,hp\nrat,1\nbat,2\n");
});
