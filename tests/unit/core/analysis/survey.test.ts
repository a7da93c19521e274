import { expect, test } from "vitest";
import { binned, binWidthFor } from "../../../../src/core/analysis/charts/bins.ts";
import { densityOf } from "../../../../src/core/analysis/survey/density.ts";
import { ATTEMPTS, rejectionsOf } from "../../../../src/core/analysis/survey/rejections.ts";
import { outliersOf, summarise } from "../../../../src/core/analysis/survey/summary.ts";
import {
  batchOf,
  declareStudy,
  runsWhere,
  studyOf,
} from "../../../../src/core/analysis/survey/survey.ts";
import { sweepQuantity } from "../../../../src/core/analysis/sweep/quantity-sweep.ts";
import { stopsAcross } from "../../../../src/core/analysis/sweep/span.ts";
import { cellsNamed } from "../../../../src/core/analysis/variables/named-cells.ts";
import { cellEdit, floorModel, inputsFor, resolve } from "../../../../src/library/index.ts";
import { batchKey, measured } from "../../../../src/core/model/batch.ts";
import { studyBatchOf } from "../../../../src/core/project/studies/study-table.ts";
import { farm } from "../../support/farm.ts";
import { floorStudy } from "../../support/floor-study.ts";
import { projectOf, runBatch } from "../../support/projects.ts";

const open = ({ files, config }) => projectOf(files, config);
const surveyOf = (project) => ({
  model: floorModel,
  inputs: inputsFor(project, floorModel, { tier: "2", depth: 2, informed: "off" }),
  seeds: 80,
});

test("a summary skips missing values, and outliers come furthest first", () => {
  const values = Float64Array.from([
    NaN,
    ...Array.from({ length: 99 }, (_, at) => at + 1),
    400,
    -900,
  ]);
  const summary = summarise(values);
  expect(summary).toMatchObject({ least: -900, greatest: 400, percentiles: [5, 25, 50, 75, 95] });
  expect(outliersOf(values, summary)).toEqual([101, 100]);
  expect(summarise(Float64Array.of(NaN))).toBeUndefined();
  expect(summarise(Float64Array.of(1, 1, 1)).mean.low).toBeLessThan(0.5);
});

test("a density map puts each run in one cell, on a grid that also holds the saved runs", () => {
  const edited = [Float64Array.of(1, 1, 3, NaN), Float64Array.of(5, 5, 6, 6)];
  const { across, up, rows } = densityOf(edited, [Float64Array.of(0), Float64Array.of(7)]);
  expect([across.starts, up.starts]).toEqual([
    [0, 1, 2, 3],
    [5, 6, 7],
  ]);
  expect(rows[0].points[1]).toEqual({ x: 1, y: 0.5, rows: Int32Array.of(0, 1) });
  expect(rows.flatMap(({ points }) => points.flatMap((point) => [...point.rows]))).toEqual([
    0, 1, 2,
  ]);
  expect(rows[2].saved[0].y).toBe(1);
});

test("a kept survey is the same runs, and a formula finds seeds among them", async () => {
  const { project, folder } = await open(floorStudy());
  const survey = surveyOf(project);
  const kept = project.apply(declareStudy(project, "kept", studyOf(survey)));
  const batch = studyBatchOf(kept, "kept");
  expect(batchKey(batch)).toBe(batchKey(batchOf(survey)));
  const lengths = measured(await runBatch(kept, batch), "pathLength");
  const median = summarise(lengths).percentiles[2];
  const { value } = await resolve(kept, folder, (now) =>
    runsWhere(now, "kept", `pathLength > ${median}`),
  );
  expect([...value.rows]).toEqual([...lengths.keys()].filter((run) => lengths[run] > median));
});

test("rejected attempts are laid to the rule that refused them", async () => {
  const { project: easy } = await open(floorStudy());
  const project = easy.apply([
    cellEdit(easy, cellsNamed(easy, "floorSettings.value:minPath")[0], 1.7),
  ]);
  const batch = batchOf(surveyOf(project), ATTEMPTS.kind);
  const { attempts, rules } = rejectionsOf(floorModel, await runBatch(project, batch));
  expect(rules[0].rule).toMatch(/short/);
  expect(rules.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1 - 80 / attempts);
});

test("a sweep stops at round values on the cell's steps, ends included", () => {
  expect(stopsAcross([1, 4], { start: 0, step: 1 })).toEqual([1, 2, 3, 4]);
  expect(stopsAcross([0.35, 0.1], { start: 0.2, step: 0.1 })).toEqual([0.1, 0.2, 0.3]);
  expect(stopsAcross([3, 997], { start: 0, step: 1 })).toEqual([
    3, 100, 200, 300, 400, 500, 600, 700, 800, 900, 997,
  ]);
});

test("a target is swept across a cell's values", async () => {
  const { project } = await open(farm());
  const sweep = {
    quantity: { target: 0 },
    swept: cellsNamed(project, "crops.seedCost:melon")[0],
    values: [15, 45],
  };
  const points = await sweepQuantity(project, sweep);
  const paybacks = points.map(({ result }) => result.groups.map(({ value }) => +value.toFixed(6)));
  expect(paybacks).toEqual([
    [2.7, 5.4, 2.7],
    [2.7, 1.8, 2.7],
  ]);
});

test("a metric that varies only by rounding has one bin and no outliers", () => {
  const steady = Float64Array.from({ length: 40 }, (_, run) =>
    run === 0 ? 0.3 + 1e-15 : run % 2 ? 0.3 : 0.1 + 0.2,
  );
  expect(binned(steady, binWidthFor(steady))).toMatchObject([{ y: 40 }]);
  expect(densityOf([steady, steady]).across.starts).toEqual([0.3]);
  expect(outliersOf(steady, summarise(steady))).toEqual([]);
});
