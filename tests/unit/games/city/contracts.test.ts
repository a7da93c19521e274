import { describe, expect, test } from "vitest";
import { cities, replacing } from "./frozen-rules.ts";

const slums = cities({ areas: 3 });
const areas = Array.from({ length: 300 }, (_, seed) => slums(`slum ${seed}`).city.areas).flat();
const areasOf = (type) => areas.filter((area) => area.type.id === type);
const contractsOf = (type) => areasOf(type).flatMap((area) => area.contracts);
const seen = (values) => [...new Set(values)].sort((first, second) => first - second);
const span = ([min, max]) => Array.from({ length: max - min + 1 }, (_, index) => min + index);

describe.each([
  {
    type: "SlumResidential",
    ranges: { contracts: [10, 15], area: [1, 1], failure: [1, 3], nodes: [10, 15], stages: [4, 4] },
    weights: {
      ResidentialHouseSmall: 85,
      ResidentialHouseMedium: 15,
      ResidentialHouseLarge: 5,
      ResidentialHouseHuge: 5,
      GuardPost: 5,
      Factory: 2,
    },
  },
  {
    type: "SlumIndustrial",
    ranges: { contracts: [12, 18], area: [2, 3], failure: [2, 5], nodes: [15, 20], stages: [4, 4] },
    weights: { Factory: 60, Warehouse: 30, GuardPost: 15, ResearchLab: 2 },
  },
])("$type", ({ type, ranges, weights }) => {
  const contracts = contractsOf(type);

  test("every range is kept, and both its ends are reached", () => {
    expect(contracts.length).toBeGreaterThan(3000);
    expect(seen(areasOf(type).map((area) => area.number))).toEqual(span(ranges.area));
    expect(seen(areasOf(type).map((area) => area.contracts.length))).toEqual(
      span(ranges.contracts),
    );
    expect(seen(contracts.map((each) => each.failureRating))).toEqual(span(ranges.failure));
    expect(seen(contracts.map((each) => each.nodes.length))).toEqual(span(ranges.nodes));
    expect(seen(contracts.map((each) => each.targets.length))).toEqual(span(ranges.stages));
  });

  test("building shares are within sampling error of the weights", () => {
    const total = Object.values(weights).reduce((sum, weight) => sum + weight);
    const drawn = contracts.map((contract) => contract.building.id);
    expect(new Set(drawn)).toEqual(new Set(Object.keys(weights)));
    for (const [building, weight] of Object.entries(weights)) {
      const share = weight / total;
      const error = Math.sqrt((share * (1 - share)) / drawn.length);
      const found = drawn.filter((id) => id === building).length / drawn.length;
      expect(Math.abs(found - share)).toBeLessThan(3.5 * error);
    }
  });
});

test("a device's base defence covers its range, with both ends", () => {
  const nodes = contractsOf("SlumResidential").flatMap((contract) => contract.nodes);
  const defences = (id) =>
    nodes.filter(({ device }) => device.id === id).map((node) => node.defence);
  expect(seen(defences("Gateway"))).toEqual([1]);
  expect(seen(defences("Firewall"))).toEqual([3, 4, 5]);
  expect(seen(defences("Terminal"))).toEqual([1, 2, 3]);
});

test("types that cover the same area are drawn by weight, and vary their stages", () => {
  const drawn = cities({ areas: 100 })("types").city.areas.slice(3);
  const campuses = drawn.filter((area) => area.type.id === "Campus");
  expect(campuses.length).toBeGreaterThan(60);
  expect(campuses.length).toBeLessThan(86);
  const stages = campuses.flatMap((area) => area.contracts.map(({ targets }) => targets.length));
  expect(seen(stages)).toEqual(span([2, 6]));
});

test("company names don't repeat within an area, even when there are only just enough", () => {
  const parts = span([1, 18]).map((number) => `1,Firm ${number},,${number === 1 ? 1000 : 1}`);
  const scarce = cities(
    { areas: 3 },
    { "companyNames.csv": () => ["position,text,sector,weight", ...parts].join("\n") },
  );
  const scarceAreas = span([1, 20]).flatMap((seed) => scarce(`${seed}`).city.areas);
  expect(scarceAreas.some((area) => area.contracts.length === 18)).toBe(true);
  for (const { contracts } of [...areas, ...scarceAreas]) {
    expect(new Set(contracts.map((contract) => contract.company)).size).toBe(contracts.length);
  }
});

test("a company's name suits its building's sector", () => {
  const posts = contractsOf("SlumIndustrial").filter(({ building }) => building.id === "GuardPost");
  const endings = new Set(posts.map(({ company }) => company.split(" ")[1]));
  expect(endings).toEqual(new Set(["Security", "Patrol", "Watch"]));
});

test("defence rises with the area number and with the player's level", () => {
  const rows = cities({ areas: 30 })("rise").details("areas");
  const mean = (part) => part.reduce((sum, row) => sum + row.defence, 0) / part.length;
  expect(mean(rows.slice(10, 20))).toBeGreaterThan(mean(rows.slice(0, 10)) + 0.5);
  expect(mean(rows.slice(20))).toBeGreaterThan(mean(rows.slice(10, 20)) + 0.5);
  const defenceAt = (playerLevel) => cities({ playerLevel })("rise").metrics.defence;
  expect(defenceAt(11) - defenceAt(1)).toBeCloseTo(2);
});

describe("streams", () => {
  const areasFrom = (inputs, changes) => cities(inputs, changes)("streams").toJson().city.areas;
  const before = areasFrom({ areas: 8 });
  const differing = (after) =>
    after
      .filter((area, index) => JSON.stringify(area) !== JSON.stringify(before[index]))
      .map((area) => area.number);

  test.each([
    ["areaTypes.csv", "12,18,2,3,2,5,15,20", "20,25,2,3,4,9,22,30"],
    ["buildingWeights.csv", "SlumIndustrial,GuardPost,15", "SlumIndustrial,GuardPost,200"],
  ])("editing one area type in %s leaves other areas identical", (file, old, edited) => {
    const after = areasFrom({ areas: 8 }, { [file]: replacing(old, edited) });
    expect(differing(after)).toEqual([2, 3]);
    expect(after.map((area) => area.polygon)).toEqual(before.map((area) => area.polygon));
  });

  test("a refresh draws one area's contracts again and nothing else", () => {
    const [once, twice] = [1, 2].map((refreshes) => areasFrom({ areas: 8, refresh: 5, refreshes }));
    expect(differing(once)).toEqual([5]);
    expect(differing(twice)).toEqual([5]);
    expect(once[4]).toEqual({ ...before[4], refreshes: 1, contracts: once[4].contracts });
    expect(once[4].contracts).not.toEqual(before[4].contracts);
    expect(twice[4].contracts).not.toEqual(once[4].contracts);
  });

  test("changing a device's defence moves no node or link", () => {
    const changes = {
      "devices.csv": replacing("Firewall,false,2,3,3,5", "Firewall,false,2,3,7,12"),
    };
    const wiring = (drawn) =>
      drawn.flatMap(({ contracts }) =>
        contracts.map(({ nodes, links }) => [
          links,
          nodes.map(({ device, x, y }) => [device, x, y]),
        ]),
      );
    const after = areasFrom({ areas: 8 }, changes);
    expect(differing(after)).toHaveLength(8);
    expect(wiring(after)).toEqual(wiring(before));
  });
});
