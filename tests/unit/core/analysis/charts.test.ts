import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { binned, binWidthFor } from "../../../../src/core/analysis/charts/bins.ts";
import { rowsOfPicture } from "../../../../src/core/analysis/charts/chart-rows.ts";
import {
  chartOf,
  isEmpty,
  ghostRequest,
  withGhosts,
} from "../../../../src/core/analysis/charts/chart.ts";
import { positionOf, slidersOf } from "../../../../src/core/analysis/charts/sliders.ts";
import { suggestChart, suggestCharts } from "../../../../src/core/analysis/charts/suggest.ts";
import { attempt, cellEdit, describeProblem } from "../../../../src/library/index.ts";
import { projectOf } from "../../support/projects.ts";

const FILES = {
  "foes.csv":
    "id,name,kind,hp,Max Hit,boss\nimp,Imp,demon,10,2,false\nogre,Ogre,giant,40,8,true\nfiend,Fiend,demon,30,6,false\n",
  "prices.csv": "id,gold\nrope,3\n",
};
const CONFIG = {
  tables: {
    foes: {
      file: "foes.csv",
      key: "id",
      label: "name",
      columns: { hp: { type: "integer", unit: "HP" } },
    },
  },
  sheets: {
    fights: {
      for: { foe: "foes", level: { from: 1, to: 3 } },
      columns: { hits: "foe.hp / level" },
    },
  },
};
const open = async (more = {}) => (await projectOf(FILES, { ...CONFIG, ...more })).project;
const request = (chart, pinned) => ({
  path: ["charts", 0],
  chart: { title: "", ...chart },
  pinned,
});
const draw = (project, chart, pinned) => chartOf(project, request(chart, pinned));
const edit = (project, row, column, value, table = "foes") =>
  project.apply([cellEdit(project, { table, row, column }, value)]);
const heights = ({ panels }) =>
  Object.fromEntries(panels[0].series.map(({ name, points }) => [name, points.map(({ y }) => y)]));
const refusal = (project, chart) =>
  describeProblem(attempt(() => draw(project, chart)).problems[0], project);
const ghosted = (project, chart) => {
  const edited = draw(project, chart);
  return withGhosts(edited, chartOf(project.saved, ghostRequest(request(chart), edited)));
};
const HITS = { of: "fights", x: "level", y: "AVERAGE(hits)", series: "foe" };

describe("lines and bars", () => {
  test("a point sums up its rows and knows them, and keys show as labels", async () => {
    const project = await open();
    expect(heights(draw(project, HITS))).toEqual({
      Imp: [10, 5, 10 / 3],
      Ogre: [40, 20, 40 / 3],
      Fiend: [30, 15, 10],
    });
    const bars = draw(project, {
      of: "fights",
      kind: "bar",
      x: "foe",
      y: "MAX(hits)",
      sort: "descending",
    });
    expect(bars.x.categories).toEqual(["Ogre", "Fiend", "Imp"]);
    expect([...bars.panels[0].series[0].points[0].rows]).toEqual([3, 4, 5]);
  });

  test("formulas may split the rows, and a formula of a row is averaged", async () => {
    const chart = draw(await open(), {
      of: "fights",
      x: "level",
      y: "foe.hp",
      panels: "foe.kind",
      spread: "range",
    });
    expect(chart.y.unit).toBe("HP");
    expect(chart.panels.map(({ title }) => title)).toEqual(["demon", "giant"]);
    expect(chart.panels[0].series[0].points[0]).toMatchObject({ y: 20, low: 10, high: 30 });
  });

  test("no y counts rows, a yes-or-no column gives a share, and several give a series each", async () => {
    const project = await open();
    const byKind = { of: "foes", kind: "bar", x: "kind" };
    expect(heights(draw(project, byKind))).toEqual({ "": [2, 1] });
    expect(heights(draw(project, { ...byKind, y: "boss" }))).toEqual({ "": [0, 1] });
    expect(heights(draw(project, { ...byKind, y: "hp", moreY: ["Max Hit"] }))).toEqual({
      "average hp": [20, 40],
      "average Max Hit": [4, 8],
    });
  });

  test("only a point that is one cell of a file can be dragged", async () => {
    const project = await open();
    const cells = (chart) =>
      draw(project, chart).panels[0].series[0].points.map(({ cell }) => cell?.row);
    expect(cells({ of: "foes", x: "kind", y: "hp" })).toEqual([undefined, 1]);
    expect(cells({ of: "foes", x: "kind", y: "hp * 2" })).toEqual([undefined, undefined]);
    expect(cells({ of: "foes", x: "kind", y: "COUNT(hp)" })).toEqual([undefined, undefined]);
  });

  test("an axis that is not plotted gets a slider, which keeps its rows", async () => {
    const project = await open();
    const chart = { of: "fights", x: "level", y: "SUM(hits)" };
    const [slider] = slidersOf(project, request(chart));
    expect(slider).toMatchObject({ column: "foe", start: undefined });
    expect(positionOf(slider, "OGRE").label).toBe("Ogre");
    expect(heights(draw(project, chart, [["foe", "imp"]]))[""]).toEqual([10, 5, 10 / 3]);
    const [started] = slidersOf(project, request({ ...chart, sliders: { foe: "fiend" } }));
    expect([positionOf(started, "gone").label, positionOf(started, "*")]).toEqual([
      "Fiend",
      undefined,
    ]);
  });

  test("a target on the same value is a band, and a condition shades", async () => {
    const targets = [
      { name: "Same", of: "fights", by: ["level"], value: "hits", max: "IF(level < 3, 9, 5)" },
      { name: "Other", of: "fights", by: ["level"], value: "MAX(hits)", max: 1 },
    ];
    const [panel] = draw(await open({ targets }), {
      ...HITS,
      shade: { where: "level = 2" },
    }).panels;
    const steps = [
      { from: -Infinity, to: 2.5, min: -Infinity, max: 9 },
      { from: 2.5, to: Infinity, min: -Infinity, max: 5 },
    ];
    expect(panel.bands).toEqual([{ name: "Same", steps }]);
    expect(panel.shaded).toEqual([{ from: 1.5, to: 2.5 }]);
  });
});

