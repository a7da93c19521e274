import { expect, test } from "vitest";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { noteAt } from "../../../../../src/core/project/tables/cell-notes.ts";
import { saveProject } from "../../../../../src/library/index.ts";
import { columnOf, projectOf, textOf } from "../../../support/projects.ts";
import { edited } from "../../share/story.ts";
import { XML_DEFS } from "../syntax-fixtures.ts";

const CONFIG = {
  tables: { things: { file: "things.xml", columns: { worth: { formula: "gold * 2" } } } },
};
const open = () => projectOf({ "things.xml": XML_DEFS }, CONFIG);

async function saved({ project, folder }) {
  expect((await saveProject(project, folder)).problems).toEqual([]);
  return textOf(folder, "things.xml");
}

test("a record shows what it inherits from a parent in its file, and says so", async () => {
  const { project } = await open();
  expect(columnOf(project, "things", "stats.hp")).toEqual([10, 5, 10, null]);
  expect(noteAt(project, { table: "things", row: 2, column: "stats.hp" })).toMatchObject({
    isImplied: true,
    text: expect.stringContaining("Inherited from Beast"),
  });
});

test("what may come from a parent in another file is blank, and an error in a formula", async () => {
  const { project } = await open();
  expect(columnOf(project, "things", "gold")).toEqual([null, null, 4, null]);
  const unknown = expect.objectContaining({
    cause: expect.stringContaining("inherited from TableSelection"),
  });
  expect(columnOf(project, "things", "worth")).toEqual([unknown, unknown, 8, 0]);
  expect(
    columnOf(edited({ project }, ["things", 1, "gold", 1]).project, "things", "worth")[1],
  ).toBe(2);
});

test("an edit of the parent shows in its heirs at once, and changes one value in the file", async () => {
  const opened = edited(await open(), ["things", 0, "stats.speed", 4]);
  expect(columnOf(opened.project, "things", "stats.speed")).toEqual([4, 4, 4, null]);
  expect(await saved(opened)).toBe(XML_DEFS.replace(">3<", ">4<"));
});

test("an edit of an inherited value gives the record its own", async () => {
  expect(
    await saved(
      edited(await open(), ["things", 1, "stats.speed", 9], ["things", 2, "stats.hp", 7]),
    ),
  ).toBe(
    XML_DEFS.replace("5</hp>", "5</hp>\n      <speed>9</speed>").replace(
      "Orc</defName>",
      "Orc</defName>\n    <stats>\n      <hp>7</hp>\n    </stats>",
    ),
  );
});

test("a copy goes on inheriting, and a parent cannot be removed from under its heirs", async () => {
  const { project, folder } = await open();
  const text = await saved({
    project: project.apply(duplicateRows(project, "things", [2])),
    folder,
  });
  expect([text.match(/<gold>/g).length, text.match(/<speed>|<li>/g).length]).toEqual([2, 2]);
  expect(() => project.apply(removeRows(project, "things", [0]))).toThrow(/inherit from row 1/);
});

test("among files that are each one record, one with a parent has no silent 0 either", async () => {
  const files = {
    "foes/a.xml": '<foe hp="5" gold="2"/>',
    "foes/b.xml": '<foe parent="a" hp="6"/>',
  };
  const tables = { foes: { file: "foes/*.xml", columns: { worth: { formula: "gold * 2" } } } };
  const { project } = await projectOf(files, { tables });
  expect(columnOf(project, "foes", "worth")).toMatchObject([
    4,
    { cause: expect.stringContaining("from a") },
  ]);
});

test("a record's name comes first, and what is never inherited is simply blank", async () => {
  const { project } = await open();
  expect(project.table("things").columns[0].name).toBe("defName");
  expect(noteAt(project, { table: "things", row: 1, column: "Abstract" })).toBeUndefined();
});

test("a cleared value is not 0 while it may be inherited", async () => {
  const { project } = edited(await open(), ["things", 2, "gold", null]);
  expect(columnOf(project, "things", "worth")[2]).toMatchObject({ code: "#VALUE!" });
});
