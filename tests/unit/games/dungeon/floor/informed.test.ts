import { expect, test } from "vitest";
import { floorsOf, prepareFloors, prepareSample, seeds, STRONG, WEAK } from "./frozen-rules.ts";

function means(prepared, inputs) {
  const runs = seeds(400).map(floorsOf(prepared, inputs));
  const mean = (name) => runs.reduce((sum, run) => sum + run.metrics[name], 0) / runs.length;
  return Object.fromEntries(Object.keys(runs[0].metrics).map((name) => [name, mean(name)]));
}

test.each([
  ["a stronger squad", WEAK, STRONG, prepareSample],
  ["more living units", { units: 1 }, { units: 4 }, prepareFloors],
  ["more health", { health: 0 }, { health: 1 }, prepareFloors],
  ["more Faith", { faith: 0 }, { faith: 1 }, prepareFloors],
  ["a better record", { performance: 0 }, { performance: 1 }, prepareFloors],
])(
  "%s meets larger rooms, shorter halls with more turns, and more and stronger enemies",
  async (_, less, more, prepare) => {
    const prepared = await prepare();
    const easier = means(prepared, { depth: 2, ...less });
    const harder = means(prepared, { depth: 2, ...more });
    const rises = (name) => harder[name] > easier[name];
    const rising = ["difficulty", "roomArea", "turnRate", "enemies", "enemyStrength"];
    expect([...rising, "hallLength", "cover"].filter(rises)).toEqual(rising);
    expect(harder.hallLength).toBeLessThan(easier.hallLength);
  },
);

test("difficulty follows the depth, the tier's maximum depth and the living units", async () => {
  const prepared = await prepareFloors();
  const difficulty = (inputs) => floorsOf(prepared, inputs)("a").metrics.difficulty;
  expect(difficulty({})).toBe(0.33);
  expect(difficulty({ depth: 2 })).toBe(0.58);
  expect(difficulty({ depth: 2, tier: "2" })).toBe(0.43);
  expect(difficulty({ units: 3, informed: "off" })).toBe(0.22);
  expect(difficulty({ ...WEAK, units: 1 })).toBe(0);
  expect(difficulty({ ...STRONG, units: 8, depth: 3 })).toBe(1);
});

test("with informed off, health, Faith and performance change nothing", async () => {
  const prepared = await prepareFloors();
  const outcomes = (squad) =>
    seeds(50)
      .map(floorsOf(prepared, { ...squad, units: 3, informed: "off" }))
      .map(({ fingerprint, metrics }) => ({ fingerprint, metrics }));
  expect(outcomes(WEAK)).toEqual(outcomes(STRONG));
});

test.each([
  [
    "enemy counts",
    { floorKnobs: { enemyTokens: { easiest: 30 }, enemiesPerToken: { easiest: 5 } } },
  ],
  ["enemy strength", { floorKnobs: { enemyStrength: { easiest: 2 } } }],
  ["the safe distance", { floorSettings: { safeDistance: { value: 30 } } }],
  ["decorations", { decorations: { bones: { theme: "", fill: 0.5 } } }],
  ["lights", { lights: { torch: { fill: 1 } } }],
  [
    "objectives",
    { objectives: { relics: { objects: 9 }, statues: { objects: 9 }, altars: { objects: 9 } } },
  ],
])("editing %s changes the floor but leaves its tiles and stairs", async (_, changes) => {
  const before = seeds(40).map(floorsOf(await prepareFloors()));
  const after = seeds(40).map(floorsOf(await prepareFloors(changes)));
  const ground = ({ floor }) => `${floor.tiles.join("")} ${floor.criticalPath}`;
  expect(after.map(ground)).toEqual(before.map(ground));
  expect(after.filter((run, index) => run.fingerprint === before[index].fingerprint)).toEqual([]);
});

test("editing decorations leaves the enemies where they were", async () => {
  const tokens = async (changes) =>
    seeds(40)
      .map(floorsOf(await prepareFloors(changes)))
      .map((run) => run.floor.tokens);
  expect(await tokens({ decorations: { bones: { theme: "", fill: 0.5 } } })).toEqual(
    await tokens(),
  );
});

test("editing the rooms leaves the number and strength of enemies alone", async () => {
  const enemies = async (changes) =>
    seeds(40)
      .map(floorsOf(await prepareFloors(changes)))
      .map(({ metrics }) => [metrics.enemies, metrics.enemyStrength]);
  expect(await enemies({ floorKnobs: { maxRoomSize: { easiest: 12 } } })).toEqual(await enemies());
});
