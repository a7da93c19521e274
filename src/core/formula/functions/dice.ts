import { ErrorValue, type Value, valueAt, valuesOf, type Vector } from "../../table/index.ts";
import { isBlank, isError, maskOf, quote, toNumber, withFastPath } from "../values/index.ts";
import {
  badValue,
  type Definition,
  numberTest,
  onNumbers,
  outOfRange,
  type RowFunction,
  strict,
} from "./definition.ts";
import { boundsOfRoll, type DiceRoll, oddsOfRoll, meanOfRoll, parseRoll } from "./dice-notation.ts";
import { columnsAt } from "./lookup.ts";
import { less, runLoop, UNSETTLED } from "./loops.ts";
import { OutcomeTable } from "./outcome-table.ts";
import { floor } from "./rounding.ts";

const NO_WEIGHTS = outOfRange("PICK has no row with a weight above 0 to choose.");
const NEGATIVE_WEIGHT = outOfRange("PICK has a negative weight.");
const UNBOUNDED = outOfRange("an exploding die has no greatest roll.");
/** The one outcome of a roll that gives an error, or always the same. */
const CERTAIN = [1];
const ROLLS_KEPT = 2000;

function rollOf(text: string): DiceRoll | ErrorValue {
  return parseRoll(text) ?? badValue(`${quote(text)} is not a roll of dice such as 2d6+3.`);
}

const tooManyDice = (text: string) => outOfRange(`${quote(text)} has too many dice to work out.`);

/** A number stands for itself, and a blank for 0. */
function ofRoll(figureOf: (roll: DiceRoll) => number | undefined): RowFunction {
  return strict(([value]) => {
    if (typeof value === "number" || isBlank(value)) return Number(value ?? 0);
    const roll = rollOf(String(value));
    if (isError(roll)) return roll;
    const figure = figureOf(roll) ?? tooManyDice(String(value));
    return figure === Infinity || figure === -Infinity ? UNBOUNDED : figure;
  });
}

/** One die, which needs no table however many faces it has. */
class Die {
  readonly chances: { readonly evenly: number };
  private readonly least: number;

  constructor(least: number, sides: number) {
    this.least = least;
    this.chances = { evenly: sides };
  }

  numberAt(draw: number): number {
    return this.least + Math.floor(draw * this.chances.evenly);
  }
}

type Sampler = Die | OutcomeTable;

const samplersByText = new Map<string, Sampler | ErrorValue>();

function samplerOf(text: string): Sampler | ErrorValue {
  const roll = rollOf(text);
  if (isError(roll)) return roll;
  const [pool, ...others] = roll.pools;
  if (pool?.count === 1 && others.length === 0 && !pool.explodes && !pool.keep)
    return new Die(boundsOfRoll(roll)[0], pool.sides);
  const odds = oddsOfRoll(roll);
  if (!odds) return tooManyDice(text);
  const totals = odds.chances.map((_, above) => odds.least + above);
  return new OutcomeTable({ numbers: totals }, odds.chances);
}

/** A number is no roll, and stands for itself. */
function diceIn(value: Value): Sampler | ErrorValue | number {
  if (isError(value) || typeof value === "number") return value;
  if (isBlank(value)) return 0;
  const text = String(value);
  let sampler = samplersByText.get(text);
  if (!sampler) {
    if (samplersByText.size === ROLLS_KEPT) samplersByText.clear();
    samplersByText.set(text, (sampler = samplerOf(text)));
  }
  return sampler;
}

const isSampler = (dice: ReturnType<typeof diceIn>) =>
  typeof dice === "object" && "chances" in dice;

const roll = withFastPath(
  (result, operands) => {
    const [{ numbers: draws }, texts] = [operands[0]!, operands[1]!];
    const shared = maskOf(texts) ? undefined : diceIn(valueAt(texts, 0));
    if (shared instanceof OutcomeTable) return shared.fill(result, draws);
    for (let row = 0; row < result.length; row++) {
      const dice = shared ?? diceIn(valueAt(texts, row));
      result[row] = isSampler(dice) ? dice.numberAt(draws[row]!) : UNSETTLED;
    }
    return 0;
  },
  ([draw, text = null]) => {
    const dice = diceIn(text);
    return isSampler(dice) ? dice.numberAt(Number(draw)) : dice;
  },
);

