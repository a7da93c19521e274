import fc from "fast-check";
import { expect, test } from "vitest";
import {
  boundsOfRoll,
  oddsOfRoll,
  meanOfRoll,
  parseRoll,
} from "../../../../src/core/formula/functions/dice-notation.ts";

const pools = fc
  .record({
    sign: fc.constantFrom(1, -1),
    count: fc.integer({ min: 1, max: 3 }),
    sides: fc.integer({ min: 1, max: 5 }),
    keep: fc.constantFrom("", "kh", "kl"),
    dropped: fc.nat(2),
  })
  .map((pool) => ({
    ...pool,
    kept: pool.keep ? Math.max(1, pool.count - pool.dropped) : pool.count,
  }));

/** The total for every way that a pool's dice can fall. */
function totalsOf({ sign, count, sides, keep, kept }) {
  return Array.from({ length: sides ** count }, (_, way) => {
    const faces = Array.from(
      { length: count },
      (_, die) => 1 + (Math.floor(way / sides ** die) % sides),
    );
    faces.sort((first, second) => (keep === "kl" ? first - second : second - first));
    return sign * faces.slice(0, kept).reduce((sum, face) => sum + face);
  });
}

test("a roll's odds, mean and bounds are those found by counting every way that it can fall", () => {
  fc.assert(
    fc.property(pools, pools, fc.nat(9), (first, second, bonus) => {
      const written = [first, second].map(
        ({ sign, count, sides, keep, kept }) =>
          `${sign < 0 ? "-" : "+"} ${count}d${sides}${keep && keep + kept}`,
      );
      const roll = parseRoll(`${bonus} ${written.join(" ")}`);
      const totals = totalsOf(first).flatMap((one) =>
        totalsOf(second).map((other) => bonus + one + other),
      );
      const [least, most] = [Math.min(...totals), Math.max(...totals)];
      const shares = new Array(most - least + 1).fill(0);
      for (const total of totals) shares[total - least] += 1 / totals.length;
      const odds = oddsOfRoll(roll);
      expect([odds.least, ...boundsOfRoll(roll)]).toEqual([least + 0, least + 0, most + 0]);
      expect([...odds.chances]).toEqual(shares.map((share) => expect.closeTo(share, 10)));
      expect(meanOfRoll(roll)).toBeCloseTo(
        totals.reduce((sum, total) => sum + total) / totals.length,
        10,
      );
    }),
    { seed: 18 },
  );
});
