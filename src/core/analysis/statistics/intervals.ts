import {
  evaluateColumn,
  evaluateGroups,
  type Groups,
  isTest,
  termOf,
  weightFormula,
} from "../../formula/index.ts";
import { type Catalog, getOrMake, once, type Vector, vectorOf } from "../../table/index.ts";
import {
  type Measured,
  type MeasuredValues,
  numberAt,
  quantileOf,
  memoizedCatalog,
} from "../grouping/index.ts";
import {
  differs,
  estimateShare,
  FEWEST_SEEDS,
  type Interval,
  isZeroOrOne,
  scoreInterval,
  unanimousInterval,
  UNKNOWN,
} from "./estimates.ts";
import {
  type Draw,
  drawNumbered,
  oppositeCatalog,
  redrawnCatalog,
  redrawnGroups,
  type Sample,
  type SeededRows,
} from "./sample.ts";

const RESAMPLES = 200;
/** The extreme of this many runs is passed by under one run in ten, with 95% confidence. */
const FEWEST_FOR_EXTREMES = 30;

export function isUnknown({ low, high }: Interval): boolean {
  return low === -Infinity && high === Infinity;
}

/**
 * A 95% interval for each group. Rows of one seed rise and fall together, be they a run's details
 * or several cases, so each seed is one sample however many rows it gives.
 */
export function intervalsOf(
  measure: MeasuredValues,
  { groups, values }: Pick<Measured, "groups" | "values">,
  sample: Sample,
  source: Catalog,
): Interval[] {
  const catalog = memoizedCatalog(source);
  const { own } = sample;
  const read = averagedBy(measure, groups, sample, catalog);
  const redrawn = once(() => resampledValues(measure, groups, sample, catalog));
  const opposites = once(() =>
    evaluateGroups(measure.source, groups, oppositeCatalog(catalog, sample)),
  );
  const quantile = quantileOf(measure, groups, catalog);
  return Array.from(groups.firstRows, (_, group) => {
    const value = numberAt(values, group);
    const rows = groups.rowsOf(group).filter((row) => !read || !Number.isNaN(read(row)));
    const ownSeeds = own ? new Set(rows.map((row) => own.runOfRow[row]!)).size : Infinity;
    const seeds = Math.min(ownSeeds, sample.seeds);
    if (seeds < 2 || Number.isNaN(value)) return UNKNOWN;
    const found =
      read && own
        ? meanInterval(rows, read, own)
        : bootstrapInterval(value, redrawn()[group]!, seeds);
    if (quantile !== undefined) return quantileInterval(found, value, quantile, seeds);
    if (isUnknown(found) || differs(found.low, found.high)) return found;
    return unanimousInterval(value, seeds, numberAt(opposites(), group));
  });
}

/** For a plain average of one study: each row's part in it, or NaN where it has none. */
function averagedBy(measure: MeasuredValues, groups: Groups, sample: Sample, catalog: Catalog) {
  const { aggregate, subject } = measure;
  if (aggregate !== "AVERAGE" || subject === undefined) return undefined;
  if (!sample.own || sample.others.size > 0) return undefined;
  if (weightFormula(groups.table, catalog)) return undefined;
  const values = evaluateColumn(subject, groups.table, catalog);
  const countsTruth = isTest(termOf(subject, { kind: "rows", ...groups }, catalog));
  return (row: number) => (countsTruth ? numberAt(values, row) : values.numbers[row]!);
}

function meanInterval(rows: Int32Array, read: (row: number) => number, own: SeededRows): Interval {
  // Only the group's own seeds, since there may be as many groups as seeds.
  const bySeed = new Map<number, { sum: number; size: number }>();
  let [total, isShare] = [0, true];
  for (const row of rows) {
    const value = read(row);
    const part = getOrMake(bySeed, own.runOfRow[row]!, () => ({ sum: 0, size: 0 }));
    part.sum += value;
    part.size++;
    total += value;
    isShare &&= isZeroOrOne(value);
  }
  const [mean, seeds] = [total / rows.length, bySeed.size];
  // Linearised ratio estimator, clustered by seed. With a row a seed, these are the rows' values.
  const parts = Array.from(
    bySeed.values(),
    ({ sum, size }) => mean + ((sum - mean * size) * seeds) / rows.length,
  );
  const isCountable = isShare && (seeds === rows.length || isZeroOrOne(mean));
  const { low, high } = isCountable
    ? estimateShare(parts)!
    : scoreInterval(mean, parts, seeds, seeds);
  if (!isShare) return { low, high };
  return { low: mean === 0 ? 0 : Math.max(0, low), high: mean === 1 ? 1 : Math.min(1, high) };
}

/** Has no width where every redraw gave the same. */
export function bootstrapInterval(value: number, redrawn: Float64Array, seeds: number): Interval {
  const found = redrawn.filter((result) => !Number.isNaN(result));
  if (seeds < FEWEST_SEEDS || found.length < RESAMPLES / 2) return UNKNOWN;
  return scoreInterval(value, Array.from(found), seeds);
}

/** An end is open while the quantile may well lie beyond every run that was seen. */
function quantileInterval(found: Interval, value: number, share: number, seeds: number): Interval {
  const isOpen = (inner: number) =>
    inner === 1 ? seeds < FEWEST_FOR_EXTREMES : inner ** seeds > 0.025;
  // An extreme that has been seen is there, however rare.
  return {
    low: share === 1 ? value : isOpen(1 - share) ? -Infinity : found.low,
    high: share === 0 ? value : isOpen(share) ? Infinity : found.high,
  };
}

/** For each group, its value in each redrawing of whole seeds. */
export function resampledValues(
  measure: MeasuredValues,
  groups: Groups,
  sample: Sample,
  catalog: Catalog,
): Float64Array[] {
  const read = averagedBy(measure, groups, sample, catalog);
  const averages = read && sample.own && redrawnAverages(groups, read, sample.own);
  const results = Array.from({ length: RESAMPLES }, (_, number) => {
    const draw = drawNumbered(number);
    if (averages) return averages(draw);
    const redrawn = redrawnGroups(groups, sample, draw);
    return evaluateGroups(measure.source, redrawn, redrawnCatalog(catalog, sample, draw));
  });
  return Array.from(groups.firstRows, (_, group) =>
    Float64Array.from(results, (values) => numberAt(values, group)),
  );
}

/** Weighing an average's rows by their seeds' draws is many times as fast as repeating them. */
function redrawnAverages(groups: Groups, read: (row: number) => number, own: SeededRows) {
  const members = Array.from(groups.firstRows, (_, group) => {
    const rows = groups.rowsOf(group).filter((row) => !Number.isNaN(read(row)));
    return { values: Float64Array.from(rows, read), runs: rows.map((row) => own.runOfRow[row]!) };
  });
  return (draw: Draw): Vector => {
    const weights = draw(own.seeds);
    return vectorOf(
      members.map(({ values, runs }) => {
        let [total, count] = [0, 0];
        for (let index = 0; index < runs.length; index++) {
          const weight = weights[runs[index]!]!;
          total += weight * values[index]!;
          count += weight;
        }
        return count === 0 ? null : total / count;
      }),
    );
  };
}
