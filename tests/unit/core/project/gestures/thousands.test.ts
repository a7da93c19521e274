import { expect, test } from "vitest";
import { cellEdit } from "../../../../../src/library/index.ts";
import { projectOf } from "../../../support/projects.ts";

test("another column's thousands marks do not settle 1,125 among fractions", async () => {
  const { project } = await projectOf({ "shop.csv": 'id,rate,gold\na,0.5,"1,200"\nb,2,950\n' });
  const typedIn = (column) => cellEdit(project, { table: "shop", row: 1, column }, "1,125").after;
  expect(typedIn("gold")).toBe("1,125");
  expect(() => typedIn("rate")).toThrow("could mean 1125 or 1.125");
});
