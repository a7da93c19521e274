import { expect, test } from "vitest";
import { impactOf } from "../../../../src/core/analysis/impact/impact.ts";
import { rankCells } from "../../../../src/core/analysis/impact/ranking.ts";
import {
  averageOf,
  evaluationOf,
  shiftsBetween,
} from "../../../../src/core/analysis/impact/shifts.ts";
import { cellQuantity } from "../../../../src/core/analysis/impact/quantity.ts";
import { shiftTexts } from "../../../../src/core/analysis/impact/wording.ts";
import { cellsNamed } from "../../../../src/core/analysis/variables/named-cells.ts";
import { cellEdit, configEdit } from "../../../../src/core/project/edits/edits.ts";
import { ThreadRunner } from "../../../../src/core/runtime/runner.ts";
import { farm } from "../../support/farm.ts";
import { floorStudy } from "../../support/floor-study.ts";
import { projectOf } from "../../support/projects.ts";

async function opened({ files, config }) {
  const [batches, runner] = [[], new ThreadRunner()];
  const runBatch = (...call) => (batches.push(call[1]), runner.runBatch(...call));
  const { project } = await projectOf(files, config, { runner: { runBatch } });
  const edited = (name, value) =>
    project.apply([cellEdit(project, cellsNamed(project, name)[0], value)]);
  const impact = (after) => impactOf({ before: project, after });
  return { project, batches, edited, impact };
}

test("an edit's impact names the target that turned, and the columns that moved, largest first", async () => {
  const { edited, impact } = await opened(farm());
  const { targets, shifts } = await impact(edited("crops.price:melon", 120));
  expect(targets).toMatchObject([
    { name: "Crops pay back", verdicts: ["inside", "outside"], groups: [{ label: "melon" }] },
  ]);
  expect(targets[0].groups[0].after).toBeCloseTo(5.4);
  expect(shifts[0].column).toBe("daily");
  expect(shifts.find(({ column }) => column === "takings")).toMatchObject({
    before: 81,
    after: 162,
    rows: { changed: 2, total: 6, largest: { label: "melon · spring", before: 90, after: 180 } },
  });
});

test("rows that a filter takes out do not put the rest out of line", async () => {
  const game = farm();
  game.config.sheets.harvests.where = "crop.days < 9";
  const { edited, impact } = await opened(game);
  expect((await impact(edited("crops.days:turnip", 10))).shifts).toEqual([]);
});

test("a study's shifts have intervals, and those within noise are left out", async () => {
  const { edited, impact } = await opened(floorStudy());
  const { shifts } = await impact(edited("floorKnobs.easiest:maxRoomSize", 11));
  const area = shifts.find(({ column }) => column === "roomArea");
  expect(area.interval.low).toBeGreaterThan(0);
  expect(area.seeds).toBe(60);
  const slight = await impact(edited("floorSettings.value:overlapChance", 0.26));
  expect(slight.shifts).toEqual([]);
});

test("a study that an edit cannot reach is not run", async () => {
  const game = floorStudy([{ name: "Long", of: "floors", value: "pathLength", min: 1 }]);
  const { edited, impact, batches } = await opened({
    ...game,
    files: { ...game.files, "shop.csv": "id,cost\nrope,4\n" },
  });
  expect(await impact(edited("shop.cost", 9))).toMatchObject({ targets: [], shifts: [] });
  expect(batches).toEqual([]);
});

test("the interval of a change covers the true change about 95 times in 100", async () => {
  const { project, edited } = await opened(floorStudy([], { seeds: 20 }));
  const sides = [project, edited("floorKnobs.easiest:maxRoomSize", 9)];
  const shifts = [];
  for (let sample = 0; sample < 300; sample++) {
    const readings = [];
    for (const side of sides) {
      const reseeded = side.apply([configEdit(side, ["studies", "floors", "seed"], `s${sample}`)]);
      const read = (current) => evaluationOf(current, averageOf("floors", "roomArea"));
      readings.push(await project.runtime.resolve(() => read(reseeded)));
    }
    shifts.push(...shiftsBetween(...readings));
  }
  // All the samples together know the change seventeen times better than any one of them.
  const truth = shifts.reduce((sum, { before, after }) => sum + after - before, 0) / shifts.length;
  const covering = shifts.filter(({ interval }) => interval.low <= truth && truth <= interval.high);
  expect(covering.length / shifts.length).toBeGreaterThan(0.91);
  expect(covering.length / shifts.length).toBeLessThan(0.98);
});

test("the cells behind a computed number are ranked, and a long table takes few nudges", async () => {
  const { project } = await opened(farm(400));
  let nudges = 0;
  const subject = cellQuantity(project, { table: "harvests", column: "daily", row: 3 });
  const { levers, settled, cellCount } = await rankCells(project, subject, () => nudges++);
  expect(levers.map(({ label }) => label).sort()).toEqual([
    "melon · days",
    "melon · price",
    "melon · seedCost",
    "melon · yield",
    "winter · growth",
  ]);
  expect(levers.at(-1)).toMatchObject({
    label: "melon · seedCost",
    nudge: [30, 35],
    before: 10.5,
    after: 9.25,
  });
  expect([settled, cellCount]).toEqual([1602, 1602]);
  expect(nudges).toBeLessThan(120);
});

test("a study's target is traced through the model to the cell that moves it most", async () => {
  const target = { name: "Strong", of: "floors", value: "enemyStrength", min: 0 };
  const { project } = await opened(floorStudy([target], { seeds: 20 }));
  const { levers } = await rankCells(project, { target: 0, isPooled: true });
  expect(levers[0].label).toBe("enemyStrength · easiest");
  expect(levers[0].interval.low).toBeGreaterThan(0);
});

test("a count among mixed settings is nudged by whole steps, and so is ranked", async () => {
  const target = { name: "Rooms", of: "floors", value: "rooms", min: 0 };
  const { project } = await opened(floorStudy([target], { seeds: 20 }));
  const { levers } = await rankCells(project, { target: 0, isPooled: true });
  expect(levers.find(({ label }) => label === "minRooms · value").nudge).toEqual([2, 3]);
});

test("an edit reaches a study through the value that the study sets", async () => {
  const set = { table: "floorKnobs", row: "enemyTokens", column: "easiest", to: "SUM(waves.size)" };
  const game = floorStudy([], { seeds: 20, for: { only: [1] }, set });
  const { edited, impact } = await opened({
    ...game,
    files: { ...game.files, "waves.csv": "id,size\nfirst,5\n" },
  });
  const { shifts } = await impact(edited("waves.size", 30));
  expect(shifts.map(({ column }) => column)).toContain("tokens");
});

test("a change that every seed shares is told without rounding noise for its interval", () => {
  const shift = { before: 0.79, after: 1, interval: { low: 0.21 - 8e-16, high: 0.21 + 8e-16 } };
  expect(shiftTexts(shift).change).toBe("+0.21 ± 0");
});
