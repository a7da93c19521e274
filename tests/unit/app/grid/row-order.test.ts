import { expect, test } from "vitest";
import { PLAIN_ARRANGEMENT } from "../../../../src/app/grid/view/arrangement.ts";
import { pivotFields } from "../../../../src/app/grid/view/pivot.ts";
import { projectFields } from "../../../../src/app/grid/view/project-fields.ts";
import { orderRows } from "../../../../src/app/grid/view/row-order.ts";
import { setCells } from "../../../../src/core/project/gestures/cells.ts";
import { insertRows } from "../../../../src/core/project/gestures/rows.ts";
import { removeRows } from "../../support/rows.ts";
import { projectOf } from "../../support/projects.ts";

const { project } = await projectOf({
  "items.csv": "name,kind,cost\nitem10,b,5\nItem2,a,\nitem1,b,30\nitem3,a,5\n",
});

function inputsOf(from, arrangement) {
  const table = from.table("items");
  const fields = projectFields(from, table, undefined);
  return { rowCount: table.rowCount, revision: from.revision("items"), fields, arrangement };
}

const arranged = (change) => ({ ...PLAIN_ARRANGEMENT, ...change });
const rowsUnder = (change) => [...orderRows(inputsOf(project, arranged(change))).rows];

test("text sorts naturally, blanks come last either way, and ties go to the next sort", () => {
  expect(rowsUnder({ sorting: [{ id: ":name" }] })).toEqual([2, 1, 3, 0]);
  expect(rowsUnder({ sorting: [{ id: ":cost" }] })).toEqual([0, 3, 2, 1]);
  expect(rowsUnder({ sorting: [{ id: ":cost", desc: true }, { id: ":kind" }] })).toEqual([
    2, 3, 0, 1,
  ]);
});

test.each([
  [":cost", ">5", [2]],
  [":cost", "1..5", [0, 3]],
  [":cost", "=", [1]],
  [":kind", "<>a", [0, 2]],
  [":name", "M1", [0, 2]],
])("filtering %s by %s keeps rows %j", (id, condition, rows) => {
  expect(rowsUnder({ filters: [{ id, condition }] })).toEqual(rows);
});

test("a sorted view keeps its order as rows come and go", () => {
  const arrangement = arranged({ sorting: [{ id: ":name" }] });
  const first = orderRows(inputsOf(project, arrangement));
  const shorter = project.apply(removeRows(project, "items", [1]));
  const second = orderRows(inputsOf(shorter, arrangement), first);
  expect([...second.rows]).toEqual([1, 2, 0]);
  const longer = shorter.apply(insertRows(shorter, "items", 0, 1));
  expect([...orderRows(inputsOf(longer, arrangement), second, 1).rows]).toEqual([2, 0, 3, 1]);
});

test("a renamed key leaves a sheet's results unmarked, and an edit marks its own", async () => {
  const sheets = {
    sales: {
      for: { item: "items", count: { from: 1, to: 2 } },
      columns: { due: "item.cost * count" },
    },
    taxes: { for: { sale: "sales" }, columns: { tax: "sale.due / 5" } },
  };
  const { project: saved } = await projectOf({
    "items.csv": "id,cost\naxe,5\nbow,10\n",
    "workbench.json": JSON.stringify({ version: 1, sheets }),
  });
  const cell = (row, column) => ({ table: "items", row, column });
  const settings = [
    [cell(0, "id"), "club"],
    [cell(1, "id"), "sling"],
    [cell(1, "cost"), 20],
  ];
  const edited = saved.apply(setCells(saved, settings));
  const marks = (name) => {
    const field = projectFields(edited, edited.table(name), saved.table(name)).at(-1);
    return [0, 1, 2, 3].map(field.saved);
  };
  expect(marks("sales")).toEqual([undefined, undefined, "10", "20"]);
  expect(marks("taxes")).toEqual([undefined, undefined, "2", "4"]);
});

test("a pivot in which two rows would share a cell is refused", () => {
  const { fields } = inputsOf(project, PLAIN_ARRANGEMENT);
  expect(pivotFields(fields, { down: [":kind"], across: ":kind", value: ":cost" })).toContain(
    "would share a cell",
  );
});
