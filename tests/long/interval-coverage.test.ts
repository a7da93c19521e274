import { expect, test } from "vitest";
import { evaluationOf, shiftsBetween } from "../../src/core/analysis/impact/shifts.ts";
import { judge } from "../../src/core/analysis/targets/verdicts.ts";
import { Dice } from "../../src/core/random/dice.ts";
import { madeUpStudy } from "../unit/support/made-up-study.ts";

const SEEDS = [2, 3, 5, 10, 20, 50];
const TRIALS = 400;

const rates = {
  for: { trial: { from: 1, to: TRIALS } },
  columns: { rate: "AVERAGEIFS(runs.won, runs.trial, trial)" },
};
const studies = await Promise.all(
  SEEDS.map((seeds) => madeUpStudy(seeds, { sheets: { rates }, trials: TRIALS })),
);
const request = (value, of = "runs") => ({
  path: [],
  target: { name: "", of, by: ["trial"], value, min: 0 },
});

/** For each count of seeds, the share of the trials whose interval does not rule the truth out. */
async function coverage(name, truth, intervalsFrom) {
  const shares = [];
  for (const [at, study] of studies.entries()) {
    const intervals = await intervalsFrom(study, () => Dice.fromSeed(`${name} ${SEEDS[at]}`));
    const misses = intervals.filter((each) => each && (truth < each.low || each.high < truth));
    shares.push(1 - misses.length / TRIALS);
  }
  // The figures in docs/reference/charts.md.
  console.log(`${name}: ${shares.map((share) => (100 * share).toFixed(1)).join(" ")}`);
  return shares;
}

const winning = (rate) => (luck) => ({ won: Number(luck < rate) });
const even = (luck) => ({ turns: 100 * luck });
const longTailed = (luck) => ({ turns: -10 * Math.log(1 - luck) });
const mostlyFour = (luck) => ({ survivors: luck < 0.85 ? 4 : 2 });

test.each([
  ["a share of 0.5", request("AVERAGE(won)"), winning(0.5), 0.5],
  ["a share of 0.88", request("AVERAGE(won)"), winning(0.88), 0.88],
  ["a share of 0.985", request("AVERAGE(won)"), winning(0.985), 0.985],
  ["a ratio of 0.88", request("SUM(won) / COUNT(won)"), winning(0.88), 0.88],
  ["a sheet's share of 0.88", request("rate", "rates"), winning(0.88), 0.88],
  ["a percentage lost", request("100 * (1 - AVERAGE(won))"), winning(0.95), 5],
  ["an even mean", request("AVERAGE(turns)"), even, 50],
  ["a long-tailed mean", request("AVERAGE(turns)"), longTailed, 10],
  ["a mean of mostly one value", request("AVERAGE(survivors)"), mostlyFour, 3.7],
  ["a median", request("MEDIAN(turns)"), longTailed, 10 * Math.LN2],
  ["a 90th percentile", request("PERCENTILE(turns, 0.9)"), longTailed, 10 * Math.LN10],
  ["a standard deviation", request("STDEV(turns)"), even, 100 / Math.sqrt(12)],
])("the interval of %s holds the truth at small counts", async (name, target, run, truth) => {
  const shares = await coverage(name, truth, async (study, newDice) => {
    const dice = newDice();
    const { groups } = await study(
      () => run(dice.fraction()),
      (project) => judge(project, target),
    );
    return groups.map(({ interval }) => interval);
  });
  expect(Math.min(...shares)).toBeGreaterThan(0.9);
});

test.each([
  ["a large change in a share", "won", [winning(0.8), winning(0.3)], -0.5],
  ["a small change in a share", "won", [winning(0.8), winning(0.65)], -0.15],
  ["a change in a mean", "turns", [even, (luck) => ({ turns: 100 * luck + 30 * luck ** 2 })], 10],
])("the interval of %s holds the truth at small counts", async (name, value, sides, truth) => {
  const shares = await coverage(name, truth, async (study, newDice) => {
    const readings = [];
    for (const run of sides) {
      const dice = newDice();
      readings.push(
        await study(
          () => run(dice.fraction()),
          (project) => evaluationOf(project, request(value)),
        ),
      );
    }
    // A number that did not move is never listed with an interval.
    return shiftsBetween(...readings).map(
      ({ before, after, interval }) => before !== after && interval,
    );
  });
  expect(Math.min(...shares)).toBeGreaterThan(0.9);
});