describe("edits", () => {
  test("one that a chart does not show gives the very same chart", async () => {
    const project = await open();
    const before = draw(project, HITS);
    expect(draw(edit(project, 0, "gold", 4, "prices"), HITS)).toBe(before);
    expect(draw(edit(project, 0, "Max Hit", 4), HITS)).toBe(before);
    expect(draw(edit(project, 0, "hp", 4), HITS)).not.toBe(before);
  });

  test("only what moved has a ghost, which follows its bar when the order changes", async () => {
    const project = edit(await open(), 0, "hp", 90);
    expect(ghosted(project, HITS).panels[0].series.map(({ saved }) => saved?.[0].y)).toEqual([
      10,
      undefined,
      undefined,
    ]);
    const bars = ghosted(project, {
      of: "foes",
      kind: "bar",
      x: "id",
      y: "hp",
      sort: "descending",
    });
    expect(rowsOfPicture(bars)).toEqual([
      ["id", "hp", "saved"],
      ["Imp", 90, 10],
      ["Ogre", 40, 40],
      ["Fiend", 30, 30],
    ]);
    expect(bars.panels[0].series[0].saved[0]).toMatchObject({ x: 0, y: 10 });
  });
});

describe("errors", () => {
  test("rows with one are dropped and counted, with the cell that caused it", async () => {
    const project = edit(await open(), 1, "hp", "4o");
    const chart = draw(project, { of: "fights", x: "level", y: "AVERAGE(hits)" });
    expect(heights(chart)[""]).toEqual([20, 10, 20 / 3]);
    expect(chart.dropped).toMatchObject({
      count: 3,
      cause: { place: { table: "foes", row: 1, column: "hp" } },
    });
    expect(
      draw(project, { of: "fights", x: "level", y: "SUM(IFERROR(hits, 0))" }).dropped,
    ).toBeUndefined();
    expect(refusal(project, { ...HITS, where: 'foe = "ogre"' })).toMatch(
      /^foes.csv, row 2 \(ogre\), column hp: "4o"/,
    );
  });

  test("so is a point that has none of its own rows to blame, but a blank is only a gap", async () => {
    const project = await open();
    expect(draw(project, { of: "foes", x: "kind", y: "STDEV(hp)" }).dropped.count).toBe(1);
    expect(draw(project, { of: "fights", x: "foe", y: "SUM(1 / (level - 1))" }).dropped.count).toBe(
      3,
    );
    const blank = draw(edit(project, 1, "hp", ""), { of: "foes", x: "id", y: "hp" });
    expect([heights(blank)[""], blank.dropped]).toEqual([[10, NaN, 30], undefined]);
  });

  test("a mistake is told at its setting", async () => {
    const project = await open();
    expect(refusal(project, { ...HITS, of: "fight" })).toMatch(/charts\[0\]\.of: .*fights\?/);
    expect(refusal(project, { ...HITS, y: "MAX(hist)" })).toMatch(/charts\[0\]\.y: .*hits\?/);
    expect(refusal(project, { ...HITS, where: "foe" })).toMatch(/charts\[0\]\.where: /);
    expect(refusal(project, { of: "foes", kind: "histogram", x: "name" })).toMatch(
      /x: name gives no numbers/,
    );
  });
});

