import { expect, test } from "vitest";
import { Failure } from "../../../../src/core/table/problem.ts";
import { cities, replacing } from "./frozen-rules.ts";

function problemOf(changes, inputs = {}) {
  try {
    cities(inputs, changes);
  } catch (error) {
    if (error instanceof Failure) return error.problems[0];
    throw error;
  }
  return undefined;
}

// prettier-ignore
test.each([
  ["areaTypes", /,4,100,/g, ",4,6,", "areaTypes 2 maxArea", "no area type covers area 7"],
  ["areaTypes", "10,15,1,1", "10,15,2,2", "areaTypes 0 minArea", "no area type covers area 1"],
  ["areaTypes", "4,4,0,1\n", "4,4,0,0\n", "areaTypes 0 weight", "covers area 1 has weight zero"],
  ["areaTypes", "12,18,2", "19,18,2", "areaTypes 1 minContracts", "19 is above maxContracts"],
  ["areaTypes", "12,18,2", "12,1000000000,2", "areaTypes 1 maxContracts", "maximum of 60"],
  ["areaTypes", "10,15,4,4", "4,15,4,4", "areaTypes 0 minNodes", "can't hold a gateway"],
  ["areaTypes", "Yards,Yards", "campus,Yards", "areaTypes 3 id", "an earlier row is also"],
  ["buildingWeights", /(?<=SlumIndustrial,\w+,)\d+/g, "0", "buildingWeights 6 weight", "every weight of SlumIndustrial is zero"],
  ["buildingWeights", "Warehouse,30", "Warehouse,-30", "buildingWeights 7 weight", "below the minimum of 0"],
  ["buildingWeights", "Warehouse,30", "constructor,30", "buildingWeights 7 building", 'buildings has no row "constructor"'],
  ["buildingWeights", "Yards,Warehouse,1\n", "", "areaTypes 3 id", "Yards has no buildings"],
  ["deviceWeights", /^GuardPost.*\n/gm, "", "buildings 4 id", "GuardPost has no devices"],
  ["deviceWeights", "Small,Firewall", "Small,Gateway", "deviceWeights 0 device", "exactly one gateway"],
  ["deviceLinks", "Gateway,Firewall,1", "Gateway,Firewall,0", "deviceLinks 0 weight", "can't connect its Firewall"],
  ["deviceLinks", "AccessPoint,Phone,4,2\n", "", "deviceWeights 4 weight", "can't connect its Phone"],
  ["devices", "Firewall,false,2,3", "Firewall,false,1,1", "devices 1 maxLinks", "has no link left"],
  ["deviceLinks", "Switch,Switch,1", "Switch,Switch,0", "areaTypes 1 maxNodes", "at most 19 nodes in GuardPost", ["Switch,false,3,6", "Switch,false,3,4"]],
  ["devices", "Gateway,true", "Gateway,false", "devices 0 gateway", "no device is the gateway"],
  ["devices", "Switch,false", "Switch,true", "devices 2 gateway", "only one device"],
  ["companyNames", /^1,[^A].*\n/gm, "", "areaTypes 0 maxContracts", "makes only 8 names"],
  ["citySettings", "sprawl,0.7", "sprawl,7", "citySettings 1 value", "maximum of 1"],
])("%s with %s as %j is a problem at %s", (table, before, after, cell, message, devices) => {
  const changes = { [`${table}.csv`]: replacing(before, after) };
  if (devices) changes["devices.csv"] = replacing(...devices);
  const problem = problemOf(changes);
  expect(problem.message).toContain(message);
  expect(`${problem.place.table} ${problem.place.row} ${problem.place.column}`).toBe(cell);
});

test("a gap beyond the city's last area does no harm", () => {
  expect(
    problemOf({ "areaTypes.csv": replacing(/,4,100,/g, ",4,6,") }, { areas: 6 }),
  ).toBeUndefined();
});

test("more areas than the limit are refused", () => {
  expect(() => cities({ areas: 101 })).toThrow(
    'areas must be a whole number from 1 to 100, not "101"',
  );
});

test("an area may have no contracts", () => {
  const run = cities({ areas: 1 }, { "areaTypes.csv": replacing("10,15,1,1", "0,0,1,1") })("empty");
  expect(run.metrics).toMatchObject({ contracts: 0, nodes: 0, defence: null });
  expect(run.toText()).toContain("no contracts");
});

test.each(["areaTypes", "deviceWeights"])("%s with no rows is blamed itself", (table) => {
  const problem = problemOf({ [`${table}.csv`]: replacing(/\n[^]*/, "\n") });
  expect(problem).toMatchObject({ place: { table }, message: expect.stringContaining("no rows") });
});
