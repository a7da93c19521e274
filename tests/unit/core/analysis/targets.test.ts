import { describe, expect, test } from "vitest";
import { entryProblemSteps } from "../../../../src/core/analysis/check/entry-problems.ts";
import { intervalsOf } from "../../../../src/core/analysis/statistics/intervals.ts";
import { measureGroups, measureOf } from "../../../../src/core/analysis/grouping/measure.ts";
import { judge } from "../../../../src/core/analysis/targets/verdicts.ts";
import { figureText } from "../../../../src/core/analysis/targets/wording.ts";
import { groupRows } from "../../../../src/core/formula/resolve/groups.ts";
import { attempt, cellEdit, configEdit, resolve } from "../../../../src/library/index.ts";
import { configEdits } from "../../../../src/core/project/edits/edits.ts";
import { Dice } from "../../../../src/core/random/dice.ts";
import { vectorOf } from "../../../../src/core/table/vector.ts";
import { projectOf, sampleProject } from "../../support/projects.ts";

const FOES = "id,kind,hp,cap\nimp,demon,10,20\nogre,giant,40,35\nfiend,demon,30,20\n";
const judged = (project, target) =>
  judge(project, { path: ["targets", 0], target: { name: "", ...target } });
const verdicts = ({ groups }) => groups.map(({ label, verdict }) => `${label} ${verdict}`);

describe("on a table", () => {
  const open = async () =>
    (
      await projectOf(
        { "foes.csv": FOES },
        { tables: { foes: { file: "foes.csv", columns: { hp: { type: "integer" } } } } },
      )
    ).project;
  const BY_KIND = { of: "foes", by: ["kind"], value: "AVERAGE(hp)" };

  test("each group is judged, and a bound is inside", async () => {
    const judgement = judged(await open(), { ...BY_KIND, max: "MAX(cap)" });
    expect(verdicts(judgement)).toEqual(["demon inside", "giant outside"]);
    expect(judgement.verdict).toBe("outside");
    expect(judgement.groups[0]).toMatchObject({ value: 20, max: 20, rows: Int32Array.of(0, 2) });
  });

  test("floating-point noise does not put a value outside", async () => {
    expect(
      judged(await open(), { of: "foes", value: "MIN(hp) / 100 + 0.2", max: 0.3 }).verdict,
    ).toBe("inside");
  });

  test("a group with an error in any of its rows can't be judged", async () => {
    const project = await open();
    const broken = project.apply(
      [0, 1].map((row) => cellEdit(project, { table: "foes", row, column: "hp" }, "x")),
    );
    const judgement = judged(broken, { ...BY_KIND, min: 0 });
    expect(verdicts(judgement)).toEqual(["demon error", "giant error"]);
    expect(judgement.dropped.count).toBe(2);
  });

  test.each(["AVERAGE(hp)", "MIN(hp)"])(
    "a group with only blanks for %s is counted, not judged",
    async (value) => {
      const project = await open();
      const emptied = project.apply([
        cellEdit(project, { table: "foes", row: 1, column: "hp" }, ""),
      ]);
      const judgement = judged(emptied, { ...BY_KIND, value, min: 5 });
      expect([verdicts(judgement), judgement.blankCount]).toEqual([["demon inside"], 1]);
    },
  );

  test.each([
    [{}, /needs a min, a max/],
    [{ min: 5, max: 4 }, /min, 5, is above its max, 4/],
    [{ min: "kind" }, /"demon" where a number/],
    [{ min: 0, where: "hp > 99" }, /no rows of foes/],
    [{ min: 0, where: "hp > 99", by: [], value: "SUM(hp)" }, /no rows of foes/],
  ])("%j can't be judged", async (settings, message) => {
    const project = await open();
    expect(attempt(() => judged(project, { ...BY_KIND, ...settings })).problems[0].message).toMatch(
      message,
    );
  });

  test("a value is never printed as the bound that it misses", () => {
    expect(figureText(0.90004, "%", [0.9])).toBe("90.004%");
    expect(figureText(0.90004, "%", [0.8])).toBe("90%");
  });
});

