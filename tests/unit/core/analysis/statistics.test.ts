import { expect, test } from "vitest";
import {
  estimateChange,
  estimateMean,
  estimateShare,
  isClear,
} from "../../../../src/core/analysis/statistics/estimates.ts";
import { Dice } from "../../../../src/core/random/dice.ts";

function coverage(estimate, size, draw, truth) {
  const dice = Dice.fromSeed("coverage");
  const covers = () => {
    const { low, high } = estimate(Array.from({ length: size }, () => draw(dice)));
    return low <= truth && truth <= high;
  };
  return Array.from({ length: 2000 }, covers).filter(Boolean).length / 2000;
}

test.each([
  ["a mean of 100", estimateMean, 100, (dice) => dice.between(1, 6), 3.5],
  ["a share near 1", estimateShare, 200, (dice) => Number(dice.chance(0.95)), 0.95],
])(
  "the interval of %s covers the truth about 95 times in 100",
  (_, estimate, size, draw, truth) => {
    expect(Math.abs(coverage(estimate, size, draw, truth) - 0.95)).toBeLessThan(0.02);
  },
);

test("six runs can't rule out a long tail, so a bell curve's mean is covered 98 times in 100", () => {
  const bell = (dice) => dice.fraction() + dice.fraction() + dice.fraction();
  expect(Math.abs(coverage(estimateMean, 6, bell, 1.5) - 0.98)).toBeLessThan(0.01);
});

test("a sample against itself has changed by exactly nothing, and missing runs are left out", () => {
  const sample = [3, NaN, 8, 1];
  const change = estimateChange(sample, sample);
  expect(change).toEqual({ value: 0, low: 0, high: 0, count: 3 });
  expect(isClear(change)).toBe(false);
});

test("a change in wins is clear only once as many seeds flip as the sign test asks", () => {
  const losing = (flips) => Array.from({ length: 200 }, (_, run) => Number(run >= flips));
  const verdicts = [0, 4, 5, 6].map((flips) => isClear(estimateChange(losing(0), losing(flips))));
  expect(verdicts).toEqual([false, false, false, true]);
  expect(estimateChange(losing(3), losing(3))).toMatchObject({ low: 0, high: 0 });
});
