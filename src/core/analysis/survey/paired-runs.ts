import { type Batch, type BatchRows, measured } from "../../model/index.ts";
import { everyRow, getOrMake, type Value, valueAt } from "../../table/index.ts";
import { type Estimate, estimateChange } from "../statistics/index.ts";

/** The runs of a batch that have been made so far. */
export interface BatchRuns {
  readonly batch: Batch;
  readonly rows: BatchRows;
}

/** The same batch with the edits and, where they change its rules, without. */
export interface Paired {
  readonly edited: BatchRuns;
  readonly saved: BatchRuns | undefined;
}

export type Comparison = ReturnType<typeof compare>;

export function valuesIn({ rows }: BatchRuns, measure: string, caseIndex = 0): Float64Array {
  return measured(rows, measure, caseIndex);
}

/** Compares a figure that has one value for each seed, over the seeds that both sides have so far. */
export function compare(
  { edited, saved }: Paired,
  bySeed: (sample: BatchRuns) => Float64Array,
  estimate: (values: Float64Array) => Estimate | undefined,
) {
  const after = bySeed(edited);
  const before = saved && bySeed(saved).subarray(0, after.length);
  return {
    edited: estimate(after),
    saved: before && estimate(before),
    change: before && estimateChange(before, after),
  };
}

/** For a key of `column`, and each run of a batch of one case: the sum over its detail rows with that key. */
export function totalsByRun(sample: BatchRuns, column: string, measure?: string) {
  const { runOfRow, failures, columns, measures } = sample.rows;
  const keys = columns[measures.indexOf(column)]!;
  const amounts = measure === undefined ? undefined : valuesIn(sample, measure);
  const zeros = new Float64Array((runOfRow.at(-1) ?? -1) + 1);
  for (const { row } of failures) zeros[runOfRow[row]!] = NaN;
  const totals = new Map<Value, Float64Array>();
  runOfRow.forEach((run, row) => {
    getOrMake(totals, valueAt(keys, row), () => zeros.slice())[run]! += amounts ? amounts[row]! : 1;
  });
  return (key: Value) => totals.get(key) ?? zeros;
}

/** The rows of the runs that did not fail. */
export function finishedRows({ runOfRow, failures }: BatchRows): Int32Array {
  const failed = new Set(failures.map(({ row }) => row));
  const rows = everyRow(runOfRow.length);
  return failed.size > 0 ? rows.filter((row) => !failed.has(row)) : rows;
}

/** `first - second`, over the seeds that both have. */
export function differences(first: Float64Array, second: Float64Array): Float64Array {
  return first.subarray(0, second.length).map((value, run) => value - second[run]!);
}
