import { expect, test } from "vitest";
import { floorModel } from "../../../../../src/games/dungeon/floor/floor-model.ts";
import { filesIn, projectOf } from "../../../support/projects.ts";
import { floorsOf } from "./frozen-rules.ts";

test("a game's own table plays a role through a sheet that renames its columns", async () => {
  const files = { ...filesIn("tests/fixtures/floors"), "maps.csv": "level,side\n1,50\n4,60\n" };
  const { project } = await projectOf(files, {
    formulas: { "floorDifficulty(depth, maxDepth)": "depth / maxDepth" },
    sheets: {
      mapSizes: {
        for: { map: "maps" },
        columns: { depth: "map.level", width: "map.side", height: "map.side - 6" },
      },
    },
    roles: { floorSizes: "mapSizes" },
  });
  const run = floorsOf(project.prepare(floorModel), { tier: "2", depth: 3 })("a");
  expect(run.floor).toMatchObject({ width: 50, height: 44 });
  expect(run.metrics.difficulty).toBe(0.5);
});
