import { describe, expect, test } from "vitest";
import { impactOf } from "../../../../../src/core/analysis/impact/impact.ts";
import { tune } from "../../../../../src/core/analysis/tuning/tune.ts";
import { cellsNamed } from "../../../../../src/core/analysis/variables/named-cells.ts";
import { changeCount, changesOf } from "../../../../../src/core/project/edits/changes.ts";
import { loadedFile } from "../../../../../src/core/project/folder/project-file.ts";
import { addColumn } from "../../../../../src/core/project/gestures/columns.ts";
import { insertRows, moveRows } from "../../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { renameColumn } from "../../../../../src/core/project/gestures/rename.ts";
import { revertAll } from "../../../../../src/core/project/revert/revert.ts";
import { mergeEdits } from "../../../../../src/core/project/sync/merge.ts";
import { rebase } from "../../../../../src/core/project/sync/rebase.ts";
import { saveProject } from "../../../../../src/core/project/sync/save.ts";
import { invert } from "../../../../../src/core/table/edit.ts";
import { columnOf } from "../../../support/projects.ts";
import {
  after,
  DATE,
  gameWorkbook,
  openWorkbook,
  partsOf,
  PERCENT,
  relationships,
  savedAfter,
  setting,
  sheetXml,
  shown,
  workbookOf,
} from "../../../support/workbooks.ts";
import { receive, send } from "../../share/story.ts";

const reopened = async (bytes, table) => shown((await openWorkbook(bytes)).project, table).slice(1);
const formulasIn = (xml) =>
  Array.from(
    xml.matchAll(/r="(\w+)"[^>]*><f[^>/]*>([^<]*)/g),
    ([, cell, text]) => `${cell}=${text}`,
  );

describe("a cell", () => {
  const rows = [
    ["id", "note", "hp", "code", "chance", "from", "boss"],
    [
      "imp",
      "small",
      10,
      "12",
      { value: 0.1, style: PERCENT },
      { value: 45352, style: DATE },
      false,
    ],
    ["ogre", null, 40, "13", null, null, { xml: ' t="b"><f>TRUE()</f><v>1</v>' }],
  ];
  test.each([
    [0, "hp", "12.5", '<c r="C2"><v>12.5</v></c>'],
    [0, "hp", "", '<c r="C2"/>'],
    [0, "note", "ogre", '<c r="B2" t="s"><v>10</v></c>'],
    [0, "note", "1e3", '<c r="B2" t="inlineStr"><is><t>1e3</t></is></c>'],
    [0, "note", "TRUE", '<c r="B2" t="inlineStr"><is><t>TRUE</t></is></c>'],
    [1, "note", "=<b>&", '<c r="B3" t="inlineStr"><is><t>=&lt;b&gt;&amp;</t></is></c>'],
    [0, "code", "14", '<c r="D2" t="inlineStr"><is><t>14</t></is></c>'],
    [0, "chance", "12", '<c r="E2" s="1"><v>0.12</v></c>'],
    [1, "chance", "7%", '<c r="E3" s="1"><v>0.07</v></c>'],
    [1, "from", "2024-03-02", '<c r="F3" s="2"><v>45353</v></c>'],
    [0, "boss", "yes", '<c r="G2" t="b"><v>1</v></c>'],
    [1, "boss", "false", '<c r="G3" t="b"><f>FALSE()</f><v>0</v></c>'],
  ])("in row %i, %s takes %j, and nothing else changes", async (row, column, typed, xml) => {
    const bytes = workbookOf({ Foes: rows });
    const own = new RegExp(`<c r="${xml.slice(6, 8)}"[^>]*?(/>|>.*?</c>)`);
    const without = (book) => ({
      ...partsOf(book),
      "xl/worksheets/sheet1.xml": sheetXml(book).replace(own, ""),
    });
    const saved = await savedAfter(bytes, setting("Foes", row, column, typed));
    expect(own.exec(sheetXml(saved))?.[0]).toBe(xml);
    expect(without(saved)).toEqual(without(bytes));
  });

  test("keeps its row when it starts with #, or is the last to be cleared", async () => {
    const bytes = workbookOf({
      Foes: [
        ["id", "hp"],
        ["imp", 1],
        ["ogre", 2],
        ["bat", 3],
        ["rat", 4],
      ],
    });
    const saved = await savedAfter(
      bytes,
      setting("Foes", 1, "id", "#1 fan"),
      setting("Foes", 2, "id", ""),
      setting("Foes", 2, "hp", ""),
    );
    expect(await reopened(saved, "Foes")).toEqual(["imp | 1", "#1 fan | 2", " | ", "rat | 4"]);
  });

  test("keeps a column with no name when it is the last to be cleared there", async () => {
    const bytes = workbookOf({
      Foes: [
        ["id", "hp"],
        ["imp", 1],
        ["ogre", 2, "too weak"],
        ["bat", 3],
      ],
    });
    const saved = await savedAfter(bytes, setting("Foes", 1, "column_3", ""));
    expect(shown((await openWorkbook(saved)).project, "Foes")[0]).toBe("id | hp | column_3");
  });

  test("with a formula is not overwritten, and columns stay as they are", async () => {
    const { project } = await openWorkbook(gameWorkbook());
    expect(() => after(project, setting("Foes", 0, "power", 1))).toThrow(
      "D2 is the formula =B2*C2*bonus.",
    );
    expect(() => project.apply(addColumn(project, "Foes", "speed"))).toThrow(
      "in a spreadsheet program",
    );
  });
});

