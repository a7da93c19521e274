import fc from "fast-check";
import { expect, test } from "vitest";
import { swapLimit } from "../../../../../src/games/dungeon/playtest/inputs.ts";
import { attempt, inputsFor, playtestModel } from "../../../../../src/library/index.ts";
import { ROCK } from "../../../../../src/games/dungeon/floor/map/floor.ts";
import { joinSlices, sliceRunner } from "../../../../../src/core/runtime/run-batch.ts";
import { runBatch } from "../../../support/projects.ts";
import { frozenProject, meanOf, runsOf } from "./frozen-rules.ts";

const project = await frozenProject();
const HARD = { tier: 2, depth: 6, level: 5 };

const winRate = (rules, inputs) =>
  meanOf(runsOf(rules, playtestModel, { ...HARD, ...inputs }, 200), "won");
const usual = winRate(project, {});

test("the win rate rises with level", () => {
  expect(winRate(project, { level: 1 })).toBeLessThan(usual - 0.1);
  expect(winRate(project, { level: 10 })).toBeGreaterThan(usual + 0.1);
});

test("the win rate rises with skill", () => {
  expect(winRate(project, { skill: 0 })).toBeLessThan(usual - 0.1);
  expect(winRate(project, { skill: 1 })).toBeGreaterThan(usual + 0.1);
});

test("the win rate falls with an enemy's attack", async () => {
  const fiercer = await frozenProject([["enemies", "skeleton", "attack", 30]]);
  expect(winRate(fiercer, {})).toBeLessThan(usual - 0.1);
});

test("blows come from the project's own formulas", async () => {
  const plain = await frozenProject([], {
    "damage(attack, armor)": "attack - armor",
    "hitChance(accuracy, evasion)": "accuracy / 2",
  });
  const { kit } = runsOf(plain, playtestModel, {}, 1)[0].battle.heroes[0];
  expect(kit.blowsDealt[0]).toEqual({ chance: 0.44, damage: 20 - 4 });
  expect(kit.blowsTaken[0]).toEqual({ chance: 0.4, damage: 15 - 11 });
});

test("a talent works from its level on, and a stand-in keeps it", () => {
  const leader = (inputs) => runsOf(project, playtestModel, inputs, 1)[0].battle.heroes[0].kit;
  expect(leader({ level: 1 })).toMatchObject({ hp: 130, armor: 11 });
  expect(leader({ level: 5 })).toMatchObject({ hp: 185.9, armor: 14 });
  expect(leader({ level: 10 })).toMatchObject({ hp: 257.4, armor: 25 });
  expect(leader({ level: 10, swap: 1, standIn: "headsman" })).toMatchObject({
    id: "headsman",
    armor: 13.75,
  });
});

test("a replay ends exactly as its run did, with every unit on open ground of its own", () => {
  for (const run of runsOf(project, playtestModel, HARD, 15)) {
    const { frames, outcome, floor } = run.replay();
    const { heroes, faith, turn } = run.battle;
    expect(outcome).toBe(run.battle.outcome);
    expect(frames.at(-1)).toMatchObject({ kind: "end", faith, turn });
    expect(frames.at(-1).pieces.slice(0, 4)).toMatchObject(
      heroes.map(({ tile, hp }) => ({ tile, hp })),
    );
    const isSound = ({ pieces, kind, side }, index) => {
      const tiles = pieces.filter(({ hp }) => hp > 0).map(({ tile }) => tile);
      // A sentry may shoot an enemy as it passes through another.
      const isMidWalk = frames[index].watched.length > 0 && (kind !== "move" || side === "horde");
      const isApart = new Set(tiles).size === tiles.length;
      return tiles.every((tile) => floor.tiles[tile] !== ROCK) && (isApart || isMidWalk);
    };
    expect(frames.every(isSound)).toBe(true);
  }
});

