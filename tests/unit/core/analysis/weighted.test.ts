import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { chartOf } from "../../../../src/core/analysis/charts/chart.ts";
import { suggestCharts } from "../../../../src/core/analysis/charts/suggest.ts";
import { impactOf } from "../../../../src/core/analysis/impact/impact.ts";
import { rankCells } from "../../../../src/core/analysis/impact/ranking.ts";
import { sweepQuantity } from "../../../../src/core/analysis/sweep/quantity-sweep.ts";
import { targetValues } from "../../../../src/core/analysis/targets/target-values.ts";
import { judge } from "../../../../src/core/analysis/targets/verdicts.ts";
import { tune } from "../../../../src/core/analysis/tuning/tune.ts";
import { exportTables } from "../../../../src/core/export/tables.ts";
import { explainCell } from "../../../../src/core/formula/editor/explain.ts";
import { evaluateColumn } from "../../../../src/core/formula/evaluate/evaluate.ts";
import { cellEdit, valuesOf } from "../../../../src/library/index.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

/** A blow does 1, or on a critical hit 11 or 21. So there are three outcomes, far from equally likely. */
const STRIKE = {
  inputs: { hero: "heroes" },
  start: { blow: "1 + CHANCE(hero.crit) * 10 * RANDBETWEEN(1, 2)" },
  results: { blow: "blow", big: "blow > 1", squared: "blow * blow" },
};

async function open(more = {}) {
  const study = { run: "strike", for: { hero: "heroes" } };
  const { project } = await projectOf(
    { "heroes.csv": "id,crit\nknight,0.2\nrogue,0.6\n" },
    {
      tables: { heroes: { file: "heroes.csv", key: "id", columns: { crit: { step: 0.01 } } } },
      simulations: { strike: STRIKE },
      studies: {
        odds: { ...study, exact: true, columns: { part: "probability * blow", twice: "2 * blow" } },
      },
      ...more,
    },
  );
  return project;
}

const read = (project, get) => project.runtime.resolve(() => get(project));
const targetOf = (of, value) => ({ name: "Blows", of, by: ["hero"], value, min: -1 });
const judged = (project, of, value) =>
  read(project, () => judge(project, { path: ["targets", 0], target: targetOf(of, value) }));
const draw = (project, chart) =>
  read(project, () => chartOf(project, { path: ["charts", 0], chart: { of: "odds", ...chart } }));
const near = (numbers, digits = 9) => numbers.map((number) => expect.closeTo(number, digits));
const heights = ({ panels }) => panels[0].series[0].points.map(({ y }) => y);
const KNIGHT = { table: "heroes", row: 0, column: "crit" };