describe("the formulas that depend on an edit", () => {
  test("follow it at once, across sheets and names, and are no changes of their own", async () => {
    const { project } = await openWorkbook(gameWorkbook());
    const edited = after(project, setting("Rules", 0, "amount", 2), setting("Foes", 1, "hp", 50));
    expect([columnOf(edited, "Foes", "power"), columnOf(edited, "Rules", "amount")]).toEqual([
      [40, 500, 8],
      [2, 548, 500],
    ]);
    expect([changesOf(edited).length, changeCount(edited)]).toEqual([2, 2]);
    expect(edited.apply(revertAll(edited))).toBe(project);
  });

  test("are listed among what the edit moved", async () => {
    const { project } = await openWorkbook(gameWorkbook());
    const sides = { before: project, after: after(project, setting("Foes", 1, "hp", 50)) };
    const { shifts } = await impactOf(sides);
    expect(shifts.map(({ table, column }) => `${table}.${column}`).sort()).toEqual([
      "Foes.power",
      "Rules.amount",
    ]);
  });

  test("have their saved results replaced, and nothing else", async () => {
    const bytes = gameWorkbook();
    const saved = await savedAfter(bytes, setting("Foes", 1, "hp", 50));
    expect(sheetXml(saved)).toBe(sheetXml(bytes).replace(">40<", ">50<").replace(">300<", ">375<"));
    expect(sheetXml(saved, 2)).toBe(
      sheetXml(bytes, 2).replace(">336<", ">411<").replace(">300<", ">375<"),
    );
  });

  test("are computed in order, however long their chain", async () => {
    const chain = Array.from({ length: 6000 }, (_, at) => [at, [`=B${at + 3}+1`, 6000 - at]]);
    const { project } = await openWorkbook(
      workbookOf({ Steps: [["id", "left"], ...chain, [6000, 0]] }),
    );
    expect(columnOf(after(project, setting("Steps", 6000, "left", 5)), "Steps", "left")[0]).toBe(
      6005,
    );
  });

  test.each([
    [["=WEIBULL(B2,1,1,TRUE)", 1], "the workbench does not compute WEIBULL"],
    [["=B2*2", 7], "its saved result is 7 where the workbench gets 20"],
    [["=B2+C2", 10], "it depends on itself"],
    [["=B2*[1]Rates!A1", 5], "[1]Rates!A1 is not a range or a value in this workbook"],
    [{ xml: '><f t="array" ref="C2:C3">B2*{1;2}</f><v>10</v>' }, "it fills several cells"],
  ])("refuse it, and no other, if one cannot be recomputed: %j", async (formula, cause) => {
    const { project } = await openWorkbook(
      workbookOf({
        Foes: [
          ["id", "hp", "odd"],
          ["imp", 10, formula],
          ["bat", 4, 20],
        ],
      }),
    );
    expect(() => after(project, setting("Foes", 0, "hp", 11))).toThrow(
      /Foes!C2 \(=.*\) depends on it/,
    );
    expect(() => after(project, setting("Foes", 0, "hp", 11))).toThrow(cause);
    expect(columnOf(after(project, setting("Foes", 1, "hp", 5)), "Foes", "hp")).toEqual([10, 5]);
  });
});

