import { expect, test } from "vitest";
import { campaignModel } from "../../../../../src/library/index.ts";
import { frozenProject, meanOf, runsOf } from "../playtest/frozen-rules.ts";

const project = await frozenProject();

test("a campaign is won by clearing every floor, and ends at the first that is not", () => {
  const runs = runsOf(project, campaignModel, { tier: 1 }, 60);
  expect(new Set(runs.map(({ metrics }) => metrics.won))).toEqual(new Set([0, 1]));
  for (const run of runs) {
    const { won, floorsCleared } = run.metrics;
    expect(floorsCleared === 3).toBe(won === 1);
    expect(run.details("floors")).toHaveLength(floorsCleared + 1 - won);
  }
});

test("no two floors of a batch of campaigns share a seed", () => {
  const seeds = runsOf(project, campaignModel, { tier: 1, level: 5 }, 6).flatMap(({ played }) =>
    played.map(({ run }) => run.seed),
  );
  expect(seeds.length).toBeGreaterThan(12);
  expect(new Set(seeds).size).toBe(seeds.length);
});

test("wounds, deaths and Faith are carried to the next floor, less the rest", async () => {
  const weary = await frozenProject([
    ["playRules", "restHeal", "value", 0],
    ["playRules", "restFaith", "value", 0],
  ]);
  const onward = runsOf(weary, campaignModel, { tier: 2, level: 5 }, 40).filter(
    ({ played }) => played.length > 1,
  );
  expect(onward.some(({ played }) => played[1].units < 4)).toBe(true);
  for (const [first, second] of onward.map(({ played }) => played)) {
    const { squad, faith } = first.run.battle;
    const [start] = second.run.replay().frames;
    expect(start.faith).toBe(faith);
    expect(start.pieces.map(({ hp }) => hp)).toEqual(squad.map(({ hp }) => hp));
    expect(second.units).toBe(squad.length);
  }
});

test("informed generation gives a strong player harder floors, and uninformed does not", () => {
  const secondFloor = (informed, skill) => {
    const floors = runsOf(project, campaignModel, { tier: 2, level: 10, informed, skill }, 30)
      .map(({ played }) => played[1])
      .filter((descent) => descent?.units === 4);
    return meanOf(
      floors.map(({ run }) => run),
      "difficulty",
    );
  };
  expect(secondFloor("on", 1)).toBeGreaterThan(secondFloor("on", 0) + 0.01);
  expect(secondFloor("off", 1)).toBeCloseTo(secondFloor("off", 0), 9);
});

test("the record follows the project's formula, kept between 0 and 1", async () => {
  const rising = await frozenProject([], {
    "squadPerformance(previous, objectiveDone, healthLost, deaths)": "previous + 0.3",
  });
  const [run] = runsOf(rising, campaignModel, { tier: 1, level: 10 }, 1);
  expect(run.details("floors").map(({ performance }) => performance)).toEqual([0.5, 0.8, 1]);
});
