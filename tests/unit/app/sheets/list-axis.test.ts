import { expect, test } from "vitest";
import { declarationOf, draftOf } from "../../../../src/app/sheets/sheet-draft.ts";

function valuesOf(list) {
  const draft = draftOf("rates", { for: { rate: [1] } });
  return declarationOf({ ...draft, axes: [{ ...draft.axes[0], list }] }).for.rate;
}

test.each([
  ["1,2,3", [1, 2, 3]],
  ["0.5, 1.5, easy", [0.5, 1.5, "easy"]],
  ["0,5; 1,5; 2", [0.5, 1.5, 2]],
  ["0,5, 1,5", [0.5, 1.5]],
])("the list %s", (list, values) => {
  expect(valuesOf(list)).toEqual(values);
});

test("a list is refused if an item could be two numbers", () => {
  expect(() => valuesOf("1,200, 2,400")).toThrow("could mean 1200 or 1.2");
});