describe("rows", () => {
  test("that are added have their column's formula, and join the ranges over the table", async () => {
    const saved = await savedAfter(
      gameWorkbook(),
      (now) => insertRows(now, "Foes", 3, 1),
      setting("Foes", 3, "hp", 2),
      setting("Foes", 3, "attack", 2),
    );
    expect((await reopened(saved, "Foes"))[3]).toBe(" | 2 | 2 | 6");
    expect(formulasIn(sheetXml(saved, 2))).toEqual([
      "B3=SUM(Foes!D2:D5)",
      'B4=VLOOKUP("ogre",Foes!$A$2:$D$5,4,FALSE)',
    ]);
    expect((await reopened(saved, "Rules"))[1]).toBe("threat | 342");
  });

  test("that are added leave a running total as it was", async () => {
    const rows = [
      ["id", "xp", "total"],
      ["one", 5, ["=SUM(B$2:B2)", 5]],
      ["two", 7, ["=SUM(B$2:B3)", 12]],
    ];
    const saved = await savedAfter(
      workbookOf({ Levels: rows }),
      (now) => insertRows(now, "Levels", 2, 1),
      setting("Levels", 2, "xp", 9),
    );
    expect(await reopened(saved, "Levels")).toEqual(["one | 5 | 5", "two | 7 | 12", " | 9 | 21"]);
  });

  test("that are removed take the first of a shared formula, and the list of formulas, with them", async () => {
    const bytes = gameWorkbook({
      parts: { "xl/calcChain.xml": '<calcChain><c r="D2" i="1"/></calcChain>' },
    });
    const saved = await savedAfter(bytes, (now) => removeRows(now, "Foes", [0]));
    expect(formulasIn(sheetXml(saved))).toEqual(["D2=B2*C2*bonus", "D3=B3*C3*bonus"]);
    expect((await reopened(saved, "Rules"))[1]).toBe("threat | 306");
    expect(JSON.stringify(partsOf(saved))).not.toContain("calcChain");
  });

  test("that move take their references and names along", async () => {
    const saved = await savedAfter(
      gameWorkbook(),
      (now) => moveRows(now, "Rules", [0], 3),
      setting("Rules", 2, "amount", 1),
    );
    expect(partsOf(saved)["xl/workbook.xml"]).toContain(">Rules!$B$4<");
    expect(await reopened(saved, "Rules")).toEqual(["threat | 224", "boss | 200", "bonus | 1"]);
  });

  test("carry the sheet's rules, merges and Excel's table", async () => {
    const rules =
      '<conditionalFormatting sqref="B2:B4"><cfRule><formula>B2&gt;$C$4</formula></cfRule></conditionalFormatting>' +
      '<dataValidations count="2"><dataValidation sqref="C3"/><dataValidation sqref="C4"/></dataValidations>' +
      '<mergeCells count="1"><mergeCell ref="E3:F3"/></mergeCells>';
    const parts = {
      "xl/worksheets/_rels/sheet1.xml.rels": relationships(["table", "../tables/table1.xml"]),
      "xl/tables/table1.xml":
        '<table displayName="All" ref="A1:D4"><autoFilter ref="A1:D4"/></table>',
    };
    const saved = await savedAfter(
      gameWorkbook({ parts }, { after: rules }),
      (now) => removeRows(now, "Foes", [1]),
      (now) => insertRows(now, "Foes", 0, 2),
    );
    expect(sheetXml(saved).split("</sheetData>")[1]).toBe(
      '<conditionalFormatting sqref="B2:B5"><cfRule><formula>B2&gt;$C$5</formula></cfRule></conditionalFormatting>' +
        '<dataValidations count="1"><dataValidation sqref="C5"/></dataValidations></worksheet>',
    );
    expect(partsOf(saved)["xl/tables/table1.xml"]).toBe(
      parts["xl/tables/table1.xml"].replaceAll("D4", "D5"),
    );
  });

  const comment = {
    "xl/worksheets/_rels/sheet1.xml.rels": relationships(["comments", "../comments1.xml"]),
    "xl/comments1.xml": '<comments><commentList><comment ref="B4"/></commentList></comments>',
  };
  test.each([
    ["Rules", gameWorkbook(), "the name bonus refers to Rules!$B$2, which would be gone"],
    ["Foes", gameWorkbook({ parts: comment }), "that would leave behind the comment on Foes!B4"],
    [
      "Foes",
      gameWorkbook({}, { after: '<mergeCells><mergeCell ref="E2:E4"/></mergeCells>' }),
      "break up the merged cells Foes!E2:E4",
    ],
    [
      "Foes",
      workbookOf({
        Foes: [
          ["id", "hp"],
          ["imp", 1],
          ["bat", ["=B2+1", 2]],
        ],
      }),
      "Foes!B3 (=B2+1) refers to B2, which would be gone",
    ],
  ])("are not removed from %s where that would break something", async (table, bytes, cause) => {
    const { project } = await openWorkbook(bytes);
    expect(() => project.apply(removeRows(project, table, [0]))).toThrow(cause);
  });
});

