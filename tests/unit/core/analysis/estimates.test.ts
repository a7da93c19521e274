import { expect, test } from "vitest";
import { estimateMean } from "../../../../src/core/analysis/statistics/estimates.ts";
import { summarise } from "../../../../src/core/analysis/survey/summary.ts";
import { judge } from "../../../../src/core/analysis/targets/verdicts.ts";
import { madeUpStudy } from "../../support/made-up-study.ts";

const SEEDS = 12;
const study = await madeUpStudy(SEEDS, {});
const request = { path: [], target: { name: "", of: "runs", value: "AVERAGE(turns)", min: 0 } };

test.each([
  ["even runs", (run) => 10 + run],
  ["a long tail", (run) => 2 ** run],
  ["runs that all agree", () => 4],
  ["yes and no", (run) => Number(run > 1)],
])("a survey gives the mean of %s the interval that a target does", async (_, turnsOf) => {
  const { groups } = await study(
    (run) => ({ turns: turnsOf(run) }),
    (project) => judge(project, request),
  );
  const { mean } = summarise(Float64Array.from({ length: SEEDS }, (__, run) => turnsOf(run)));
  expect(mean.low).toBeCloseTo(groups[0].interval.low, 9);
  expect(mean.high).toBeCloseTo(groups[0].interval.high, 9);
});

test("one run says nothing of the spread", () => {
  expect(estimateMean([3])).toEqual({ value: 3, low: -Infinity, high: Infinity, count: 1 });
});
