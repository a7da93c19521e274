import fc from "fast-check";
import { expect, test } from "vitest";
import { drawMap } from "../../../../src/games/city/model/parts/draw-map.ts";
import { Dice } from "../../../../src/core/random/dice.ts";
import { edgesOf, pairsOf, segmentsCross, side } from "./geometry.ts";

const share = fc.constantFrom(0, 0.3, 0.85, 1);
const maps = fc
  .tuple(fc.oneof(fc.integer({ min: 1, max: 30 }), fc.constant(100)), share, share, fc.string())
  .map(([count, irregularity, sprawl, seed]) => ({
    count,
    districts: drawMap(count, { irregularity, sprawl }, Dice.fromSeed(seed)),
  }));
const forEveryMap = (check) => fc.assert(fc.property(maps, check), { seed: 7, numRuns: 40 });
const border = (edge) => edge.map(String).sort().join(" ");

test("areas are numbered from 1, and each borders an earlier one", () => {
  forEveryMap(({ count, districts }) => {
    expect(districts).toHaveLength(count);
    districts.forEach(({ number, neighbours }, index) => {
      expect(number).toBe(index + 1);
      expect(neighbours.some((other) => other < number)).toBe(number > 1);
    });
  });
});

test("neighbours are exactly the areas that share a border", () => {
  forEveryMap(({ districts }) => {
    const borders = districts.map(({ polygon }) => new Set(edgesOf(polygon).map(border)));
    districts.forEach(({ neighbours }, index) => {
      const touches = (other) =>
        other !== index && [...borders[index]].some((edge) => borders[other].has(edge));
      expect(neighbours).toEqual([...borders.keys()].filter(touches).map((other) => other + 1));
    });
  });
});

test("areas are of a fair size and never overlap", () => {
  forEveryMap(({ districts }) => {
    const sizes = districts.map(({ polygon }) =>
      Math.abs(edgesOf(polygon).reduce((sum, edge) => sum + side([0, 0], ...edge), 0)),
    );
    expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(5);
    const edges = districts.flatMap(({ polygon }) => edgesOf(polygon));
    expect(pairsOf(edges).some(([first, second]) => segmentsCross(first, second))).toBe(false);
  });
});

test("areas leave no holes between them", () => {
  forEveryMap(({ count, districts }) => {
    const corners = new Set(districts.flatMap(({ polygon }) => polygon.map(String)));
    const borders = new Set(districts.flatMap(({ polygon }) => edgesOf(polygon).map(border)));
    // Euler's formula counts the enclosed faces.
    expect(borders.size - corners.size + 1).toBe(count);
  });
});
