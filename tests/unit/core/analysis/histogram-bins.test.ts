import fc from "fast-check";
import { expect, test } from "vitest";
import { binned, roundStep } from "../../../../src/core/analysis/charts/bins.ts";

// Links fingerprint a histogram's points, so a change here makes old links report a difference.

test("a bin's width is rounded up to 1, 2 or 5 times a power of ten", () => {
  const widths = Array.from({ length: 40 }, (_, index) => index - 20).flatMap((power) =>
    [1, 2, 5].map((factor) => Number(`${factor}e${power}`)),
  );
  const roughWidths = fc.tuple(
    fc.integer({ min: 1, max: 1000 }),
    fc.integer({ min: -18, max: 15 }),
  );
  const property = fc.property(roughWidths, ([digits, power]) => {
    const rough = Number(`${digits}e${power}`);
    expect(roundStep(rough)).toBe(widths.find((width) => width >= rough));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(roundStep((0.1 + 0.2) / 3)).toBe(0.1);
});

test("a bin includes its start despite rounding, and empty bins and blanks give no point", () => {
  const points = binned(Float64Array.of(1e9, 0.7 - 0.4, NaN, -0, 0.3, -0.05), 0.1);
  expect(points.map(({ x, y, rows }) => [x, y, [...rows]])).toEqual([
    [-0.1, 1, [5]],
    [0, 1, [3]],
    [0.3, 2, [1, 4]],
    [1e9, 1, [0]],
  ]);
});
