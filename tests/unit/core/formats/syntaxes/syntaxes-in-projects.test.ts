import { describe, expect, test } from "vitest";
import { checkProject } from "../../../../../src/core/analysis/check/check.ts";
import { tune } from "../../../../../src/core/analysis/tuning/tune.ts";
import { exportTables } from "../../../../../src/core/export/tables.ts";
import { addColumn } from "../../../../../src/core/project/gestures/columns.ts";
import { renameColumn } from "../../../../../src/core/project/gestures/rename.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { mergeEdits } from "../../../../../src/core/project/sync/merge.ts";
import { saveProject } from "../../../../../src/library/index.ts";
import { columnOf, projectOf, textOf } from "../../../support/projects.ts";
import { sessionOn } from "../../../support/session.ts";
import { edited, receive, send } from "../../share/story.ts";
import * as fixtures from "../syntax-fixtures.ts";

describe.each([
  ["foes.hjson", "rat: { hp: 5, gold: 1 }\norc: { hp: 12, gold: 4 }\nbat: { hp: 3, gold: 2 }\n"],
  ["foes.lua", fixtures.LUA_CALLS],
  ["foes.xml", fixtures.XML_ELEMENTS],
  ["foes.toml", fixtures.TOML_ARRAY],
  ["foes.ini", fixtures.INI_REPEATED],
])("%s", (path, text) => {
  const open = (config = {}, content = text) => projectOf({ [path]: content }, config);

  test("is a table with no set-up, and has no problems", async () => {
    const { project } = await open();
    expect(columnOf(project, "foes", "hp")).toEqual([5, 12, 3]);
    expect(await checkProject(project)).toMatchObject({ passed: true, problems: [] });
  });

  test("is tuned, and saving changes only the tuned value", async () => {
    const targets = [{ name: "Total", of: "foes", value: "SUM(hp)", min: 30, max: 30 }];
    const { project, folder } = await open({ targets });
    const cells = [{ table: "foes", row: 1, column: "hp" }];
    const { edits } = await tune(project, { targets: [0], cells });
    await saveProject(mergeEdits(project, edits).project, folder);
    expect(textOf(folder, path)).toBe(text.replace("12", "22"));
  });

  test.each([
    ["a cleared cell", (session) => session.set(1, "hp", null)],
    ["a removed row", (session) => session.perform(removeRows, [1])],
    ["a copied row", (session) => session.perform(duplicateRows, [1])],
    ["a new column", (session) => session.perform(addColumn, "tier")],
    ["a renamed column", (session) => session.perform(renameColumn, "hp", "health")],
  ])("undoing %s after a save restores the file", async (_, perform) => {
    const session = perform(await sessionOn({ [path]: text }, "foes"));
    expect((await session.save())[path]).not.toBe(text);
    expect((await session.undo().save())[path]).toBe(text);
  });

  test("a link's edit reaches a file that has changed since", async () => {
    const link = await send(edited(await open(), ["foes", 1, "hp", 14]), "view=survey");
    expect(await receive(link, await open())).toMatchObject({ status: "exact" });
    const { project } = await open({}, text.replace(/(hp\W+)5/, "$16"));
    expect(columnOf(mergeEdits(project, link.edits).project, "foes", "hp")).toEqual([6, 14, 3]);
  });
});

const items = (textOf) => Array.from({ length: 20 }, (_, at) => textOf(at));

test.each([
  [
    "foes.lua",
    `return { { id = 'rat', hp = 5, drops = { ${items((at) => `{ kind = 'gem', odds = .${at + 1} }`)} } } }`,
  ],
  [
    "foes.xml",
    `<foes><foe id="rat" hp="5">${items((at) => `<drops kind="gem" odds=".${at + 1}"/>`).join("")}</foe></foes>`,
  ],
  [
    "foes.toml",
    `[[foes]]\nid = 'rat'\nhp = 5\n${items((at) => `[[foes.drops]]\nkind = 'gem'\nodds = 0.${at + 1}\n`).join("")}`,
  ],
])("the long lists of %s are exported", async (path, text) => {
  const { project } = await projectOf({ [path]: text });
  const exported = (format) =>
    [...exportTables(project, { format }, { file: "test" }).files.values()]
      .map((bytes) => new TextDecoder().decode(bytes))
      .join("");
  expect(exported("csv")).toContain("rat,1,gem,0.2");
  expect(exported("json")).toContain('{ "kind": "gem", "odds": 0.2 }');
});

test("Lua files that are each one foe are one table, whose code is locked and is no problem", async () => {
  const foe = (hp) => `return {\n  hp = ${hp},\n  damage = 2,\n  speed = 3,\n}\n`;
  const files = { "foes/bat.lua": foe(3), "foes/orc.lua": foe("2 * base"), "foes/rat.lua": foe(5) };
  const session = await sessionOn(files, "foes");
  expect(session.column("hp")).toEqual([3, "2 * base", 5]);
  expect((await checkProject(session.project)).problems).toEqual([]);
  expect(() => session.set(1, "hp", 4)).toThrow(/Lua code/);
  expect(await session.set(2, "hp", 6).save()).toEqual({ "foes/rat.lua": foe(6) });
});
