import { expect, test } from "vitest";
import { checkProject } from "../../../../src/core/analysis/check/check.ts";
import { cellsNamed } from "../../../../src/core/analysis/variables/named-cells.ts";
import { tune } from "../../../../src/core/analysis/tuning/tune.ts";
import { missLines, obstacleLines } from "../../../../src/core/analysis/tuning/wording.ts";
import { cellEdit } from "../../../../src/core/project/edits/edits.ts";
import { duplicateRows } from "../../support/rows.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { Dice } from "../../../../src/core/random/dice.ts";
import { farm, INCOME, PAYBACK } from "../../support/farm.ts";
import { floorStudy } from "../../support/floor-study.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

/** Tunes a game, and checks the proposal as `balance check` would. */
async function tuned({ files, config }, vary, { watcher, ...request } = {}) {
  const { project } = await projectOf(files, config);
  const cells = vary.flatMap((name) => cellsNamed(project, name));
  const whole = { targets: [...config.targets.keys()], cells, ...request };
  const answer = await tune(project, whole, watcher);
  const after = mergeEdits(project, answer.edits).project;
  return { ...answer, after, check: await checkProject(after) };
}

const withCrops = (game, rows) => ({
  ...game,
  files: { ...game.files, "crops.csv": `crop,seedCost,price,days,yield\n${rows.join("\n")}\n` },
});
const DEAR_MELON = ["turnip,20,40,3,1.5", "melon,30,120,4,1.5", "truffle,40,80,5,1.5"];

/** One table of numbers, whose target is a formula of the row `a`. */
function dial(csv, columns, ...targets) {
  const named = targets.map((target, at) => ({ name: `T${at}`, of: "t", by: ["id"], ...target }));
  const tables = { t: { file: "t.csv", columns } };
  return { files: { "t.csv": csv }, config: { tables, targets: named } };
}

test("only the cell at fault moves, and only about as far as the edge of the band", async () => {
  const { cells, check, isReached } = await tuned(withCrops(farm(), DEAR_MELON), ["crops.price"], {
    steps: [{ table: "crops", column: "price", step: 1 }],
  });
  expect(cells.map(({ label }) => label)).toEqual(["melon · price"]);
  // A price of 64 is the highest that pays back no more than 2.9 times.
  expect(cells[0].after).toBeOneOf([63, 64]);
  expect([isReached, check.passed]).toEqual([true, true]);
});

test("a cell of a row that has not been saved is tuned like any other", async () => {
  const { project: saved } = await projectOf(farm().files, farm().config);
  const added = saved.apply(duplicateRows(saved, "crops", [2]));
  const cell = { table: "crops", row: 3, column: "price" };
  const project = added.apply([cellEdit(added, cell, 200)]);
  const { edits, isReached } = await tune(project, { targets: [0], cells: [cell] });
  const { project: after, conflicts } = mergeEdits(project, edits);
  expect([isReached, conflicts, (await checkProject(after)).passed]).toEqual([true, [], true]);
  expect(columnOf(after, "crops", "price").slice(0, 3)).toEqual(columnOf(saved, "crops", "price"));
});

test("a coarse step is taken even though it is worse until a finer cell follows it", async () => {
  const game = farm(2, [
    { ...PAYBACK, min: 2.484, max: 2.916 },
    { ...INCOME, min: 8.587, max: 10.08 },
  ]);
  for (const price of [26, 28, 30, 60, 70]) {
    const rows = [`turnip,15,${price},3,1.5`, "melon,20,100,4,1.5"];
    const { isReached } = await tuned(withCrops(game, rows), ["crops.price", "crops.seedCost"]);
    expect([price, isReached]).toEqual([price, true]);
  }
});

test("detuned farms are brought back within bounds and on steps, in few evaluations", async () => {
  for (let seed = 0; seed < 12; seed++) {
    const dice = Dice.fromSeed(String(seed));
    const rows = Array.from({ length: 1 + (seed % 4) }, (_, at) =>
      [`c${at}`, 5 * dice.between(4, 12), dice.between(10, 300), 3, "1.50"].join(),
    );
    const vary = ["crops.price", "crops.seedCost", "crops.yield"];
    const { after, check, evaluations } = await tuned(withCrops(farm(), rows), vary);
    expect(check.problems).toEqual([]);
    expect(check.passed).toBe(true);
    expect(columnOf(after, "crops", "price").every(Number.isInteger)).toBe(true);
    expect(columnOf(after, "crops", "seedCost").filter((cost) => cost % 5)).toEqual([]);
    expect(columnOf(after, "crops", "yield").filter((each) => +(each * 20).toFixed(9) % 1)).toEqual(
      [],
    );
    expect(evaluations).toBeLessThan(20 + 10 * rows.length);
  }
});

