import fc from "fast-check";
import { expect, test } from "vitest";
import { floorsOf, prepareFloors, prepareSample, seeds, STRONG, WEAK } from "./frozen-rules.ts";
import { countShape, faultsOf } from "./judge.ts";

test("the sample keeps every given rule at every tier and depth, in under 1.5 attempts", async () => {
  const sample = await prepareSample();
  const runs = [];
  for (const [tier, maxDepth] of sample.rules.maxDepths) {
    for (let depth = 1; depth <= maxDepth; depth++) {
      for (const squad of [WEAK, {}, STRONG]) {
        const generate = floorsOf(sample, { tier, depth, ...squad });
        runs.push(...seeds(16, `${runs.length}-`).map(generate));
      }
    }
  }
  expect(runs.length).toBeGreaterThan(1000);
  expect(runs.flatMap((run) => faultsOf(run).map((fault) => `${run.seed}: ${fault}`))).toEqual([]);
  expect(runs.reduce((sum, run) => sum + run.metrics.attempts, 0) / runs.length).toBeLessThan(1.5);
  expect(runs.filter((run) => run.shortfalls.length > 0).length / runs.length).toBeLessThan(0.03);
  expect(new Set(runs.map((run) => run.floor.objective.id)).size).toBe(5);
  expect(new Set(runs.map((run) => run.fingerprint)).size).toBe(runs.length);
});

const share = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
const range = (min, max) =>
  fc
    .tuple(fc.integer({ min, max }), fc.integer({ min, max }))
    .map((pair) => pair.toSorted((low, high) => low - high));
const steady = (value) => ({ easiest: value, hardest: value });

const generatedRules = fc
  .record({
    width: fc.integer({ min: 11, max: 70 }),
    height: fc.integer({ min: 11, max: 70 }),
    roomShares: fc.tuple(share, share),
    rooms: range(1, 4),
    exits: range(1, 4),
    hallLength: fc.integer({ min: 2, max: 30 }),
    hallVariance: fc.integer({ min: 0, max: 10 }),
    chances: fc.array(share, { minLength: 7, maxLength: 7 }),
    generations: fc.integer({ min: 0, max: 5 }),
    tokens: fc.integer({ min: 0, max: 40 }),
    shrineSpacing: fc.integer({ min: 2, max: 100 }),
    axiom: fc.constantFrom("FH", "H", "", "+F", "[F]FH", "F[+H][-H]H"),
    production: fc.constantFrom("?FH", "F+F+F+FH", "++FH", "HF", "[+F][-F]FH", "~HH", "X"),
  })
  .map(({ width, height, roomShares, rooms, exits, chances, ...drawn }) => {
    const largest = 2 * Math.floor((Math.min(width, height) - 3) / 4) - 1;
    const sides = roomShares.map((part) => 3 + Math.round(part * (largest - 3)));
    const settings = {
      minRooms: rooms[0],
      maxRooms: rooms[1],
      minExits: exits[0],
      maxExits: exits[1],
      overlapChance: chances[0],
      maxOverlap: chances[1],
      deadEndChance: chances[2],
      ringChance: chances[3],
      hallTokenChance: chances[4],
      generations: drawn.generations,
      shrineSpacing: drawn.shrineSpacing,
      minPath: 0.3,
      maxPath: 3,
    };
    return {
      floorSizes: { 1: { width, height }, 2: null, 3: null },
      floorKnobs: {
        minRoomSize: steady(Math.min(...sides)),
        maxRoomSize: steady(Math.max(...sides)),
        hallLength: steady(drawn.hallLength),
        hallVariance: steady(drawn.hallVariance),
        turnChance: steady(chances[5]),
        enemyTokens: steady(drawn.tokens),
      },
      floorSettings: Object.fromEntries(
        Object.entries(settings).map(([id, value]) => [id, { value }]),
      ),
      hallwayRules: { start: { replacement: drawn.axiom }, run: { replacement: drawn.production } },
      decorations: { bones: { theme: "", fill: chances[6] } },
    };
  });

test("generated rules always give floors that keep every given rule, and true metrics", async () => {
  await fc.assert(
    fc.asyncProperty(generatedRules, async (changes) => {
      const runs = seeds(6).map(floorsOf(await prepareFloors(changes)));
      expect(runs.flatMap(faultsOf)).toEqual([]);
      expect(runs[0].metrics).toMatchObject(countShape(runs[0].toJson().floor));
    }),
    { seed: 6, numRuns: 120 },
  );
});

test("floors of the largest size are sound", async () => {
  const prepared = await prepareFloors({ floorSizes: { 1: { width: 256, height: 256 } } });
  expect(seeds(5).map(floorsOf(prepared)).flatMap(faultsOf)).toEqual([]);
});

test("a narrow path range is met by moving the stairs, not by digging again", async () => {
  const prepared = await prepareFloors({
    floorSettings: { minPath: { value: 1.3 }, maxPath: { value: 1.35 } },
  });
  const runs = seeds(200).map(floorsOf(prepared));
  expect(runs.flatMap(faultsOf)).toEqual([]);
  expect(runs.filter((run) => run.metrics.attempts > 1).length).toBeLessThan(30);
});

test("the size follows the depth, and deeper floors keep the last one", async () => {
  const prepared = await prepareFloors({ tiers: { 1: { maxDepth: 50 } } });
  const sizes = [1, 2, 3, 50]
    .map((depth) => floorsOf(prepared, { depth })("a").floor)
    .map(({ width, height }) => `${width}×${height}`);
  expect(sizes).toEqual(["44×44", "56×48", "64×64", "64×64"]);
});

test("some rooms overlap, and most floors have loops and no dead end", async () => {
  const runs = seeds(200).map(floorsOf(await prepareFloors()));
  const shareOf = (isSo) => runs.filter(isSo).length / runs.length;
  const overlaps = ({ floor, metrics }) =>
    floor.tiles.filter((kind) => kind === 1).length < Math.round(metrics.roomArea * metrics.rooms);
  expect(shareOf(overlaps)).toBeGreaterThan(0.5);
  expect(shareOf((run) => run.metrics.loops > 0)).toBeGreaterThan(0.9);
  expect(shareOf((run) => run.metrics.deadEnds === 0)).toBeGreaterThan(0.6);
});