describe("many rows", () => {
  const sheets = {
    grid: {
      for: { across: { from: 1, to: 400 }, up: { from: 1, to: 250 } },
      columns: { height: "3 * across + up" },
    },
  };

  test("a scatter merges points that would cover one another, and fits its line to all", async () => {
    const [panel] = draw(await open({ sheets }), {
      of: "grid",
      kind: "scatter",
      x: "across",
      y: "height",
      fit: true,
    }).panels;
    const { points } = panel.series[0];
    expect(points.length).toBeLessThan(5000);
    expect(points.reduce((sum, { rows }) => sum + rows.length, 0)).toBe(100_000);
    expect(panel.fit.slope).toBeCloseTo(3);
    expect(panel.fit.intercept).toBeCloseTo(125.5);
  });

  test("too many series are refused", async () => {
    expect(
      refusal(await open({ sheets }), { of: "grid", x: "across", y: "height", series: "up" }),
    ).toMatch(/250 values.*at most 100/);
  });

  test("each value is in the one bin that covers it", () => {
    const lists = fc.array(fc.integer({ min: -99_999, max: 99_999 }), { minLength: 1 });
    const property = fc.property(lists, fc.constantFrom(1, 10, 1000), (numbers, divisor) => {
      const values = Float64Array.from(numbers, (number) => number / divisor);
      const width = binWidthFor(values);
      const bins = binned(values, width);
      expect(bins.reduce((sum, { y }) => sum + y, 0)).toBe(values.length);
      for (const { x, rows } of bins)
        for (const row of rows)
          expect(values[row] >= x && values[row] < x + width * (1 - 1e-9)).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  ["foes", ["hp"], { kind: "bar", x: "id", y: "hp" }],
  ["foes", ["hp", "Max Hit"], { kind: "scatter", x: "hp", y: "Max Hit", fit: true }],
  ["foes", ["kind", "hp", "Max Hit"], { kind: "bar", x: "kind", moreY: ["AVERAGE([Max Hit])"] }],
  ["foes", ["kind"], { kind: "bar", x: "kind", y: undefined }],
  ["fights", [], { kind: "line", x: "level", y: "AVERAGE(hits)", series: "foe" }],
])("%s with %j chosen gets a chart that suits", async (table, columns, expected) => {
  const project = await open();
  const chart = suggestChart(project, table, ...(columns ?? []));
  expect(chart).toMatchObject(expected);
  expect(draw(project, chart).panels[0].series[0].points.length).toBeGreaterThan(1);
});

test.each([
  ["named rows", "id,name,hp\na,Imp,3\nb,Ogre,9\n", [{ kind: "bar", title: "hp by name" }]],
  ["levels", "level,xp\n1,0\n2,50\n3,170\n", [{ kind: "line", x: "level", y: "xp" }]],
  ["numbered things", "Id,hp\n600,3\n601,9\n", [{ kind: "bar", x: "Id" }]],
  [
    "stats in long form",
    "ship,stat,amount\na,hull,4\na,speed,2\nb,hull,9\nb,speed,1\nc,hull,5\n",
    [{ kind: "bar", x: "ship", series: "stat" }],
  ],
  [
    "a long list",
    `id,cost,power\n${Array.from({ length: 60 }, (_, row) => `w${row},${row},${row % 7}\n`).join("")}`,
    [{ kind: "histogram", x: "cost" }, { kind: "scatter" }, { kind: "histogram", x: "power" }],
  ],
  ["a nearly empty column", "id,hp,rare\na,1,\nb,2,7\nc,4,\n", [{ y: "hp" }]],
  ["text alone", "id,line\na,Hello\nb,Bye\n", []],
])("a table of %s is given charts that suit it", async (_, text, expected) => {
  const { project } = await projectOf({ "own.csv": text });
  const charts = suggestCharts(project, "own").map(({ chart }) => chart);
  expect(charts).toMatchObject(expected);
  for (const chart of charts) expect(isEmpty(draw(project, chart))).toBe(false);
});