describe("like any table, a sheet", () => {
  test.each([
    ["a cell", setting("Foes", 1, "hp", 50)],
    ["a deleted row", (now) => removeRows(now, "Foes", [0])],
    ["a deleted row with a formula of its own", (now) => removeRows(now, "Rules", [1])],
    ["a copied row", (now) => duplicateRows(now, "Foes", [1])],
    ["a moved row", (now) => moveRows(now, "Foes", [0], 2)],
  ])("has its very bytes back when %s is undone after a save", async (_, gesture) => {
    const bytes = gameWorkbook({ parts: { "xl/calcChain.xml": "<calcChain/>" } });
    const { project, folder } = await openWorkbook(bytes);
    const edits = gesture(project);
    const saved = await saveProject(project.apply(edits), folder);
    expect(folder.files.get("game.xlsx")).not.toEqual(bytes);
    await saveProject(saved.project.apply(invert(saved.renumber([edits])[0])), folder);
    expect(folder.files.get("game.xlsx")).toEqual(bytes);
  });

  test("merges an outside change to the same formula's other input", async () => {
    const edited = after(
      (await openWorkbook(gameWorkbook())).project,
      setting("Foes", 1, "hp", 50),
    );
    const theirs = await savedAfter(gameWorkbook(), setting("Foes", 1, "attack", 6), (now) =>
      moveRows(now, "Foes", [1], 0),
    );
    const { project, conflicts } = rebase(edited, [loadedFile("game.xlsx", theirs)]);
    expect([conflicts, shown(project, "Foes")[1]]).toEqual([[], "ogre | 50 | 6 | 450"]);
  });

  test("travels in a link, copied rows and all", async () => {
    const { project } = await openWorkbook(gameWorkbook());
    const edited = after(
      project,
      (now) => duplicateRows(now, "Foes", [0]),
      setting("Foes", 1, "hp", 20),
    );
    const link = await send({ project: edited }, "table=Rules");
    const reader = await openWorkbook(gameWorkbook());
    expect(await receive(link, reader)).toMatchObject({ status: "exact" });
    expect(columnOf(mergeEdits(reader.project, link.edits).project, "Rules", "amount")).toEqual([
      1.5, 396, 300,
    ]);
  });

  test("keeps its formulas going when a column is given another name", async () => {
    const rename = (now) => renameColumn(now, "Foes", "hp", "health");
    const saved = await savedAfter(gameWorkbook(), rename, setting("Foes", 1, "health", 50));
    expect((await reopened(saved, "Foes"))[1]).toBe("ogre | 50 | 5 | 375");
  });

  test("tells the tuner why its cells cannot move", async () => {
    const rows = [
      ["id", "hp", "odd"],
      ["imp", 10, ["=WEIBULL(B2,1,1,TRUE)", 1]],
    ];
    const targets = [{ name: "Mild", of: "Foes", value: "MAX(hp)", max: 5 }];
    const { project } = await openWorkbook(workbookOf({ Foes: rows }), { targets });
    const request = { targets: [0], cells: cellsNamed(project, "Foes.hp") };
    await expect(tune(project, request)).rejects.toThrow("does not compute WEIBULL");
  });

  test("is tuned through its own formulas", async () => {
    const targets = [{ name: "Mild", of: "Foes", value: "MAX(power)", max: 150 }];
    const { project } = await openWorkbook(gameWorkbook(), { targets });
    const { edits } = await tune(project, { targets: [0], cells: cellsNamed(project, "Foes.hp") });
    expect(shown(mergeEdits(project, edits).project, "Foes")[2]).toBe("ogre | 20 | 5 | 150");
  });
});