test("what one side deals, the other takes", () => {
  const total = (rows, column) => rows.reduce((sum, row) => sum + row[column], 0);
  for (const run of runsOf(project, playtestModel, HARD, 30)) {
    const [units, enemies] = [run.details("units"), run.details("enemies")];
    const toCaptives = total(run.battle.captives, "damageTaken");
    expect(total(enemies, "damage")).toBeCloseTo(total(units, "damageTaken") + toCaptives, 5);
    expect(total(enemies, "kills")).toBe(4 - run.metrics.survivors);
    expect(total(units, "kills")).toBe(run.metrics.kills);
  }
});

test("results do not depend on how the runs are shared between workers", async () => {
  const cases = [HARD, {}].map((inputs) => inputsFor(project, playtestModel, inputs));
  const batch = { model: "playtest", cases, seed: "shared", seeds: 20 };
  const [one, other] = [sliceRunner(project, batch), sliceRunner(project, batch)];
  const [last, first, middle] = [await one([25, 40]), await other([0, 7]), await one([7, 25])];
  expect(joinSlices(batch, first.measures, [first, middle, last])).toEqual(
    await runBatch(project, batch),
  );
});

test("the squad finishes its floors under any mix of tactics, speeds and ranges", async () => {
  const cell = (table, id, column, min, max) =>
    fc.integer({ min, max }).map((value) => [table, id, column, value]);
  const changes = fc.tuple(
    ...["spread", "keepAway", "holdAgainst", "patience", "guardAgainst", "sentryAgainst"].map(
      (id) => cell("tactics", id, "value", 1, 8),
    ),
    ...["move", "range"].flatMap((column) => [
      cell("classes", "templar", column, 2, 8),
      cell("classes", "huntress", column, 1, 12),
      cell("enemies", "wraith", column, 1, 12),
    ]),
    cell("playRules", "torch", "value", 1, 9),
    cell("behaviours", "guard", "pursuit", 0, 5),
  );
  await fc.assert(
    fc.asyncProperty(changes, async (cells) => {
      const rules = await frozenProject([...cells, ["playRules", "turnLimit", "value", 2000]]);
      expect(meanOf(runsOf(rules, playtestModel, HARD, 20), "stalled")).toBe(0);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ["classes", "templar", "ability", "fly", '"fly" is not an id in abilities.'],
  ["enemies", "ghoul", "move", 0, "0 is below the minimum of 1."],
  ["abilities", "bulwark", "power", 1.5, "1.5 is above the maximum of 1."],
  ["behaviours", "hunt", "target", "richest", "is not one of nearest"],
  ["squads", 2, "talent2", "lucky", '"lucky" is not an id in talents.'],
  ["playRules", "turnLimit", "value", 1e6, "is above the maximum of 2000."],
])("a bad cell in %s is named", async (table, id, column, value, message) => {
  const broken = await frozenProject([[table, id, column, value]]);
  expect(attempt(() => broken.prepare(playtestModel)).problems).toMatchObject([
    { place: { table, column }, message: expect.stringContaining(message) },
  ]);
});

test("a swap beyond the squad is refused", () => {
  expect(() => runsOf(project, playtestModel, { swap: 5 }, 1)).toThrow("Pilgrims has 4 units");
});

test("a run too large to replay is a problem at a cell, and still has its log", async () => {
  const crowded = await frozenProject([
    ...["easiest", "hardest"].flatMap((end) => [
      ["floorKnobs", "enemyTokens", end, 200],
      ["floorKnobs", "enemiesPerToken", end, 20],
    ]),
    ...[0, 1, 2, 3, 4].map((row) => ["classes", row, "hp", 1e7]),
    ["playRules", "turnLimit", "value", 2000],
  ]);
  const [run] = runsOf(crowded, playtestModel, {}, 1);
  const [{ place, message }] = attempt(() => run.replay()).problems;
  expect(place).toMatchObject({ table: "floorKnobs", column: "hardest" });
  expect(message).toMatch(/too large to replay/);
  expect(run.toText()).toMatch(/^ {3}0 {2}The squad enters/);
});

test("the limit on a swap counts a squad of one in the singular", () => {
  const book = { squads: [{ name: "Hermit", members: [{}] }] };
  expect(swapLimit(book, { squad: "hermit" })).toEqual({ max: 1, reason: "Hermit has 1 unit" });
});
