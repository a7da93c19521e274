import { expect, test } from "vitest";
import { attempt } from "../../../../../src/core/project/state/outcome.ts";
import { Failure } from "../../../../../src/core/table/problem.ts";
import { floorsOf, prepareFloors, rowOf, seeds } from "./frozen-rules.ts";

async function problemOf(changes) {
  try {
    await prepareFloors(changes);
  } catch (error) {
    if (error instanceof Failure) return error.problems[0];
    throw error;
  }
  return undefined;
}

test.each([
  ["floorKnobs", "minRoomSize", "hardest", 13, /minimum, 13, is above the maximum, 12/],
  [
    "floorKnobs",
    "maxRoomSize",
    "hardest",
    20,
    /larger than its quadrant, which holds 19 at depth 1/,
  ],
  ["floorKnobs", "turnChance", "hardest", 1.5, /above the maximum of 1/],
  ["floorKnobs", "hallLength", "easiest", "long", /"long" is not a number/],
  [
    "floorKnobs",
    "objectiveDifficulty",
    "hardest",
    9,
    /no objective's difficulty is within 1.2 of 9/,
  ],
  ["floorSettings", "objectiveTolerance", "value", 0.2, /within 0.2 of 1.5/],
  ["floorSettings", "maxRooms", "value", 5, /above the maximum of 4/],
  ["floorSettings", "minPath", "value", 3, /minimum, 3, is above the maximum, 2.4/],
  ["tiers", "2", "maxDepth", 1000000, /above the maximum of 99/],
  ["floorSizes", "3", "width", 5000, /above the maximum of 256/],
  ["floorSizes", "3", "depth", 2, /already has a size/],
  ["hallwayRules", "fork", "replacement", "HHHHHHHHHHHHF", /can grow past 5000 symbols/],
  ["hallwayRules", "fork", "replacement", "[FH", /no "]" closes/],
  ["hallwayRules", "fork", "replacement", "F]H[", /no "\[" opened/],
  ["hallwayRules", "fork", "replacement", "F*H", /"\*" is not a symbol/],
  ["hallwayRules", "fork", "symbol", "constructor", /neither one capital letter/],
  ["hallwayRules", "start", "weight", 0, /"axiom" and a weight above 0/],
  ["objectives", "relics", "kind", "juggle", /not one of destroy, collect/],
  ["decorations", "bones", "theme", "ballroom", /no room theme "ballroom"/],
  ["decorations", "bones", "placement", "deadEnds", /not one of centre/],
])(
  "%s: %s with a %s of %s is a problem in that cell",
  async (table, id, column, value, message) => {
    const problem = await problemOf({ [table]: { [id]: { [column]: value } } });
    expect(problem.message).toMatch(message);
    expect(problem.place).toEqual({ table, row: rowOf(table, id), column });
  },
);

test.each([
  [8, 9, "minPath", /no critical path had 352 to 396 steps. Paths were shorter/],
  [0, 0.1, "maxPath", /Paths were longer/],
  [900, 1000, "minPath", /no path of 39600 steps fits a 44 × 44 floor/],
])("a path of %s to %s sides cannot be met, and %s is blamed", async (min, max, id, message) => {
  const problem = await problemOf({
    floorSettings: { minPath: { value: min }, maxPath: { value: max } },
  });
  expect(problem.message).toMatch(message);
  expect(problem.place).toEqual({
    table: "floorSettings",
    row: rowOf("floorSettings", id),
    column: "value",
  });
});

test("a path range that only the hardest floors cannot meet is a problem before any seed", async () => {
  const problem = await problemOf({
    floorKnobs: { minRoomSize: { hardest: 19 }, maxRoomSize: { hardest: 19 } },
    floorSettings: { minPath: { value: 2 }, maxPath: { value: 9 } },
  });
  expect(problem.message).toMatch(/floor of difficulty 1.00, no critical path/);
});

test("a path range that only some seeds miss fails those seeds alone", async () => {
  const floorSettings = { minPath: { value: 2 }, attempts: { value: 1 } };
  const makeFloor = floorsOf(await prepareFloors({ floorSettings }));
  const statuses = seeds(40).map((seed) => attempt(() => makeFloor(seed)).status);
  expect(new Set(statuses)).toEqual(new Set(["ready", "failed"]));
});

test("a missing knob is asked for by name", async () => {
  expect((await problemOf({ floorKnobs: { turnChance: null } })).message).toMatch(/"turnChance"/);
});

test("what finds no place after the stairs is a shortfall, and the floor stands", async () => {
  const far = { minDetour: 900 };
  const prepared = await prepareFloors({
    floorSettings: { safeDistance: { value: 500 } },
    objectives: { relics: far, statues: far, altars: far },
  });
  for (const run of seeds(20).map(floorsOf(prepared))) {
    expect(run.shortfalls.map(({ place }) => place.table)).toEqual(["objectives", "floorSettings"]);
    expect(run.metrics).toMatchObject({ attempts: 1, enemies: 0, enemyStrength: null });
    expect(run.floor.objectiveObjects).not.toHaveLength(0);
    expect(run.toText()).toContain("Shortfall: only 0 of");
  }
});
