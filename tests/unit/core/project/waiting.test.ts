import { expect, test } from "vitest";
import { insertRows, withDrivenCells } from "../../../../src/core/project/gestures/rows.ts";
import { tableProblems } from "../../../../src/core/project/problems/problems.ts";
import { resolve } from "../../../../src/core/project/state/project.ts";
import { cellFaults } from "../../../../src/core/project/tables/cell-checks.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

/** A small table that reads one too big to be loaded when the folder is opened. */
async function withUnloadedItems() {
  const items = `id,price,story\nsword,7,${"long ".repeat(120_000)}\naxe,9,short\n`;
  const columns = { item: { ref: "items" }, worth: { driven: "MAX(items.price)" } };
  const { project } = await projectOf(
    { "items.csv": items, "loot.csv": "id,item,worth\nchest,spoon,9\n" },
    { tables: { loot: { file: "loot.csv", columns } } },
  );
  expect(project.files.get("items.csv").bytes).toBeUndefined();
  return project;
}

const NO_SPOON = 'items has no row "spoon".';

test("a cell's reference is judged once the table that it refers to is loaded", async () => {
  const faults = await resolve(await withUnloadedItems(), (now) => cellFaults(now, "loot", "item"));
  expect(faults.get(0)).toBe(NO_SPOON);
});

test("one table's problems include its references to a table that had to be loaded", async () => {
  const problems = await resolve(await withUnloadedItems(), (now) => tableProblems(now, "loot"));
  expect(problems.map(({ message }) => message)).toEqual([NO_SPOON]);
});

test("a new row's driven cell waits for the table that its formula reads", async () => {
  const project = await withUnloadedItems();
  const edits = await resolve(project, (now) =>
    withDrivenCells(now, insertRows(now, "loot", 1, 1)),
  );
  expect(columnOf(project.apply(edits), "loot", "worth")).toEqual([9, 9]);
});
