import { quantileSorted } from "simple-statistics";
import { evaluateColumn, evaluateGroups, termOf } from "../../formula/evaluate.ts";
import type { Groups } from "../../formula/groups.ts";
import { isTest } from "../../formula/term.ts";
import type { Project } from "../../project/project.ts";
import { studyRowsOf, studyRunsOf } from "../../project/study-table.ts";
import { Dice } from "../../random/dice.ts";
import { getOrMake } from "../../table/maps.ts";
import type { Catalog } from "../../table/table.ts";
import { type Vector, vectorOf } from "../../table/vector.ts";
import { criticalValue, estimateMean, estimateShare } from "../statistics.ts";
import { remembering } from "./dimension.ts";
import { type Measure, type Measured, numberAt } from "./measure.ts";

const RESAMPLES = 200;
/** Standard deviations to each side that hold 95% of a normal distribution. */
const NORMAL_REACH = criticalValue(Infinity);

export interface Interval {
  readonly low: number;
  readonly high: number;
}

const UNKNOWN: Interval = { low: -Infinity, high: Infinity };

/** Which seed each row of a study comes from, counting from 0. */
export interface Sample {
  readonly seeds: number;
  readonly runOfRow: Int32Array;
}

/** Undefined for a table or a sheet. */
export function sampleOf(project: Project, table: string): Sample | undefined {
  if (project.catalog.shape(table)?.kind !== "study") return undefined;
  return {
    seeds: studyRunsOf(project, table).batch.seeds,
    runOfRow: studyRowsOf(project, table).runOfRow,
  };
}

/**
 * A 95% interval for each group of a study. Rows of one seed rise and fall together, be they a
 * run's details or several cases, so each seed is one sample however many rows it gives.
 */
export function intervalsOf(
  measure: Measure,
  measured: Measured,
  sample: Sample,
  source: Catalog,
): Interval[] {
  const { groups } = measured;
  const catalog = remembering(source);
  const read = averagedBy(measure, groups, catalog);
  if (!read) return resampledIntervals(measure, measured, sample, catalog);
  return Array.from(groups.firstRows, (_, group) =>
    meanInterval(groups.rowsOf(group), read, sample),
  );
}

/** For a plain average: each row's part in it, or NaN where it has none. */
function averagedBy({ aggregate, subject }: Measure, groups: Groups, catalog: Catalog) {
  if (aggregate !== "AVERAGE" || subject === undefined) return undefined;
  const values = evaluateColumn(subject, groups.table, catalog);
  const countsTruth = isTest(termOf(subject, { kind: "rows", ...groups }, catalog));
  return (row: number) => (countsTruth ? numberAt(values, row) : values.numbers[row]!);
}

function meanInterval(rows: Int32Array, read: (row: number) => number, sample: Sample): Interval {
  // Only the group's own seeds, since there may be as many groups as seeds.
  const bySeed = new Map<number, { sum: number; size: number }>();
  let [total, count, isShare] = [0, 0, true];
  for (const row of rows) {
    const value = read(row);
    if (Number.isNaN(value)) continue;
    const part = getOrMake(bySeed, sample.runOfRow[row]!, () => ({ sum: 0, size: 0 }));
    part.sum += value;
    part.size++;
    total += value;
    count++;
    isShare &&= value === 0 || value === 1;
  }
  const mean = total / count;
  const used = bySeed.size;
  // Each seed's pull on a ratio of sums. With a row a seed, that is the row's own value.
  const pulls = Array.from(
    bySeed.values(),
    ({ sum, size }) => mean + ((sum - mean * size) * used) / count,
  );
  const isCountable = isShare && (used === count || mean === 0 || mean === 1);
  const { low, high } = (isCountable ? estimateShare(pulls) : estimateMean(pulls)) ?? UNKNOWN;
  if (!isShare) return { low, high };
  return { low: mean === 0 ? 0 : Math.max(0, low), high: mean === 1 ? 1 : Math.min(1, high) };
}

/** The percentile bootstrap. */
function resampledIntervals(
  measure: Measure,
  { groups, values }: Measured,
  sample: Sample,
  catalog: Catalog,
): Interval[] {
  const { seeds } = sample;
  if (seeds < 2) return Array.from(groups.firstRows, () => UNKNOWN);
  const results = resampledValues(measure, groups, sample, catalog);
  // Resampling understates the spread of a small sample, as a normal interval does beside Student's.
  const widening = (criticalValue(seeds - 1) / NORMAL_REACH) * Math.sqrt(seeds / (seeds - 1));
  return Array.from(groups.firstRows, (_, group) => {
    const value = numberAt(values, group);
    const found = results
      .map((result) => numberAt(result, group))
      .filter((result) => !Number.isNaN(result))
      .sort((first, second) => first - second);
    if (found.length < RESAMPLES / 2) return UNKNOWN;
    const end = (share: number) => value + widening * (quantileSorted(found, share) - value);
    // An extreme that has been seen is there, however rare.
    return {
      low: measure.aggregate === "MAX" ? value : Math.min(value, end(0.025)),
      high: measure.aggregate === "MIN" ? value : Math.max(value, end(0.975)),
    };
  });
}

/** Each group's value in each redrawing of whole seeds. The draws are fixed, so two sides pair up. */
export function resampledValues(
  measure: Measure,
  groups: Groups,
  sample: Sample,
  catalog: Catalog,
): Vector[] {
  const { seeds } = sample;
  const dice = Dice.fromSeed("intervals");
  const read = averagedBy(measure, groups, catalog);
  const averages = read && redrawnAverages(groups, read, sample);
  return Array.from({ length: RESAMPLES }, () => {
    const draws = new Int32Array(seeds);
    for (let draw = 0; draw < seeds; draw++) draws[dice.below(seeds)]!++;
    return (
      averages?.(draws) ?? evaluateGroups(measure.source, redrawn(groups, draws, sample), catalog)
    );
  });
}

/** Weighing an average's rows by their seeds' draws is many times as fast as repeating them. */
function redrawnAverages(groups: Groups, read: (row: number) => number, { runOfRow }: Sample) {
  const members = Array.from(groups.firstRows, (_, group) => {
    const rows = groups.rowsOf(group).filter((row) => !Number.isNaN(read(row)));
    return { values: Float64Array.from(rows, read), runs: rows.map((row) => runOfRow[row]!) };
  });
  return (draws: Int32Array): Vector =>
    vectorOf(
      members.map(({ values, runs }) => {
        let [total, count] = [0, 0];
        for (let index = 0; index < runs.length; index++) {
          const weight = draws[runs[index]!]!;
          total += weight * values[index]!;
          count += weight;
        }
        return count === 0 ? null : total / count;
      }),
    );
}

/** The groups with each row as many times as its seed was drawn. */
function redrawn(groups: Groups, draws: Int32Array, { runOfRow }: Sample): Groups {
  const rowsOf = (group: number) => {
    const rows = groups.rowsOf(group);
    let size = 0;
    for (const row of rows) size += draws[runOfRow[row]!]!;
    const picked = new Int32Array(size);
    let next = 0;
    for (const row of rows)
      for (let copies = draws[runOfRow[row]!]!; copies > 0; copies--) picked[next++] = row;
    return picked;
  };
  return { ...groups, rowsOf };
}