test("a search that ends in a corner starts again from elsewhere", async () => {
  const rows = ["c0,35,260,3,1.50", "c1,45,15,3,1.50", "c2,20,239,3,1.50", "c3,40,134,3,1.50"];
  const vary = ["crops.price", "crops.seedCost", "crops.yield"];
  expect((await tuned(withCrops(farm(), rows), vary)).check.passed).toBe(true);
});

test("a target that passes is kept, though it was not chosen and the easy way would break it", async () => {
  const game = dial(
    "id,x,y\na,100,100\n",
    {},
    { value: "3 * x + y", min: 520 },
    { value: "x", max: 110 },
  );
  const { after, check } = await tuned(game, ["t.x", "t.y"], { targets: [0] });
  expect(check.passed).toBe(true);
  expect(columnOf(after, "t", "x")[0]).toBeGreaterThan(100);
});

test("it climbs a staircase whose steps are wider than its first nudge", async () => {
  const game = dial("id,hp\na,45\n", {}, { value: "ROUNDUP(hp / 40, 0)", min: 4, max: 4 });
  const { cells, check } = await tuned(game, ["t.hp"]);
  expect(check.passed).toBe(true);
  expect(cells[0].after).toBeLessThan(128);
});

test("an impossible target is told with how near it came and the bound that held it", async () => {
  const game = dial(
    "id,x,idle\na,10,5\n",
    { x: { max: 30 } },
    { value: "2 * x + 0 * idle", min: 100 },
  );
  const answer = await tuned(game, ["t.x", "t.idle"]);
  expect(answer.isReached).toBe(false);
  expect(answer.cells).toMatchObject([{ label: "a · x", after: 30 }]);
  expect(missLines(answer.targets[0])).toEqual(["a: 60, wanted at least 100."]);
  expect(obstacleLines(answer)).toEqual(["t · a · x is held at its upper bound, 30."]);
});

test("where two targets disagree, the passing one wins and is named", async () => {
  const game = dial("id,x\na,100\n", {}, { value: "x", min: 200 }, { value: "x * x", max: 22500 });
  const { isReached, cells, opposedBy, targets } = await tuned(game, ["t.x"]);
  expect([isReached, opposedBy, targets[1].after]).toEqual([false, ["T1"], "inside"]);
  expect(cells[0].after).toBeGreaterThan(140);
});

test("cells that have no say in a target are left alone, and it says so", async () => {
  const game = withCrops(farm(3, [PAYBACK]), DEAR_MELON);
  for (const vary of ["crops.days", "crops.price:turnip"]) {
    const { cells, targets } = await tuned(game, [vary]);
    expect(cells).toEqual([]);
    expect(missLines(targets[0]).at(-1)).toBe("None of the chosen cells moves it.");
  }
});

test("a limit on the change is a bound, and a passing project is not touched", async () => {
  const limited = await tuned(withCrops(farm(), DEAR_MELON), ["crops.price"], { within: 0.25 });
  expect(limited.heldBy).toMatchObject([{ label: "melon · price", after: 90, end: "within" }]);
  const passing = await tuned(farm(3, [PAYBACK, INCOME]), ["crops.price"]);
  expect(passing).toMatchObject({ isReached: true, evaluations: 0, edits: [] });
});

test("stopping gives the best so far", async () => {
  const game = dial("id,x\na,100\n", {}, { value: "x", min: 500 });
  const answer = await tuned(game, ["t.x"], { watcher: ({ evaluations }) => evaluations < 1 });
  expect(answer).toMatchObject({ isStopped: true, isReached: false, cells: [{ after: 120 }] });
});

test("a driven column follows the cell that it is driven by", async () => {
  const game = dial(
    "id,x,twice\na,10,20\n",
    { twice: { driven: "2 * x" } },
    { value: "twice", min: 30, max: 30 },
  );
  const { after, check } = await tuned(game, ["t.x"]);
  expect(columnOf(after, "t", "twice")).toEqual([30]);
  expect(check.problems).toEqual([]);
});

const BOSS = "id,level,hp,armor\nrat,1,10,2\nboss,5,500,1\n";
const overAll = (target) => dial(BOSS, { armor: { max: 3 } }, { by: [], ...target });

