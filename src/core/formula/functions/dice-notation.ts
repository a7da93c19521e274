/** Past these, working out a roll's odds would hold up the page. */
const MAX_TOTALS = 100_000;
const MAX_WORK = 60_000_000;
/** An exploding die is followed until less than this chance is left. */
const NEGLIGIBLE = 1e-15;

/** Some like dice, such as `4d6kh3`. */
interface Pool {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides: number;
  /** A die that shows its highest face is rolled again, and the rolls are added. */
  readonly explodes: boolean;
  readonly keep: { readonly count: number; readonly isHighest: boolean } | undefined;
}

export interface DiceRoll {
  readonly pools: readonly Pool[];
  readonly bonus: number;
}

/** The chance of each total: `chances[0]` is that of `least`, and the totals go up by one. */
export interface RollOdds {
  readonly least: number;
  readonly chances: Float64Array;
}

const RANGE = /^(\d+(?:\.\d+)?)(?:[-–~]|\.\.)(\d+(?:\.\d+)?)$/;
const TERM = /([+-]|^)(?:(\d*)d(\d+|%)(!)?(?:k([hl])?(\d*))?|(\d+(?:\.\d+)?))/giy;

/** Reads notation such as `2d6+3`, `4d6kh3`, `2d20kl1`, `d6!` or `3-8`. */
export function parseRoll(written: string): DiceRoll | undefined {
  const text = written
    .split(/([-–~+])/)
    .map((piece) => piece.trim())
    .join("");
  const [low = NaN, high = NaN] = RANGE.exec(text)?.slice(1).map(Number) ?? [];
  if (low <= high) {
    // Taking `1.5-2.5` for a subtraction would be quietly wrong.
    if (!Number.isInteger(low) || !Number.isInteger(high)) return undefined;
    const die = {
      sign: 1,
      count: 1,
      sides: high - low + 1,
      explodes: false,
      keep: undefined,
    } as const;
    return { pools: [die], bonus: low - 1 };
  }
  const pools: Pool[] = [];
  let [bonus, length] = [0, 0];
  for (const [term, minus, dice, faces, bang, end, kept, number] of text.matchAll(TERM)) {
    const sign = minus === "-" ? -1 : 1;
    length += term.length;
    bonus += sign * Number(number ?? 0);
    if (faces === undefined) continue;
    const [count, sides] = [Number(dice || 1), faces === "%" ? 100 : Number(faces)];
    const keep =
      kept === undefined
        ? undefined
        : { count: Number(kept || 1), isHighest: end?.toLowerCase() !== "l" };
    if (count === 0) continue;
    if (sides < (bang ? 2 : 1) || (keep && keep.count > count)) return undefined;
    pools.push({ sign, count, sides, explodes: bang !== undefined, keep });
  }
  return length > 0 && length === text.length ? { pools, bonus } : undefined;
}

/** The least and greatest totals. An exploding die has no greatest. */
export function boundsOfRoll({ pools, bonus }: DiceRoll): [least: number, most: number] {
  let [least, most] = [bonus, bonus];
  for (const { sign, count, sides, explodes, keep } of pools) {
    const added = keep?.count ?? count;
    const top = added && added * (explodes ? Infinity : sides);
    least += sign > 0 ? added : -top;
    most += sign > 0 ? top : -added;
  }
  return [least, most];
}

/** Undefined if it keeps some of too many dice to work out. */
export function meanOfRoll({ pools, bonus }: DiceRoll): number | undefined {
  let mean = bonus;
  for (const pool of pools) {
    const { sign, count, sides, explodes, keep } = pool;
    const plain = ((count * (sides + 1)) / 2) * (explodes ? sides / (sides - 1) : 1);
    const own = keep
      ? chancesOfPool(pool)?.reduce((sum, chance, total) => sum + chance * total, 0)
      : plain;
    if (own === undefined) return undefined;
    mean += sign * own;
  }
  return mean;
}

/** Undefined if it has too many dice or faces to work out. */
export function oddsOfRoll({ pools, bonus }: DiceRoll): RollOdds | undefined {
  let [least, chances]: [number, Float64Array | undefined] = [bonus, Float64Array.of(1)];
  for (const pool of pools) {
    const own = chancesOfPool(pool);
    if (!own || !chances) return undefined;
    if (pool.sign < 0) least -= own.reverse().length - 1;
    chances = convolve(chances, own);
  }
  if (!chances) return undefined;
  const first = chances.findIndex((chance) => chance > 0);
  const last = chances.findLastIndex((chance) => chance > 0);
  return { least: least + first, chances: chances.subarray(first, last + 1) };
}

/** By total, from 0. */
function chancesOfPool({ count, sides, explodes, keep }: Pool): Float64Array | undefined {
  if (sides > MAX_TOTALS) return undefined;
  const faces = [0];
  for (let chance = 1 / sides; chance > NEGLIGIBLE / sides; chance /= sides) {
    for (let face = 1; face <= sides; face++) faces.push(explodes && face === sides ? 0 : chance);
    if (!explodes) break;
  }
  const die = Float64Array.from(faces);
  if (keep) return chancesOfKept(die, count, keep);
  if ((count * die.length) ** 2 / 2 > MAX_WORK && count > 1) return undefined;
  let sum: Float64Array | undefined = die;
  for (let rolled = 1; sum && rolled < count; rolled++) sum = convolve(sum, die);
  return sum;
}

function convolve(first: Float64Array, second: Float64Array): Float64Array | undefined {
  if (first.length * second.length > MAX_WORK) return undefined;
  const sums = new Float64Array(first.length + second.length - 1);
  first.forEach((chance, total) => {
    for (let added = 0; added < second.length; added++)
      sums[total + added]! += chance * second[added]!;
  });
  return sums;
}

/** Goes through the faces from the best, and asks at each how many of the dice still to be placed show it. */
function chancesOfKept(die: Float64Array, count: number, keep: NonNullable<Pool["keep"]>) {
  const totals = keep.count * (die.length - 1) + 1;
  if ((die.length * count * count * totals) / 2 > MAX_WORK) return undefined;
  const faces = keep.isHighest ? [...die.keys()].reverse() : [...die.keys()];
  // By how many dice are placed, the chance of each total of those kept.
  const placed = Array.from({ length: count + 1 }, () => new Float64Array(totals));
  placed[0]![0] = 1;
  for (const face of faces) {
    for (let before = count - 1; before >= 0; before--) {
      let ways = 1;
      for (let showing = 1; before + showing <= count; showing++) {
        ways *= ((count - before - showing + 1) / showing) * die[face]!;
        const added = face * Math.max(0, Math.min(showing, keep.count - before));
        const [from, to] = [placed[before]!, placed[before + showing]!];
        for (let total = 0; total + added < totals; total++)
          to[total + added]! += from[total]! * ways;
      }
    }
  }
  return placed[count];
}
