import { expect, test } from "vitest";
import { withNextActive, selectionOverAll } from "../../../../src/app/grid/store/selection.ts";
import {
  followColumns,
  inOrder,
  PLAIN_ARRANGEMENT,
} from "../../../../src/app/grid/view/arrangement.ts";

const laidOut = (name) => ({
  ...PLAIN_ARRANGEMENT,
  known: ["id", name, "hp"],
  sorting: [{ id: name, desc: true }],
  filters: [{ id: name, condition: ">5" }],
  columnSizing: { [name]: 90 },
  columnVisibility: { [name]: false },
  columnPinning: { start: [name], end: [] },
  columnOrder: [name, "id", "hp"],
  pivot: { down: ["id"], across: "hp", value: name },
});

test("every part of a layout follows a renamed column", () => {
  expect(followColumns(laidOut("attack"), ["id", "power", "hp"])).toEqual(laidOut("power"));
});

test.each([
  ["deleted", ["id", "hp"]],
  ["moved", ["id", "hp", "attack"]],
  ["deleted while another is added", ["id", "hp", "speed"]],
])("a column that is %s hands its filter to no other", (_, ids) => {
  expect(followColumns(laidOut("attack"), ids).filters).toEqual(laidOut("attack").filters);
});

test("a column that takes a deleted one's name does not take its filter", () => {
  const deleted = followColumns(laidOut("attack"), ["id", "hp"]);
  expect(followColumns(deleted, ["id", "attack"]).filters).toEqual([]);
});

test("a column that is added after others were moved stays beside its neighbour", () => {
  const fields = ["first", "a", "new", "b", "c"].map((id) => ({ id }));
  const ids = inOrder(fields, ["c", "a", "gone", "b"]).map(({ id }) => id);
  expect(ids).toEqual(["first", "c", "a", "new", "b"]);
});

test.each([
  [1, [6, 0, 3, 5]],
  [-1, [3, 0, 6, 5]],
])("Enter goes round every area, by steps of %i", (step, rows) => {
  const areas = [
    [0, 0],
    [3, 3],
    [5, 6],
  ].map(([top, bottom]) => ({ top, bottom, left: 0, right: 0 }));
  let selection = selectionOverAll(areas);
  expect(rows.map(() => (selection = withNextActive(selection, "row", step)).active.row)).toEqual(
    rows,
  );
});
