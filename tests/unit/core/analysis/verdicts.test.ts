import { describe, expect, test } from "vitest";
import { targetOfChart } from "../../../../src/app/targets/target-of-chart.ts";
import { chartOf } from "../../../../src/core/analysis/charts/chart.ts";
import { positionedSliders } from "../../../../src/core/analysis/charts/page.ts";
import { pinnedBy } from "../../../../src/core/analysis/charts/sliders.ts";
import { impactOf } from "../../../../src/core/analysis/impact/impact.ts";
import { groupsText } from "../../../../src/core/analysis/impact/wording.ts";
import { checkProject } from "../../../../src/core/analysis/check/check.ts";
import { judge } from "../../../../src/core/analysis/targets/verdicts.ts";
import { cellEdit, configEdit } from "../../../../src/library/index.ts";
import { madeUpStudy } from "../../support/made-up-study.ts";
import { projectOf } from "../../support/projects.ts";

const FOES = { "foes.csv": "id,hp,armor,cap\nimp,10,2,20\nogre,400,10,\n" };
const judging = (target) => (project) =>
  judge(project, { path: ["targets", 0], target: { name: "", ...target } });

describe("a row that can't be judged fails its target", () => {
  const checked = async (target) => {
    const { project } = await projectOf(FOES, {
      targets: [{ name: "Fair", of: "foes", ...target }],
    });
    const { passed, targets } = await checkProject(project);
    return [passed, targets[0].verdict];
  };

  test.each([
    { value: "MAX(hp / (10 - armor))", max: 20 },
    { value: "SUM(hp / (10 - armor)) / ROWS(hp)", max: 20 },
    { value: 'COUNTIF(hp / (10 - armor), ">20")', max: 0 },
    { value: "COUNT(hp / (10 - armor))", max: 20 },
    { value: "SUM(hp) / COUNTA(hp / (10 - armor))", max: 2000 },
    { value: "MAX(hp)", where: "hp / (10 - armor) > 0", max: 20 },
    { value: "MAX(hp)", by: ["1 / (10 - armor)"], max: 20 },
    { value: 'MAX(IF(armor < 10, hp, "immune"))', max: 20 },
    { value: "hp", by: ["id"], max: "cap" },
    { value: "hp", by: ["id"], min: "MIN(cap) - 20", max: 'IF(id = "imp", 20, "")' },
    { value: "hp", by: ["id"], where: 'id = "ogre"', min: "MAX(cap)" },
  ])("%j", async (target) => {
    expect(await checked(target)).toEqual([false, "error"]);
  });

  test("and the row is named", async () => {
    const { project } = await projectOf(FOES);
    const { groups } = judging({ of: "foes", value: "MAX(hp / (10 - armor))", max: 20 })(project);
    expect(groups[0].problem.place).toEqual({ table: "foes", row: 1 });
  });

  test.each([
    { value: "MAX(IFERROR(hp / (10 - armor), 0))", max: 20 },
    { value: "MAX(hp / (10 - armor))", where: "armor < 10", max: 20 },
  ])("but not where the designer has provided for it: %j", async (target) => {
    expect(await checked(target)).toEqual([true, "inside"]);
  });
});

describe("a few runs that are all won", () => {
  const sheets = {
    rates: { for: { only: [1] }, columns: { rate: "AVERAGE(runs.won)", fixed: "1" } },
    onward: { for: { rate: "rates" }, columns: { percent: "100 * rate.rate" } },
    each: { for: { run: "runs" }, columns: { score: "run.won" } },
  };
  const judged = async (seeds, target, run = () => ({ won: 1, survivors: 4 })) =>
    (await madeUpStudy(seeds, { sheets }))(run, judging(target));
  const TARGETS = [
    { of: "runs", value: "SUM(won) / COUNT(won)", min: 0.99 },
    { of: "runs", value: "100 - 100 * AVERAGE(won)", max: 1 },
    { of: "runs", value: "AVERAGE(survivors)", min: 3.95 },
    { of: "rates", value: "rate", min: 0.99 },
    { of: "onward", value: "percent", min: 99 },
    { of: "each", value: "SUM(score) / ROWS(score)", min: 0.99 },
    { of: "tiers", value: "AVERAGE(runs.won)", min: 0.99 },
  ];

  test.each(TARGETS)("prove nothing, where many do: %j", async (target) => {
    const verdicts = [];
    for (const seeds of [1, 2, 3, 20, 500]) verdicts.push((await judged(seeds, target)).verdict);
    expect(verdicts).toEqual(["error", "error", "error", "close", "inside"]);
  });

  test("don't show that none is ever lost", async () => {
    const target = { of: "runs", value: "MIN(won)", min: 1 };
    expect((await judged(10, target)).verdict).toBe("close");
    expect((await judged(100, target)).verdict).toBe("inside");
  });

  test("leave a sheet's other columns exact", async () => {
    const { verdict, seeds } = await judged(2, { of: "rates", value: "fixed", min: 1 });
    expect([verdict, seeds]).toEqual(["inside", undefined]);
  });

  test("a sheet has the interval that the same formula has on its study", async () => {
    const intervalOf = async (of, value) =>
      (await judged(40, { of, value, min: 0 }, (run) => ({ won: Number(run % 4 > 0) }))).groups[0]
        .interval;
    const own = await intervalOf("runs", "SUM(won) / COUNT(won)");
    expect(own.high - own.low).toBeGreaterThan(0.2);
    expect(await intervalOf("rates", "rate")).toEqual(own);
  });

  test("a bound made from the runs is as uncertain as a value", async () => {
    const target = { of: "runs", value: "AVERAGE(turns)", max: "AVERAGE(survivors)" };
    const run = (number) => ({ turns: 49 + (number % 2) / 10, survivors: 100 * (number % 2) });
    expect((await judged(10, target, run)).verdict).toBe("close");
  });
});

const LEVELS = {
  sheets: {
    hits: { for: { foe: "foes", level: { from: 1, to: 80 } }, columns: { hits: "foe.hp / level" } },
  },
};

test("Changes counts the groups that turned apart from those that only moved", async () => {
  const target = { name: "Hits", of: "hits", by: ["level"], value: "MAX(hits)", max: 400 };
  const { project } = await projectOf(FOES, { ...LEVELS, targets: [target] });
  const after = project.apply([cellEdit(project, { table: "foes", row: 1, column: "hp" }, 1700)]);
  const { targets } = await impactOf({ before: project, after });
  expect(groupsText(targets[0])).toMatch(/^level \d, and 3 more of 80; 76 other groups moved$/);
});

test.each([
  [{ x: "level", where: "level < 4" }, { "at.foe": "ogre" }],
  [{ x: "foe" }, { "at.level": "5" }],
])(
  "a target set from %j judges the points shown at %j, and draws its band there",
  async (look, address) => {
    const { project } = await projectOf(FOES, LEVELS);
    const request = { path: ["charts", 0], chart: { title: "", of: "hits", y: "hits", ...look } };
    const sliders = positionedSliders(project, request, address);
    const target = { name: "Hits", ...targetOfChart(request.chart, sliders), max: 100 };
    const declared = project.apply([configEdit(project, ["targets"], [target])]);
    const [panel] = chartOf(declared, { ...request, pinned: pinnedBy(sliders) }).panels;
    expect(judging(target)(declared).groups.map(({ value }) => value)).toEqual(
      panel.series[0].points.map(({ y }) => y),
    );
    expect(panel.bands).toMatchObject([{ name: "Hits" }]);
  },
);
