import { ErrorValue, type Value } from "../../table/index.ts";
import { DIVIDED_BY_ZERO, isBlank, isError, quote, toBoolean, toNumber } from "../values/index.ts";
import {
  badValue,
  type Definition,
  type ListQuery,
  numeric,
  onNumbers,
  outOfRange,
  type RowFunction,
  strict,
} from "./definition.ts";
import { columnsAt, countBefore } from "./lookup.ts";
import { floor } from "./rounding.ts";
import { pointsOf } from "./statistics.ts";

const CROSSED_BOUNDS = outOfRange("CLAMP's low bound is above its high one.");
const NO_POINTS = new ErrorValue("#N/A", "the curve has no row with two numbers.");

/** Exact at both ends, which `from + (to - from) * share` is not. */
function lerp(from: number, to: number, share: number): number {
  return share === 1 ? to : from + (to - from) * share;
}

const interpolate: ListQuery["prepare"] = ([acrosses, ups]) => {
  const points = pointsOf(acrosses!, ups!);
  if (isError(points)) return () => points;
  points.sort((first, second) => first[0] - second[0]);
  return ([given]) => {
    const across = toNumber(given ?? null);
    if (isError(across)) return across;
    const passed = countBefore(points.length, (position) => points[position]![0] <= across);
    const [before, after] = [points[passed - 1], points[passed]];
    if (!before || !after) return (before ?? after)?.[1] ?? NO_POINTS;
    return lerp(before[1], after[1], (across - before[0]) / (after[0] - before[0]));
  };
};

const DICE_TERM = /([+-]|^)(?:(\d*)d(\d+|%)|(\d+(?:\.\d+)?))/giy;

/** `pick` takes the least and the most that one term of a roll can add. */
function dice(pick: (least: number, most: number) => number): RowFunction {
  return strict(([value]) => {
    if (typeof value === "number") return value;
    if (isBlank(value)) return 0;
    const text = String(value)
      .trim()
      .split(/([+-])/)
      .map((piece) => piece.trim())
      .join("");
    let [total, length] = [0, 0];
    for (const [term, sign, count, sides, bonus] of text.matchAll(DICE_TERM)) {
      const least = Number(bonus ?? (count || 1));
      const most = sides === undefined ? least : least * (sides === "%" ? 100 : Number(sides));
      if (most < least) break;
      total += sign === "-" ? pick(-most, -least) : pick(least, most);
      length += term.length;
    }
    if (length > 0 && length === text.length) return total;
    return badValue(`${quote(value)} is not a roll of dice such as 2d6+3.`);
  });
}

/** More trials than this would make one cell slow. */
const MOST_TRIALS = 10_000;

function binomial(hits: number, trials: number, chance: number, isCumulative: boolean) {
  if (hits < 0 || hits > trials || trials > MOST_TRIALS || chance < 0 || chance > 1) {
    return outOfRange(
      `BINOM.DIST needs 0 ≤ hits ≤ trials ≤ ${MOST_TRIALS} and a chance from 0 to 1.`,
    );
  }
  if (chance === 1) return Number(hits === trials);
  // In logarithms, since the chance of no hits at all can be too small for a number.
  let logChance = trials * Math.log1p(-chance);
  let total = Math.exp(logChance);
  for (let count = 1; count <= hits; count++) {
    logChance += Math.log((((trials - count + 1) / count) * chance) / (1 - chance));
    total += Math.exp(logChance);
  }
  return isCumulative ? Math.min(1, total) : Math.exp(logChance);
}

export const GAME: readonly Definition[] = [
  {
    signature: "CLAMP(number, low, high)",
    isOurs: true,
    ...numeric((number, low, high) =>
      low > high ? CROSSED_BOUNDS : Math.min(high, Math.max(low, number)),
    ),
  },
  { signature: "LERP(from, to, share)", isOurs: true, ...numeric(lerp) },
  {
    signature: "UNLERP(from, to, number)",
    isOurs: true,
    ...numeric((from, to, number) =>
      from === to ? DIVIDED_BY_ZERO : (number - from) / (to - from),
    ),
  },
  {
    signature: "INTERPOLATE(x, xs, ys)",
    isOurs: true,
    kind: "query",
    role: columnsAt(1, 2),
    prepare: interpolate,
  },
  { signature: "DICE(roll)", isOurs: true, ...dice((least, most) => (least + most) / 2) },
  { signature: "DICEMIN(roll)", isOurs: true, ...dice((least) => least) },
  { signature: "DICEMAX(roll)", isOurs: true, ...dice((_, most) => most) },
  {
    signature: "BINOM.DIST(hits, trials, chance, cumulative)",
    aliases: ["BINOMDIST"],
    ...strict((values): Value => {
      const isCumulative = toBoolean(values[3]!);
      if (isError(isCumulative)) return isCumulative;
      const compute = onNumbers((hits, trials, chance) =>
        binomial(floor(hits), floor(trials), chance, isCumulative),
      );
      return compute(values.slice(0, 3));
    }),
  },
];