test("a study's target is inside, outside or too close to call", async () => {
  const { project: sample, folder } = await sampleProject();
  const declared = sample.apply([
    configEdit(sample, ["studies", "trial"], { run: "floor", seeds: 30, rows: "rooms" }),
  ]);
  const target = { of: "trial", value: "AVERAGE(width)", min: 0 };
  expect(attempt(() => judged(declared, target)).status).toBe("pending");
  const { project, value } = await resolve(declared, folder, (current) => judged(current, target));
  const [{ value: mean, interval }] = value.groups;
  const from = (min) => judged(project, { ...target, min }).verdict;
  expect(value.seeds).toBe(30);
  expect(
    [interval.low, (interval.low + mean) / 2, (mean + interval.high) / 2, interval.high + 0.01].map(
      from,
    ),
  ).toEqual(["inside", "close", "closeOutside", "outside"]);
});

describe("intervals", () => {
  /** The interval of a formula over rows of `[seed, amount]`. */
  function intervalOver(rows, formula) {
    const values = vectorOf(rows.map(([, amount]) => amount));
    const shape = { name: "runs", rowCount: rows.length, key: [], columns: [{ name: "amount" }] };
    const catalog = {
      shape: () => shape,
      values: () => values,
      formula: () => undefined,
      formulaNames: () => [],
      tableNames: () => [],
    };
    const groups = groupRows("runs", [], catalog);
    const measure = measureOf(formula, groups, catalog);
    const runOfRow = Int32Array.from(rows, ([seed]) => seed);
    const seeds = runOfRow.at(-1) + 1;
    const sample = { seeds, own: { seeds, runOfRow }, others: new Map() };
    return intervalsOf(measure, measureGroups(measure, groups, catalog), sample, catalog)[0];
  }
  const perSeed = (count, make) =>
    Array.from({ length: count }, (_, seed) => make(seed).map((amount) => [seed, amount])).flat();

  // Rows of a seed share its luck. Taken as separate samples, they would cover the truth half the time.
  test.each([
    ["AVERAGE(amount)", 0.5],
    ["AVERAGE(amount > 0.5)", 0.5],
    ["MEDIAN(amount)", 0.5],
    ['COUNTIFS(amount, ">0.5") / ROWS(amount)', 0.5],
  ])("%s covers the truth about 95 times in 100 over detail rows", (formula, truth) => {
    const dice = Dice.fromSeed("coverage");
    const trials = Array.from({ length: 120 }, () => {
      const rows = perSeed(30, () => {
        const luck = dice.fraction();
        return Array.from(
          { length: dice.between(2, 12) },
          () => 0.9 * luck + 0.1 * dice.fraction(),
        );
      });
      const { low, high } = intervalOver(rows, formula);
      return low <= truth && truth <= high;
    });
    const covered = trials.filter(Boolean).length;
    expect(covered).toBeGreaterThanOrEqual(106);
    expect(covered).toBeLessThan(120);
  });

  test("no loss in twenty seeds is not certainty, however many rows each has", () => {
    for (const rows of [[1], [1, 1, 1, 1]]) {
      const { low, high } = intervalOver(
        perSeed(20, () => rows),
        "AVERAGE(amount)",
      );
      expect([low.toFixed(3), high]).toEqual(["0.839", 1]);
    }
  });

  test("an extreme that was seen once is not explained away, and one seed decides nothing", () => {
    expect(
      intervalOver(
        perSeed(20, (seed) => [seed === 3 ? 9 : 1]),
        "MAX(amount)",
      ).low,
    ).toBe(9);
    expect(
      intervalOver(
        [
          [0, 2],
          [0, 5],
        ],
        "MEDIAN(amount)",
      ),
    ).toEqual({ low: -Infinity, high: Infinity });
  });
});

describe("mistakes in how an entry is written", () => {
  const mistakesIn = (project) =>
    [...entryProblemSteps(project)]
      .flat()
      .map(({ place, message }) => `${place.config.join(".")}: ${message}`);

  test("the sample has none", async () => {
    expect(mistakesIn((await sampleProject()).project)).toEqual([]);
  });

  test("each is placed at its setting, even on a study that has not run", async () => {
    const { project } = await sampleProject();
    const edits = configEdits(project, [
      [["targets", 0, "value"], "AVERAGE(wom)"],
      [["charts", 0, "y"], "AVERAGE(cots)"],
      [["charts", 1, "of"], "duel"],
      [["charts", 2, "targets"], ["Run end"]],
    ]);
    expect(mistakesIn(project.apply(edits))).toEqual([
      expect.stringMatching(/^targets\.0\.value: .*Did you mean won\?/),
      expect.stringMatching(/^charts\.0\.y: .*Did you mean cost\?/),
      expect.stringMatching(/^charts\.1\.of: .*Did you mean duels\?/),
      expect.stringMatching(/^charts\.2\.targets: .*Did you mean Runs end\?/),
    ]);
  });
});