describe("an aggregate over exact outcomes", () => {
  test.each([
    ["AVERAGE(big)", 0.2, 0.6],
    ["twice", 8, 20],
    ["AVERAGE(blow > 11)", 0.1, 0.3],
    ["AVERAGE(FILTER(blow, blow < 20))", 1.9 / 0.9, 3.7 / 0.7],
    ['AVERAGEIF(blow, "<20", twice)', 3.8 / 0.9, 7.4 / 0.7],
    ['AVERAGEIFS(blow, twice, "<40")', 1.9 / 0.9, 3.7 / 0.7],
    ["MEDIAN(blow)", 1, 11],
    ["PERCENTILE(blow, 0.85)", 11, 21],
    ["QUARTILE(blow, 3)", 1, 21],
    ["MODE(blow)", 1, 1],
    ["STDEV(blow)", Math.sqrt(41), Math.sqrt(69)],
    ["GEOMEAN(blow)", 231 ** 0.1, 231 ** 0.3],
    ["MAX(blow) - MIN(blow)", 20, 20],
    ["INTERPOLATE(20, blow, blow)", 20, 20],
  ])("%s means what it does over many runs, and has no interval", async (value, ...expected) => {
    const exact = await judged(await open(), "odds", value);
    const runs = { run: "strike", for: { hero: "heroes" }, seeds: 20_000 };
    const project = await open({ studies: { runs: { ...runs, columns: { twice: "2 * blow" } } } });
    const request = { path: [], target: targetOf("runs", value) };
    const sampled = valuesOf((await read(project, () => targetValues(project, request))).values);
    expect(exact.groups.map((group) => group.value)).toEqual(near(expected));
    expect(exact.groups.map((group) => group.interval)).toEqual([undefined, undefined]);
    expect(exact.seeds).toBeUndefined();
    expect(sampled.map((found, at) => found / expected[at])).toEqual(near([1, 1], 1));
  });

  test.each([
    "SUM(blow)",
    "SUM(twice)",
    "COUNT(blow)",
    "COUNTIF(big, 1) / ROWS(big)",
    'SUMIFS(blow, probability, ">0")',
    "LARGE(blow, 2)",
    "CORREL(blow, squared)",
    "AVERAGE(blow, 3)",
  ])("%s is refused", async (value) => {
    await expect(judged(await open(), "odds", value)).rejects.toThrow(
      /cannot weight the rows of odds/,
    );
  });

  test.each(["SUM(probability * blow)", "SUMPRODUCT(probability, blow)", "SUM(part)", "part"])(
    "%s is weighted by hand, and only once",
    async (value) => {
      const { groups } = await judged(await open(), "odds", value);
      expect(groups.map((group) => group.value)).toEqual(near([4, 10]));
    },
  );

  test("is never weighted twice", async () => {
    await expect(judged(await open(), "odds", "AVERAGE(part)")).rejects.toThrow(/already weights/);
  });

  test("is explained with each row's probability, and goes to a workbook as its value", async () => {
    const columns = { mean: "AVERAGEIFS(odds.blow, odds.hero, hero)" };
    const project = await open({ sheets: { means: { for: { hero: "heroes" }, columns } } });
    const cell = { table: "means", row: 0, column: "mean" };
    const { parts } = (await read(project, () => explainCell(cell, project.catalog))).open();
    const chances = parts.filter(({ label }) => label === "probability");
    expect(chances.map(({ value }) => value)).toEqual(near([0.8, 0.1, 0.1]));
    const request = { format: "xlsx", tables: ["heroes", "odds", "means"] };
    const { files } = await read(project, () => exportTables(project, request, { file: "" }));
    const sheets = Object.values(unzipSync([...files.values()][0])).map((part) => strFromU8(part));
    expect(sheets.join()).toMatch(/<v>10(\.0+\d)?<\/v>/);
    expect(sheets.join()).not.toMatch(/<f[^>]*>[^<]*AVERAGE/);
  });

  test("is weighted in a sheet, in a named formula, and along a sheet's axis", async () => {
    const project = await open({
      formulas: { "usual(who)": "MEDIAN(FILTER(odds.blow, odds.hero = who))" },
      sheets: {
        means: {
          for: { hero: "heroes" },
          columns: { mean: "AVERAGEIFS(odds.blow, odds.hero, hero)", middle: "usual(hero)" },
        },
        pairs: {
          for: { one: "odds", other: "odds" },
          where: 'AND(one.hero = "knight", other.hero = "rogue")',
          columns: { wins: "one.blow > other.blow" },
        },
      },
    });
    expect(await read(project, () => columnOf(project, "means", "mean"))).toEqual(near([4, 10]));
    expect(columnOf(project, "means", "middle")).toEqual([1, 11]);
    const everywhere = (source) => valuesOf(evaluateColumn(source, "heroes", project.catalog))[0];
    expect(everywhere("AVERAGE(pairs.wins = TRUE)")).toBeCloseTo(0.1 * 0.4 + 0.1 * 0.7, 12);
    expect(() => everywhere("SUM(pairs.wins)")).toThrow(/one.probability \* other.probability/);
  });
});

