import { expect, test } from "vitest";
import { contains } from "../../../../../src/games/city/views/scenes/polygon.ts";
import { streetPlanOf } from "../../../../../src/games/city/views/scenes/street-plan.ts";
import { drawMap } from "../../../../../src/games/city/model/parts/draw-map.ts";
import { LIMITS } from "../../../../../src/games/city/model/rules/rules.ts";
import { Dice } from "../../../../../src/core/random/dice.ts";

const districts = drawMap(100, { irregularity: 1, sprawl: 1 }, Dice.fromSeed("streets"));
const planFor = ({ polygon }, count) => streetPlanOf({ polygon, contracts: new Array(count) });

test.each([1, 18, LIMITS.contracts])(
  "each of %i contracts has a block of its own to click",
  (count) => {
    for (const district of districts) {
      const { blocks } = planFor(district, count);
      const clicked = blocks
        .slice(0, count)
        .filter(({ centre }) => contains(district.polygon, centre))
        .map(({ centre }) => blocks.findIndex(({ polygon }) => contains(polygon, centre)));
      expect(clicked).toEqual([...new Array(count).keys()]);
    }
  },
);

test("a few more contracts leave the streets where they were", () => {
  expect(planFor(districts[0], 18)).toEqual(planFor(districts[0], 10));
});
