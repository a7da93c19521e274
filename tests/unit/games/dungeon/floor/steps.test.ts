import { expect, test } from "vitest";
import { recordSteps, STAGES } from "../../../../../src/games/dungeon/floor/steps.ts";
import { floorsOf, prepareFloors, seeds } from "./frozen-rules.ts";

test("the steps pass through every stage in order, and add up to the very floor", async () => {
  for (const run of seeds(20).map(floorsOf(await prepareFloors()))) {
    const steps = recordSteps(run.plan, run.seed);
    expect([...new Set(steps.map((step) => step.stage))]).toEqual(STAGES);
    expect(steps.at(-1).sketch).toEqual(run.floor);
    const open = new Set();
    for (const { dug, filled } of steps) {
      for (const tile of dug) open.add(tile);
      for (const tile of filled) open.delete(tile);
    }
    expect(open.size).toBe(run.floor.tiles.filter((kind) => kind !== 0).length);
  }
});

test("each rejected attempt is one step, which says why", async () => {
  const changes = { minPath: { value: 1.6 }, stairTries: { value: 1 }, attempts: { value: 100 } };
  const runs = seeds(100).map(floorsOf(await prepareFloors({ floorSettings: changes })));
  const run = runs.find(({ metrics }) => metrics.attempts === 3);
  expect(run.details("attempts").map((row) => row.rejectedBy)).toEqual([
    "path too short",
    "path too short",
    null,
  ]);
  expect(
    recordSteps(run.plan, run.seed)
      .slice(0, 3)
      .map((step) => step.caption),
  ).toEqual([
    "Attempt 1 is rejected: path too short.",
    "Attempt 2 is rejected: path too short.",
    "A floor of 44 × 44 tiles is cut into quadrants.",
  ]);
});

test("hallways are rewritten for as many generations as the rules say, and dug as they read", async () => {
  const prepared = await prepareFloors({
    floorSizes: { 1: { width: 200, height: 200 } },
    floorKnobs: {
      hallLength: { easiest: 4, hardest: 4 },
      hallVariance: { easiest: 0, hardest: 0 },
    },
    floorSettings: { generations: { value: 2 } },
    hallwayRules: {
      start: { replacement: "H" },
      run: { replacement: "F+H-F" },
      fork: null,
      end: null,
    },
  });
  const run = floorsOf(prepared)("a");
  const grown = recordSteps(run.plan, run.seed).find(
    (step) => step.symbols && step.dug.length === 16,
  );
  expect(grown.symbols).toBe("F+F+H-F-F");
  // Two runs along one axis and two along the other, as a staircase.
  const spans = [(tile) => tile % 200, (tile) => Math.floor(tile / 200)].map(
    (along) => new Set(grown.dug.map(along)).size,
  );
  expect(spans.toSorted()).toEqual([8, 9]);
});
