import { expect, test } from "vitest";
import {
  adaptationCases,
  adaptationResultsOf,
  judgeAdaptation,
  survivalOf,
} from "../../../../../src/games/dungeon/analyses/adaptation.ts";
import { swapCases, worthOf } from "../../../../../src/games/dungeon/analyses/class-worth.ts";
import { notableSeeds } from "../../../../../src/games/dungeon/analyses/notable-runs.ts";
import {
  compare,
  totalsByRun,
  valuesIn,
} from "../../../../../src/core/analysis/survey/paired-runs.ts";
import { estimateShare } from "../../../../../src/core/analysis/statistics/estimates.ts";
import { campaignModel, inputsFor, playtestModel } from "../../../../../src/library/index.ts";
import { runBatch } from "../../../support/projects.ts";
import { frozenProject, meanOf, runsOf } from "../playtest/frozen-rules.ts";

const project = await frozenProject();
const HARD = inputsFor(project, playtestModel, { tier: 2, depth: 6, level: 5 });

async function sampleOf(rules, model, cases, seeds, details) {
  const batch = { model: model.name, cases, seed: "test", seeds, details };
  return { batch, rows: await runBatch(rules, batch) };
}

test("the same rules differ by exactly nothing, over the seeds that both sides have", async () => {
  const [edited, saved] = await Promise.all(
    [20, 40].map((seeds) => sampleOf(project, playtestModel, [HARD], seeds)),
  );
  const figure = compare({ edited, saved }, (sample) => valuesIn(sample, "won"), estimateShare);
  expect(figure.change).toEqual({ value: 0, low: 0, high: 0, count: 20 });
  expect(figure.saved).toEqual(figure.edited);
});

test("damage by class and kills by enemy add up each run's own rows", async () => {
  const sample = await sampleOf(project, playtestModel, [HARD], 20, "units");
  const runs = runsOf(project, playtestModel, HARD, 20);
  expect([...totalsByRun(sample, "class", "damage")("huntress")]).toEqual(
    runs.map((run) => run.details("units")[1].damage),
  );
  expect([...totalsByRun(sample, "killer")("hound")]).toEqual(
    runs.map((run) => run.details("enemies")[4].kills),
  );
});

test("the worst run is a loss, the best a clean win, and the typical lies between", async () => {
  const { worst, loss, typical, best } = notableSeeds(
    await sampleOf(project, playtestModel, [HARD], 40),
  );
  const play = project.prepare(playtestModel).with(HARD);
  expect(play(worst).metrics.won).toBe(0);
  expect(play(loss).metrics.won).toBe(0);
  expect(play(loss).metrics.kills).toBeGreaterThan(play(worst).metrics.kills);
  expect(play(best).metrics).toMatchObject({ won: 1, survivors: 4, objectiveDone: 1 });
  const survivors = runsOf(project, playtestModel, HARD, 40).map(
    ({ metrics }) => metrics.survivors,
  );
  expect(play(typical).metrics.survivors).toBe(survivors.sort()[20]);
});

test("a class that is made far too strong is worth the most", async () => {
  const rules = await frozenProject([["classes", "huntress", "attack", 200]]);
  const { classes, squads } = rules.prepare(playtestModel).book;
  const cases = swapCases(HARD, squads[0].members, classes);
  const paired = { edited: await sampleOf(rules, playtestModel, cases, 25) };
  const worths = [1, 2, 3, 4].map((swap) => worthOf(paired, swap, "survivors"));
  const values = worths.map(({ worth }) => worth.edited.value);
  expect(values.indexOf(Math.max(...values))).toBe(1);
  const survivors = (inputs) => meanOf(runsOf(rules, playtestModel, inputs, 25), "survivors");
  expect(worths[1].standIns.get("templar").value).toBeCloseTo(
    survivors({ ...HARD, swap: 2, standIn: "templar" }) - survivors(HARD),
  );
});

const RECORD = "squadPerformance(previous, objectiveDone, healthLost, deaths)";
const DIFFICULTY = "floorDifficulty(depth, maxDepth, units, health, faith, performance)";

async function resultsWith(record) {
  const rules = await frozenProject([], { [RECORD]: record, [DIFFICULTY]: "performance" });
  const cases = adaptationCases({ tier: "2", level: "10", squad: "Pilgrims" });
  return {
    rules,
    players: adaptationResultsOf(await sampleOf(rules, campaignModel, cases, 25, "floors"), 6),
  };
}

test("a record that follows the player neither oscillates nor spirals", async () => {
  const { rules, players } = await resultsWith("AVERAGE(previous, previous, 1 - 2 * healthLost)");
  expect(judgeAdaptation(players)).toMatchObject({ oscillates: false, spirals: false });
  const weak = runsOf(rules, campaignModel, { tier: 2, level: 10, skill: 0.2 }, 25);
  expect(survivalOf(players.informed[0]).at(-1).value).toBeCloseTo(meanOf(weak, "won"));
});

test("a record that overcorrects oscillates", async () => {
  const { players } = await resultsWith("1.2 - previous - healthLost");
  expect(judgeAdaptation(players).oscillates).toBe(true);
});

test("a record that punishes trouble spirals", async () => {
  const { players } = await resultsWith("previous + healthLost - 0.3");
  expect(judgeAdaptation(players).spirals).toBe(true);
});

test.each([
  [[1, 1, 1, 1, 1, 1, 1, 0], [0, 0, 0, 0, 0, 0, 0, 0], "narrows"],
  [[0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 0], "widens"],
  [[1, 0, 1, 0, 1, 0, 1, 0], [0, 1, 0, 1, 0, 1, 0, 0], "unclear"],
])("weak wins of %j informed and %j uninformed: the gap %s", (on, off, gap) => {
  const player = (wins) => ({
    difficulty: [new Float64Array(8)],
    cleared: [Float64Array.from(wins)],
  });
  const strong = player(Array(8).fill(1));
  const [informed, uninformed] = [on, off].map((wins) => [player(wins), strong, strong]);
  expect(judgeAdaptation({ informed, uninformed }).gap).toBe(gap);
});
