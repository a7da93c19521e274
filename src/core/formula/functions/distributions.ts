import type { ErrorValue } from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { isError, toBoolean, toNumber } from "../values/index.ts";
import { type Definition, numeric, outOfRange, type RowFunction, strict } from "./definition.ts";
import { normalBelow, normalDensity, normalQuantile } from "./normal.ts";
import { floor } from "./rounding.ts";

/** A count's chance is built up from those below it, so a larger one would make a cell slow. */
const MOST_COUNTED = 10_000;
const MOST = formatCount(MOST_COUNTED);
/** The share by which a sum of so many chances may fall short through rounding. */
const ROUNDING = 1e-12;

const NO_SPREAD = outOfRange("a standard deviation must be above 0.");
const NO_QUANTILE = outOfRange("NORM.INV needs a probability between 0 and 1.");
const BAD_BINOMIAL = outOfRange(
  `BINOM.DIST needs 0 ≤ hits ≤ trials ≤ ${MOST} and a chance from 0 to 1.`,
);
const BAD_INVERSE = outOfRange(
  `BINOM.INV needs 0 to ${MOST} trials, and a chance and a probability from 0 to 1.`,
);
const BAD_POISSON = outOfRange(
  `POISSON.DIST needs 0 to ${MOST} events and a mean that is not negative.`,
);
const BAD_DRAW = outOfRange(
  `HYPGEOM.DIST needs 0 ≤ hits ≤ drawn ≤ ${MOST}, and a deck that holds those drawn and those wanted.`,
);

/** A distribution of counts: the least, the logarithm of its chance, and each later chance over the one before. */
interface Counts {
  readonly least: number;
  /** The chance itself can be too small for a number. */
  readonly logChance: number;
  readonly ratioAt: (count: number) => number;
}

/** Goes up through the counts as far as `most`, or until their chances add up to `enough`. */
function climb({ least, logChance, ratioAt }: Counts, most: number, enough = Infinity) {
  let [count, total] = [least, Math.exp(logChance)];
  while (count < most && total < enough) {
    logChance += Math.log(ratioAt(++count));
    total += Math.exp(logChance);
  }
  return { count, chance: Math.exp(logChance), total: Math.min(1, total) };
}

function chanceOf(counts: Counts, count: number, isCumulative: boolean): number {
  return count < counts.least ? 0 : climb(counts, count)[isCumulative ? "total" : "chance"];
}

function binomial(trials: number, chance: number): Counts {
  const ratioAt = (hits: number) => (((trials - hits + 1) / hits) * chance) / (1 - chance);
  if (chance === 1) return { least: trials, logChance: 0, ratioAt };
  return { least: 0, logChance: trials * Math.log1p(-chance), ratioAt };
}

function hypergeometric(drawn: number, wanted: number, deck: number): Counts {
  const others = deck - wanted;
  const least = Math.max(0, drawn - others);
  // With the fewest hits, either no wanted card is drawn, or no other is left behind.
  const [taken, among] = least === 0 ? [drawn, others] : [others, drawn];
  let logChance = 0;
  for (let card = 0; card < taken; card++) logChance += Math.log((among - card) / (deck - card));
  const ratioAt = (hits: number) =>
    (Math.max(0, wanted - hits + 1) * (drawn - hits + 1)) / (hits * (others - drawn + hits));
  return { least, logChance, ratioAt };
}

const isChance = (number: number) => number >= 0 && number <= 1;

/** Takes numbers, and last whether to give the chance of that much at most. */
function distribution(
  compute: (numbers: number[], isCumulative: boolean) => number | ErrorValue,
): RowFunction {
  return strict((values) => {
    const [numbers, isCumulative] = [values.slice(0, -1).map(toNumber), toBoolean(values.at(-1)!)];
    if (isError(isCumulative)) return isCumulative;
    if (!numbers.every((number) => typeof number === "number")) return numbers.find(isError)!;
    return compute(numbers, isCumulative);
  });
}

export const DISTRIBUTIONS: readonly Definition[] = [
  {
    signature: "BINOM.DIST(hits, trials, chance, cumulative)",
    aliases: ["BINOMDIST"],
    ...distribution((numbers, isCumulative) => {
      const [hits, trials, chance] = [floor(numbers[0]!), floor(numbers[1]!), numbers[2]!];
      if (hits < 0 || hits > trials || trials > MOST_COUNTED || !isChance(chance))
        return BAD_BINOMIAL;
      return chanceOf(binomial(trials, chance), hits, isCumulative);
    }),
  },
  {
    signature: "BINOM.INV(trials, chance, probability)",
    aliases: ["CRITBINOM"],
    ...numeric((given, chance, share) => {
      const trials = floor(given);
      if (trials < 0 || trials > MOST_COUNTED || !isChance(chance) || !isChance(share))
        return BAD_INVERSE;
      if (share === 1) return chance === 0 ? 0 : trials;
      return climb(binomial(trials, chance), trials, share * (1 - ROUNDING)).count;
    }),
  },
  {
    signature: "HYPGEOM.DIST(hits, drawn, wanted, deck, cumulative)",
    ...distribution((numbers, isCumulative) => {
      const [hits = 0, drawn = 0, wanted = 0, deck = 0] = numbers.map(floor);
      const fits = hits >= 0 && hits <= drawn && drawn <= MOST_COUNTED && wanted >= 0;
      if (!fits || Math.max(drawn, wanted) > deck) return BAD_DRAW;
      return chanceOf(hypergeometric(drawn, wanted, deck), hits, isCumulative);
    }),
  },
  {
    signature: "POISSON.DIST(events, mean, cumulative)",
    aliases: ["POISSON"],
    ...distribution(([events = 0, mean = 0], isCumulative) => {
      if (events < 0 || events > MOST_COUNTED || mean < 0) return BAD_POISSON;
      const counts = { least: 0, logChance: -mean, ratioAt: (count: number) => mean / count };
      return chanceOf(counts, floor(events), isCumulative);
    }),
  },
  {
    signature: "NORM.DIST(x, mean, deviation, cumulative)",
    aliases: ["NORMDIST"],
    ...distribution(([x = 0, mean = 0, deviation = 0], isCumulative) => {
      if (deviation <= 0) return NO_SPREAD;
      const z = (x - mean) / deviation;
      return isCumulative ? normalBelow(z) : normalDensity(z) / deviation;
    }),
  },
  {
    signature: "NORM.INV(probability, mean, deviation)",
    aliases: ["NORMINV"],
    ...numeric((share, mean, deviation) => {
      if (deviation <= 0) return NO_SPREAD;
      return share > 0 && share < 1 ? mean + deviation * normalQuantile(share) : NO_QUANTILE;
    }),
  },
];