const chance = numberTest(
  (result, operands) => runLoop(less, result, operands[0]!, operands[1]!),
  ([draw, given = null]) => {
    const limit = toNumber(given);
    return isError(limit) ? limit : Number(draw) < limit;
  },
);

/** How many whole numbers lie between two bounds, both included. */
const countBetween = (low: number, high: number) => floor(high) + floor(-low) + 1;

const between = withFastPath(
  (result, operands) => {
    const [draws, lows, highs] = [operands[0]!.numbers, operands[1]!.numbers, operands[2]!.numbers];
    const [lowMask, highMask] = [maskOf(operands[1]!), maskOf(operands[2]!)];
    for (let row = 0, count = result.length; row < count; row++) {
      const low = lows[row & lowMask]!;
      const high = highs[row & highMask]!;
      const isPlain = low <= high && Math.floor(low) === low && Math.floor(high) === high;
      result[row] = isPlain ? low + Math.floor(draws[row]! * (high - low + 1)) : UNSETTLED;
    }
  },
  onNumbers((draw, low, high) => {
    const count = countBetween(low, high);
    if (count > 0) return Math.floor(draw * count) - floor(-low);
    return outOfRange(`RANDBETWEEN has no whole number from ${quote(low)} up to ${quote(high)}.`);
  }),
);

/** Blank weights count as 0. Without any, each row is as likely. */
function tableOfLists([values, given]: readonly Vector[]): OutcomeTable | ErrorValue {
  const weights = given ? valuesOf(given).map(toNumber) : Array.from(values!.numbers, () => 1);
  if (!weights.every((weight) => typeof weight === "number")) return weights.find(isError)!;
  if (weights.some((weight) => weight < 0)) return NEGATIVE_WEIGHT;
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) return NO_WEIGHTS;
  return new OutcomeTable(values!, new Float64Array(weights.map((weight) => weight / total)));
}

/** These work only in a simulation, which passes each call a draw from 0 to 1 as its first argument. */
const ROLLING: readonly Definition[] = [
  { signature: "RAND()", dice: {}, kind: "row", run: ([draws]) => draws! },
  {
    signature: "RANDBETWEEN(low, high)",
    kind: "row",
    run: between,
    coerces: () => true,
    dice: {
      chancesOf(values) {
        const count = onNumbers(countBetween)(values);
        return typeof count === "number" && count > 0 ? { evenly: count } : CERTAIN;
      },
    },
  },
  {
    signature: "CHANCE(probability)",
    isOurs: true,
    ...chance,
    coerces: () => true,
    dice: {
      chancesOf([given = null]) {
        const limit = toNumber(given);
        return !isError(limit) && limit > 0 && limit < 1 ? [limit, 1 - limit] : CERTAIN;
      },
    },
  },
  {
    signature: "ROLL(roll)",
    isOurs: true,
    kind: "row",
    run: roll,
    dice: {
      chancesOf([text = null]) {
        const dice = diceIn(text);
        return isSampler(dice) ? dice.chances : CERTAIN;
      },
    },
  },
  {
    signature: "PICK(values, [weights])",
    isOurs: true,
    kind: "query",
    role: columnsAt(1, 2),
    prepare(lists) {
      const table = tableOfLists(lists);
      return ([draw]) => (isError(table) ? table : valueAt(table.values, table.at(Number(draw))));
    },
    dice: { tableOfLists },
  },
];

export const DICE: readonly Definition[] = [
  { signature: "DICE(roll)", isOurs: true, ...ofRoll(meanOfRoll) },
  { signature: "DICEMIN(roll)", isOurs: true, ...ofRoll((dice) => boundsOfRoll(dice)[0]) },
  { signature: "DICEMAX(roll)", isOurs: true, ...ofRoll((dice) => boundsOfRoll(dice)[1]) },
  ...ROLLING,
];
