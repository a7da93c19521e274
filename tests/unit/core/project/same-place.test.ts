import { expect, test } from "vitest";
import { samePlace } from "../../../../src/core/project/matching/same-place.ts";
import { rowState } from "../../../../src/core/table/revision.ts";
import { projectOf } from "../../support/projects.ts";

const { project: saved } = await projectOf(
  { "lights.csv": "id,radius\ntorch,2\ncandle,1\nbrazier,4\n" },
  { sheets: { glow: { for: { light: "lights" }, columns: { area: "light.radius ^ 2" } } } },
);
const before = [rowState(saved.revision("lights"), 0)];
const edited = saved.apply([{ kind: "rows", table: "lights", before, after: [] }]);

test.each(["lights", "glow"])("a row of %s is followed past a deleted one, both ways", (table) => {
  expect(samePlace(saved, edited, { table, row: 2 }, [0, 1, 2])).toEqual({
    place: { table, row: 1 },
    rows: [0, 1],
  });
  expect(samePlace(edited, saved, { table, row: 0 }).place).toEqual({ table, row: 1 });
  expect(samePlace(saved, edited, { table, row: 0 }).place).toEqual({ table });
});
