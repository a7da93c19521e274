import { expect, test } from "vitest";
import { cityModel } from "../../../../src/games/city/model/city-model.ts";
import { cities, replacing } from "./frozen-rules.ts";

const run = cities({ areas: 5 })("42");
const { city } = JSON.parse(JSON.stringify(run.toJson()));
const contracts = city.areas.flatMap((area) => area.contracts);
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("the seed catalogue is unchanged: raise the model's version if it must change", async () => {
  const lines = [
    ["42", { areas: 1 }],
    ["42", { areas: 10 }],
    ["42", { areas: 10, refresh: 2 }],
    ["42", { areas: 10, playerLevel: 20 }],
    ["neon", { areas: 6 }],
    ["夜の街", { areas: 100 }],
  ].map(([seed, inputs]) => {
    const { fingerprint, metrics, city: drawn } = cities(inputs)(seed);
    const [{ company, building, intrusion }] = drawn.areas.at(-1).contracts;
    return [
      `seed ${seed}, ${Object.entries(inputs).flat().join(" ")}: ${fingerprint}`,
      `${metrics.contracts} contracts, ${metrics.nodes} nodes, mean route cost ${metrics.cost}`,
      `last area: ${company} (${building.name}) by ${intrusion.route.map(({ node }) => node).join(" ")}`,
    ].join("\n  ");
  });
  await expect(`city, version ${cityModel.version}\n\n${lines.join("\n")}\n`).toMatchFileSnapshot(
    "seed-catalogue.txt",
  );
});

test("the metrics can be worked out from the JSON", () => {
  const nodes = contracts.flatMap((contract) => contract.nodes);
  expect(run.metrics.contracts).toBe(contracts.length);
  expect(run.metrics.nodes).toBe(nodes.length);
  expect(run.metrics.defence).toBeCloseTo(sum(nodes.map((node) => node.defence)) / nodes.length);
  for (const { intrusion, nodes: own, stages, targets, failureRating } of contracts) {
    const hacked = intrusion.route.map((node) => own[node]);
    const caught = 1 - hacked.reduce((unseen, node) => unseen * (1 - node.alarmChance), 1);
    expect(targets).toHaveLength(stages);
    expect(intrusion.cost).toBeCloseTo(sum(hacked.map((node) => node.defence ** 1.5)));
    expect(intrusion.expectedPenalty).toBeCloseTo(caught * failureRating);
  }
});

test("a game's own table can stand in for a role, through a sheet", () => {
  const columns = { areaType: "odds.zone", building: "odds.site", weight: "odds.chance" };
  const mapped = cities(
    { areas: 5 },
    {
      "buildingWeights.csv": replacing("areaType,building,weight", "zone,site,chance"),
    },
    [
      [["sheets", "renamed"], { for: { odds: "buildingWeights" }, columns }],
      [["roles", "buildingWeights"], "renamed"],
    ],
  );
  expect(mapped("42").fingerprint).toBe(run.fingerprint);
});

test("a formula that can't rate some node is a problem before any seed is drawn", () => {
  const withCost = (formula) => () =>
    cities({}, {}, [[["formulas", "nodeCost(defence)"], formula]]);
  expect(withCost("8 - defence")).toThrow("nodeCost gives -1 at defence 9");
  expect(withCost("1 / ABS(defence - 9)")).toThrow(/zero/);
});

test("the summary names every area and company", () => {
  const text = run.toText();
  expect(text).toMatch(/^Area 1: Residential Slum, borders 2/);
  expect(text.match(/^Area /gm)).toHaveLength(5);
  expect(contracts.filter(({ company }) => !text.includes(company))).toEqual([]);
});

test("the fingerprint follows the result, and not the rules that had no say in it", () => {
  const fingerprintWith = (before, after) =>
    cities({ areas: 1 }, { "devices.csv": replacing(before, after) })("42").fingerprint;
  const { fingerprint } = cities({ areas: 1 })("42");
  expect(fingerprintWith("Phone,false,1,2,1,2,0.5", "Phone,false,1,2,1,2,0.51")).not.toBe(
    fingerprint,
  );
  expect(fingerprintWith("Database,false,1,2,4,6", "Database,false,1,2,4,9")).toBe(fingerprint);
});

test.each(Object.entries(cityModel.details))(
  "%s rows have the declared columns",
  (kind, columns) => {
    const rows = run.details(kind);
    expect(new Set(rows.map((row) => Object.keys(row).join()))).toEqual(
      new Set([columns.map((column) => column.name).join()]),
    );
  },
);

test("detail rows add up to the city", () => {
  const total = (kind, column) => sum(run.details(kind).map((row) => row[column]));
  expect(run.details("nodes")).toHaveLength(run.metrics.nodes);
  expect(total("areas", "contracts")).toBe(contracts.length);
  expect(total("buildings", "drawn")).toBe(contracts.length);
  expect(total("buildings", "expected")).toBeCloseTo(contracts.length);
  expect(total("nodes", "onRoute")).toBe(total("contracts", "hacks"));
});

test("two games differ in buildings only as far as the rules let them", () => {
  const fixed = {
    "areaTypes.csv": replacing("10,15,1,1", "12,12,1,1"),
    "buildingWeights.csv": replacing(/^SlumResidential,(?!Factory).*\n/gm, ""),
  };
  const distinct = (city, trait) =>
    sum(city.details("contrasts").map((row) => (row.trait === trait ? row.distinct : 0)));
  const alike = cities({ areas: 1 }, fixed)("42");
  expect(distinct(alike, "Area type")).toBe(0);
  expect(distinct(alike, "Building")).toBe(0);
  expect(distinct(alike, "Device mix")).toBeGreaterThan(0.5);
  expect(distinct(run, "Building")).toBeGreaterThan(0);
});