describe("a chart of exact outcomes", () => {
  test.each([
    [{ kind: "histogram", x: "blow", series: "hero" }, [0.8, 0.1, 0.1]],
    [{ kind: "histogram", x: "blow" }, [0.6, 0.2, 0.2]],
    [{ kind: "bar", x: "big" }, [0.6, 0.4]],
    [{ kind: "bar", x: "blow", y: "probability", where: 'hero = "rogue"' }, [0.4, 0.3, 0.3]],
    [{ kind: "bar", x: "hero", y: "blow", spread: "interval" }, [4, 10]],
  ])("%j has probabilities behind its heights", async (chart, expected) => {
    const drawn = await draw(await open(), chart);
    expect(heights(drawn)).toEqual(near(expected));
    expect(drawn.spreadLabel).toBeUndefined();
  });

  test("weights its band and its fitted line", async () => {
    const project = await open();
    const banded = await draw(project, { x: "hero", y: "blow", spread: "quartiles" });
    expect(banded.panels[0].series[0].points).toMatchObject([{ high: 1 }, { high: 21 }]);
    const scatter = { kind: "scatter", x: "blow", y: "squared", fit: true, panels: "hero" };
    // The covariance of a knight's blow and its square, over the blow's variance.
    expect((await draw(project, scatter)).panels[0].fit.slope).toBeCloseTo((1060 - 4 * 57) / 41, 9);
  });

  test("leaves off a histogram's far tail and says so, unless its scale is logarithmic", async () => {
    const tosses = { start: { head: 0 }, step: { head: "CHANCE(0.5)" }, until: "head" };
    const project = await open({
      simulations: { tosses: { ...tosses, results: { count: "steps" } } },
      studies: { odds: { run: "tosses", exact: true } },
    });
    const plain = await draw(project, { kind: "histogram", x: "count" });
    expect(heights(plain)).toEqual(near(Array.from({ length: 14 }, (_, at) => 0.5 ** (at + 1))));
    expect(plain.remark).toMatch(/Tails/);
    const whole = await draw(project, { kind: "histogram", x: "count", yAxis: { log: true } });
    expect(heights(whole).reduce((sum, height) => sum + height)).toBeCloseTo(1, 11);
    expect(whole.remark).toBeUndefined();
  });

  test("is never suggested for the probability itself", async () => {
    const project = await open();
    const suggested = await read(project, () => suggestCharts(project, "odds"));
    expect(suggested.flatMap(({ columns }) => columns)).not.toContain("probability");
  });
});

describe("exact odds have no noise", () => {
  const target = { name: "Crits", of: "odds", where: 'hero = "knight"', value: "AVERAGE(big)" };
  const targets = [{ ...target, min: 0.365, max: 0.375 }];

  test("so the smallest edit has an impact", async () => {
    const before = await open({ targets });
    const after = before.apply([cellEdit(before, KNIGHT, 0.2001)]);
    const impact = await impactOf({ before, after });
    expect(impact.targets[0].groups).toMatchObject([{ after: expect.closeTo(0.2001, 9) }]);
    const shifts = impact.shifts.filter(({ table }) => table === "odds");
    expect(shifts.map(({ column }) => column)).not.toContain("probability");
    expect(shifts.find(({ column }) => column === "big")).toMatchObject({
      after: expect.closeTo(0.40005, 9),
      interval: undefined,
    });
  });

  test("so a sweep and a ranking give the very odds", async () => {
    const project = await open({ targets });
    const swept = await sweepQuantity(project, {
      quantity: { target: 0 },
      swept: KNIGHT,
      values: [0.1, 0.9],
    });
    expect(swept.map(({ result }) => result.groups[0].value)).toEqual(near([0.1, 0.9]));
    const { levers } = await rankCells(project, { measure: target });
    expect(levers).toMatchObject([{ cell: KNIGHT, after: expect.closeTo(0.22, 9) }]);
  });

  test("so the tuner reaches a narrow band", async () => {
    const tuned = await tune(await open({ targets }), { targets: [0], cells: [KNIGHT] });
    expect(tuned).toMatchObject({ isReached: true, cells: [{ after: 0.37 }] });
  });
});
