import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { exportTables } from "../../../../src/core/export/tables.ts";
import { explainCell } from "../../../../src/core/formula/editor/explain.ts";
import { renameColumn } from "../../../../src/core/project/gestures/rename.ts";
import { usesOf } from "../../../../src/core/project/gestures/uses.ts";
import { problemsOf } from "../../../../src/core/project/problems/problems.ts";
import { changeListOf } from "../../../../src/core/project/revert/change-list.ts";
import { revertChanges } from "../../../../src/core/project/revert/revert.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { storeEdits } from "../../../../src/core/project/sync/stored-edit.ts";
import { projectOf } from "../../support/projects.ts";

const LENGTH = 3000;
const LAST = { table: "chain", row: 0, column: `c${LENGTH}` };

/** A sheet in which each column adds `foe.hp` to the one before it. The far end is listed first. */
async function chain(first = "foe.hp") {
  const columns = {};
  for (let at = LENGTH; at > 0; at--) columns[`c${at}`] = `c${at - 1} + foe.hp`;
  const sheets = { chain: { for: { foe: "foes" }, columns: { ...columns, c0: first } } };
  return (await projectOf({ "foes.csv": "id,hp\nrat,1\n" }, { sheets })).project;
}

const lastOf = ({ catalog }) => catalog.values(LAST.table, LAST.column).numbers[0];

test("Explain leads from the end of a chain of 3,000 columns to the file", async () => {
  let node = explainCell(LAST, (await chain()).catalog);
  while (node.open) node = node.open().parts[0];
  expect(node.cell).toEqual({ table: "foes", row: 0, column: "hp" });
});

test("an error at the start of such a chain is a problem of its columns", async () => {
  expect(problemsOf(await chain("1 / 0"))[0].message).toBe("it divides by zero.");
});

test("a column in the middle of such a chain is renamed, and the rename reverted", async () => {
  const project = await chain();
  const renamed = project.apply(renameColumn(project, "chain", "c1500", "middle"));
  expect(lastOf(renamed)).toBe(LENGTH + 1);
  const list = changeListOf(renamed);
  expect(list.changes).toHaveLength(1);
  expect(renamed.apply(revertChanges(renamed, list, list.changes))).toBe(project);
});

test("a column that every link of such a chain reads is renamed as one change, which a draft restores", async () => {
  const project = await chain();
  expect(usesOf(project, { table: "foes", columns: ["hp"] }, [])).toHaveLength(LENGTH + 1);
  const renamed = project.apply(renameColumn(project, "foes", "hp", "health"));
  expect(lastOf(renamed)).toBe(LENGTH + 1);
  expect(mergeEdits(project, storeEdits(renamed)).project.configText).toBe(renamed.configText);
  expect(changeListOf(renamed).changes).toHaveLength(1);
});

test("a workbook has a live formula for every link of such a chain", async () => {
  const { files, notes } = exportTables(await chain(), { format: "xlsx" }, { config: [] });
  const xml = Object.values(unzipSync(files.get("balance.xlsx"))).map((part) => strFromU8(part));
  expect(notes).toEqual([]);
  expect(xml.join("").match(/<\/f>/g).length).toBeGreaterThan(LENGTH);
});