test.each([
  ["an error", { value: "MAX(hp / armor)", max: 10 }, "t.armor"],
  ["an error of where", { value: "MAX(hp)", where: "1 / armor > 0", max: 100 }, "t.armor"],
  ["a row that where leaves out", { value: "MAX(hp)", where: "level <= 5", max: 100 }, "t.level"],
  ["a group that is gone", { value: "hp", by: ["id"], where: "level <= 5", max: 100 }, "t.level"],
  ["a blank", { value: 'MAX(IF(level <= 5, hp, ""))', max: 100 }, "t.level"],
  ["a blank bound", { value: "hp", by: ["id"], max: 'MAX(IF(level <= 5, 100, ""))' }, "t.level"],
])("a target is not met by turning the boss into %s", async (_, target, vary) => {
  const { isReached, after, targets } = await tuned(overAll(target), [vary]);
  expect([isReached, targets[0].after]).toEqual([false, "outside"]);
  expect(columnOf(after, "t", "level")[1]).toBeLessThanOrEqual(5);
  expect(columnOf(after, "t", "armor")).not.toContain(0);
});

test("nor by having a sheet leave the boss out, though another cell may meet it", async () => {
  const game = overAll({ of: "early", value: "MAX(foe.hp)", max: 100 });
  game.config.sheets = { early: { for: { foe: "t" }, where: "foe.level <= 5" } };
  expect((await tuned(game, ["t.level"])).isReached).toBe(false);
  const { isReached, cells } = await tuned(game, ["t.level", "t.hp"]);
  expect([isReached, cells.map(({ label }) => label)]).toEqual([true, ["boss · hp"]]);
});

const ROOMY = { name: "Roomy", of: "floors", value: "AVERAGE(roomArea)", min: 62, max: 75 };
const ROOM_SIZE = "floorKnobs.easiest:maxRoomSize";

test("a study's target is reached, and holds on fresh seeds", async () => {
  const { targets, isReached, check } = await tuned(floorStudy([ROOMY]), [ROOM_SIZE]);
  expect(targets).toMatchObject([{ before: "outside", after: "inside" }]);
  expect(targets[0].fresh).toBe("inside");
  expect([isReached, check.passed]).toEqual([true, true]);
});

test("an answer that too few seeds can't show to hold is not called reached", async () => {
  const narrow = { ...ROOMY, value: "AVERAGE(roomArea > 62)", min: 0.35, max: 0.45 };
  const { targets, isReached } = await tuned(floorStudy([narrow], { seeds: 5 }), [ROOM_SIZE]);
  expect(isReached).toBe(false);
  expect(targets[0].misses).toHaveLength(1);
});

test("an answer that only fits its own seeds is not called reached", async () => {
  const lucky = { ...ROOMY, value: 'AVERAGE(roomArea) * SUM(IF(seed = "1", 1, 0))' };
  const { targets, isReached } = await tuned(floorStudy([lucky]), [ROOM_SIZE]);
  expect(targets[0]).toMatchObject({ fresh: "outside", misses: [{ onFreshSeeds: true }] });
  expect(isReached).toBe(false);
});

test("a passing study is kept while a table's target is tuned", async () => {
  const large = {
    name: "Large",
    of: "floorKnobs",
    where: 'id = "maxRoomSize"',
    value: "SUM(easiest)",
    min: 14,
  };
  const game = floorStudy([large, { ...ROOMY, min: 0, max: 62 }], { seeds: 30 });
  const { targets, opposedBy, cells } = await tuned(game, [ROOM_SIZE], { targets: [0] });
  expect(targets.map(({ after }) => after === "outside")).toEqual([true, false]);
  expect(opposedBy).toEqual(["Roomy"]);
  expect(cells[0].after).toBeGreaterThan(8);
});

test("a count in a column of mixed settings stays whole", async () => {
  const few = { name: "Few", of: "floors", value: "AVERAGE(rooms)", max: 9 };
  const game = floorStudy([few], { seeds: 20 });
  const { cells, check } = await tuned(game, ["floorSettings.value:maxRooms"]);
  expect(cells[0].after).toBeOneOf([2, 3]);
  expect(check.passed).toBe(true);
});

test.each([0, 1])(
  "a share of %s in a column of mixed settings moves by fractions",
  async (start) => {
    const some = { name: "Some", of: "floors", value: "AVERAGE(deadEnds)", min: 1, max: 2 };
    const game = floorStudy([some], { seeds: 30 });
    const settings = new TextDecoder().decode(game.files["floorSettings.csv"]);
    game.files["floorSettings.csv"] = settings
      .replace(/deadEndChance,.*/, `deadEndChance,${start}`)
      .replace(/shrineSpacing,.*/, "shrineSpacing,400");
    const { cells, isReached } = await tuned(game, ["floorSettings.value:deadEndChance"]);
    expect(isReached).toBe(true);
    expect(cells[0].after % 1).toBeGreaterThan(0);
  },
);
