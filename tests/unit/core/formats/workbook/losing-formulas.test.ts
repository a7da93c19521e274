import { describe, expect, test } from "vitest";
import { changeCount, changesOf } from "../../../../../src/core/project/edits/changes.ts";
import { cellEdit } from "../../../../../src/core/project/edits/edits.ts";
import { loadedFile } from "../../../../../src/core/project/folder/project-file.ts";
import { removeRows } from "../../../support/rows.ts";
import { revertAll, revertCells } from "../../../../../src/core/project/revert/revert.ts";
import { rebase } from "../../../../../src/core/project/sync/rebase.ts";
import { saveProject } from "../../../../../src/core/project/sync/save.ts";
import { sessionOn } from "../../../support/session.ts";
import {
  gameWorkbook,
  openWorkbook,
  partsOf,
  savedAfter,
  setting,
  sheetXml,
  workbookOf,
} from "../../../support/workbooks.ts";
import { columnOf } from "../../../support/projects.ts";
import { receive, send } from "../../share/story.ts";

const foesIn = (bytes) => sessionOn({ "game.xlsx": bytes }, "Foes");
const bytesIn = ({ folder }) => folder.files.get("game.xlsx");
const overwrite = (project, table, row, value) => [
  cellEdit(project, { table, row, column: "power" }, value, "person", true),
];
const withFormula = (source, result) =>
  workbookOf({
    Foes: [
      ["id", "hp", "power"],
      ["imp", 10, 20],
      ["ogre", 40, [source, result]],
      ["bat", 4, 8],
    ],
  });

describe("a formula that the designer overwrites", () => {
  test("is one change, which its dependants follow and its inputs no longer move", async () => {
    const session = (await foesIn(gameWorkbook())).perform(overwrite, 1, 500);
    expect(changeCount(session.project)).toBe(1);
    session.set(1, "hp", 50).set(0, "hp", 20);
    expect(session.column("power")).toEqual([60, 500, 6]);
    expect(session.column("amount", "Rules")).toEqual([1.5, 566, 500]);
    expect(session.set(1, "power", 400).column("amount", "Rules")).toEqual([1.5, 466, 400]);
  });

  test("leaves the file, and the cells that shared it keep theirs", async () => {
    const bytes = gameWorkbook({ parts: { "xl/calcChain.xml": "<calcChain/>" } });
    const session = (await foesIn(bytes)).perform(overwrite, 0, 99);
    await session.save();
    const xml = sheetXml(bytesIn(session), 1);
    expect(xml).toContain('<c r="D2"><v>99</v></c>');
    expect(xml).toContain('<c r="D3"><f>B3*C3*bonus</f><v>300</v></c>');
    expect(sheetXml(bytesIn(session), 2)).toContain("<v>405</v>");
    expect(Object.keys(partsOf(bytesIn(session)))).not.toContain("xl/calcChain.xml");
    await session.undo().save();
    expect(bytesIn(session)).toEqual(bytes);
  });

  test.each([
    ["undo", (session) => session.undo()],
    [
      "revert",
      (session) =>
        session.apply(revertCells(session.project, [{ table: "Foes", row: 1, column: "power" }])),
    ],
  ])("comes back with %s, and follows its inputs again", async (_, takeBack) => {
    const session = (await foesIn(gameWorkbook())).set(1, "hp", 50).perform(overwrite, 1, 7);
    expect(takeBack(session).column("power")).toEqual([30, 375, 6]);
    expect(changesOf(session.project)).toHaveLength(1);
    expect(session.set(1, "hp", 20).column("power")).toEqual([30, 150, 6]);
    expect(changeCount(session.apply(revertAll(session.project)).project)).toBe(0);
  });

  test("no longer stands in the way of an edit, in a link too", async () => {
    const bytes = withFormula("=WEIBULL(B3,1,1,TRUE)", 1);
    const session = await foesIn(bytes);
    expect(() => session.set(1, "hp", 50)).toThrow("WEIBULL");
    session.perform(overwrite, 1, 3).set(1, "hp", 50);
    const link = await send(session, "view=survey");
    expect(await receive(link, await openWorkbook(bytes))).toMatchObject({ status: "exact" });
    const { project, conflicts } = rebase(session.project, [
      loadedFile("game.xlsx", bytes.slice()),
    ]);
    expect([conflicts, columnOf(project, "Foes", "power")]).toEqual([[], [20, 3, 8]]);
  });

  test("is a conflict when it came into the file after the cell was edited", async () => {
    const session = (await foesIn(withFormula("=B3*2", 80))).perform(overwrite, 1, 81);
    await session.save();
    session.set(1, "power", 5);
    const theirs = loadedFile("game.xlsx", withFormula("=B3*2+1", 81));
    expect(rebase(session.project, [theirs]).conflicts[0].reason).toContain("=B3*2+1");
  });
});

test("a row that undo brings back after an outside change does not overwrite its formula", async () => {
  const session = (await foesIn(gameWorkbook())).perform(removeRows, [0]);
  const theirs = await savedAfter(gameWorkbook(), setting("Rules", 0, "amount", 2));
  const { project, renumber } = rebase(session.project, [loadedFile("game.xlsx", theirs)]);
  Object.assign(session, { project, steps: renumber(session.steps) });
  expect(session.undo().column("power")).toEqual([40, 400, 8]);
});

describe("a row with a formula of its own, brought back after its removal was saved,", () => {
  async function broughtBack(bytes) {
    const session = (await foesIn(bytes)).perform(removeRows, [1]);
    await session.save();
    return session.undo();
  }

  test("takes no edit until a save has put the formula back", async () => {
    const session = await broughtBack(withFormula("=B3*2", 80));
    expect(session.note(1, "power").text).toContain("=B3*2");
    expect(() => session.set(1, "hp", 50)).toThrow("Save first");
    await session.save();
    expect(session.set(1, "hp", 50).column("power")).toEqual([20, 100, 8]);
  });

  test("is not saved without it when a cell that it reads has changed", async () => {
    const { project, folder } = (await broughtBack(withFormula("=B3*B2", 400))).set(0, "hp", 3);
    const { problems } = await saveProject(project, folder);
    expect(problems[0].message).toContain("would lose its formula =B3*B2");
  });
});
