import type { Run } from "../models/model.ts";
import { modelNamed } from "../models/registry.ts";
import { type Batch, type BatchRows, measuresOf, type Runs } from "../project/batch.ts";
import { seedOfRun } from "../random/dice.ts";
import type { Plain } from "../table/value.ts";
import { valueAt, VectorBuilder, vectorOf } from "../table/vector.ts";
import { rulesByCase } from "./case-rules.ts";

export function runCount({ cases, seeds }: Batch): number {
  return cases.length * seeds;
}

/**
 * Makes a batch's runs a slice at a time. Runs are numbered seed by seed, so that every case has
 * about as many done at any moment. A slice runs from `from` up to but not including `to`.
 */
export function sliceRunner(runs: Runs): (from: number, to: number) => BatchRows {
  const { batch } = runs;
  const rulesOf = rulesByCase(runs);
  const { cases, details } = batch;
  const measures = measuresOf(modelNamed(batch.model), details);
  const planned: ((seed: string) => Run)[] = [];
  return (from, to) => {
    const caseOfRow: number[] = [];
    const runOfRow: number[] = [];
    const columns = measures.map((): Plain[] => []);
    for (let number = from; number < to; number++) {
      const index = number % cases.length;
      const run = Math.floor(number / cases.length);
      planned[index] ??= rulesOf(index).with(cases[index]!);
      const result = planned[index](seedOfRun(batch.seed, run));
      for (const row of details === undefined ? [result.metrics] : result.details(details)) {
        caseOfRow.push(index);
        runOfRow.push(run);
        measures.forEach(({ name }, column) => columns[column]!.push(row[name] ?? null));
      }
    }
    return {
      caseOfRow: Int32Array.from(caseOfRow),
      runOfRow: Int32Array.from(runOfRow),
      columns: columns.map(vectorOf),
    };
  };
}

/** Joins consecutive slices, and puts their rows case by case. Where they were cut leaves no trace. */
export function joinSlices(batch: Batch, slices: readonly BatchRows[]): BatchRows {
  const nextRow = new Int32Array(batch.cases.length + 1);
  for (const slice of slices) for (const index of slice.caseOfRow) nextRow[index + 1]!++;
  for (let index = 1; index < nextRow.length; index++) nextRow[index]! += nextRow[index - 1]!;

  const rowCount = nextRow.at(-1)!;
  const caseOfRow = new Int32Array(rowCount);
  const runOfRow = new Int32Array(rowCount);
  const columns = measuresOf(modelNamed(batch.model), batch.details).map(
    () => new VectorBuilder(rowCount),
  );
  for (const slice of slices) {
    const targets = slice.caseOfRow.map((index) => nextRow[index]!++);
    targets.forEach((target, row) => {
      caseOfRow[target] = slice.caseOfRow[row]!;
      runOfRow[target] = slice.runOfRow[row]!;
    });
    columns.forEach((column, index) => {
      const values = slice.columns[index]!;
      for (let row = 0; row < targets.length; row++)
        column.set(targets[row]!, valueAt(values, row));
    });
  }
  return { caseOfRow, runOfRow, columns };
}

/** Makes every run on this thread. */
export function runBatch(runs: Runs): BatchRows {
  return joinSlices(runs.batch, [sliceRunner(runs)(0, runCount(runs.batch))]);
}

/** One measure's numbers for one case, in order of seed. NaN stands where a run has none. */
export function measured(
  batch: Batch,
  rows: BatchRows,
  measure: string,
  caseIndex = 0,
): Float64Array {
  const column = measuresOf(modelNamed(batch.model), batch.details).findIndex(
    ({ name }) => name === measure,
  );
  const start = rows.caseOfRow.indexOf(caseIndex);
  const end = rows.caseOfRow.lastIndexOf(caseIndex) + 1;
  return rows.columns[column]?.numbers.subarray(Math.max(0, start), end) ?? new Float64Array();
}
