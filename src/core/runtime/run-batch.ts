import {
  type Batch,
  type BatchRows,
  blankFailedRuns,
  type FailedRun,
  measuresOf,
  type Model,
  type Prepared,
  type RunMany,
} from "../model/index.ts";
import { modelNamed, type Project, withSweptValue } from "../project/index.ts";
import { Seeds } from "../random/index.ts";
import {
  blankVector,
  everyRow,
  Failure,
  getOrMake,
  once,
  valueAt,
  VectorBuilder,
} from "../table/index.ts";

/**
 * Some of a batch's units of work: from `from` up to but not including `to`. A unit is one case on
 * as many seeds as its model takes at once. They are numbered seed by seed, so that every case has
 * about as many runs done at any moment.
 */
export type RunRange = readonly [from: number, to: number];

export type SliceRunner = (range: RunRange, signal: AbortSignal) => Promise<BatchRows>;

export function unitCount({ cases, seeds }: Batch, { seedsAtOnce = 1 }: Model): number {
  return cases.length * Math.ceil(seeds / seedsAtOnce);
}

/** Makes a batch's runs on this thread, a range at a time. Each case is planned once. */
export function sliceRunner(project: Project, batch: Batch): SliceRunner {
  const { cases, details, sweep } = batch;
  const model = modelNamed(project, batch.model);
  const { seedsAtOnce = 1 } = model;
  const prepared = project.prepare(model);
  const measures = measuresOf(model, details).map(({ name }) => name);
  const plans = new Map<number, RunMany>();

  function rulesOf(index: number): Prepared {
    if (!sweep) return prepared;
    return withSweptValue(project, sweep.cell, sweep.values[index]!).prepare(model);
  }

  async function runCase(index: number, [from, to]: RunRange, signal: AbortSignal) {
    const plan = await project.runtime.resolve(() =>
      getOrMake(plans, index, () => rulesOf(index).batch(cases[index]!)),
    );
    const [first, end] = [from * seedsAtOnce, Math.min(batch.seeds, to * seedsAtOnce)];
    const sequence = new Seeds(batch.seed, first, end - first);
    const spelt = once(() => [...sequence]);
    const given = await plan({
      get seeds() {
        return spelt();
      },
      sequence,
      details,
      measures,
      signal,
    });
    const { columns, seedOfRow, failures } = blankFailedRuns(given, sequence);
    const runOfRow = seedOfRow?.map((run) => first + run) ?? everyRow(sequence.length, first);
    const blanks = () => blankVector(runOfRow.length);
    return {
      measures,
      caseOfRow: new Int32Array(runOfRow.length).fill(index),
      runOfRow,
      columns: measures.map((name) => columns.get(name) ?? blanks()),
      failures,
    };
  }

  const runRange: SliceRunner = async ([from, to], signal) => {
    const pieces: BatchRows[] = [];
    try {
      for (let number = from; number < Math.min(to, from + cases.length); number++) {
        const index = number % cases.length;
        const runs = [
          (number - index) / cases.length,
          Math.ceil((to - index) / cases.length),
        ] as const;
        pieces.push(await runCase(index, runs, signal));
      }
    } catch (error) {
      // Which run is blamed must not depend on where the range was cut.
      if (error instanceof Failure && to - from > 1 && cases.length > 1)
        for (let number = from; number < to; number++) await runRange([number, number + 1], signal);
      throw error;
    }
    return pieces.length === 1 ? pieces[0]! : joinSlices(batch, measures, pieces);
  };
  return runRange;
}

/** Joins consecutive slices, and puts their rows case by case. Where they were cut leaves no trace. */
export function joinSlices(
  { cases }: Batch,
  measures: readonly string[],
  slices: readonly BatchRows[],
): BatchRows {
  const nextRow = new Int32Array(cases.length + 1);
  for (const { caseOfRow } of slices)
    for (let row = 0; row < caseOfRow.length; row++) nextRow[caseOfRow[row]! + 1]!++;
  for (let index = 1; index < nextRow.length; index++) nextRow[index]! += nextRow[index - 1]!;

  const rowCount = nextRow.at(-1)!;
  const caseOfRow = new Int32Array(rowCount);
  const runOfRow = new Int32Array(rowCount);
  const columns = measures.map(() => new VectorBuilder(rowCount));
  const failures: FailedRun[] = [];
  for (const slice of slices) {
    let failed = 0;
    // A slice has each case's rows together, so they are copied a case at a time.
    for (let from = 0, to = 0; from < slice.caseOfRow.length; from = to) {
      const index = slice.caseOfRow[from]!;
      while (to < slice.caseOfRow.length && slice.caseOfRow[to] === index) to++;
      const target = nextRow[index]!;
      nextRow[index] = target + to - from;
      caseOfRow.fill(index, target, nextRow[index]);
      runOfRow.set(slice.runOfRow.subarray(from, to), target);
      for (; (slice.failures[failed]?.row ?? to) < to; failed++) {
        const { row, problem } = slice.failures[failed]!;
        failures.push({ row: target + row - from, problem });
      }
      slice.columns.forEach((values, column) => {
        columns[column]!.numbers.set(values.numbers.subarray(from, to), target);
        for (let row = from; values.others && row < to; row++)
          columns[column]!.set(target + row - from, valueAt(values, row));
      });
    }
  }
  failures.sort((one, other) => one.row - other.row);
  return { measures, caseOfRow, runOfRow, columns, failures };
}
