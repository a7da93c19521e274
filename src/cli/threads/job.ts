import type { FileChanges } from "../../core/analysis/file-changes.ts";
import { runCount, sliceRunner } from "../../core/analysis/run-batch.ts";
import type { Batch, BatchRows, Runs } from "../../core/project/batch.ts";
import { ifReady } from "../../core/project/outcome.ts";
import type { StoredEdit } from "../../core/project/stored-edit.ts";

/** A batch cut into slices, which threads take as they come free. */
export interface Slicing {
  readonly sliceCount: number;
  /** In shared memory: how many slices have been taken. */
  readonly taken: Int32Array;
}

export interface Job extends Slicing {
  /** Since the job before. */
  readonly changes: FileChanges | undefined;
  readonly edits: readonly StoredEdit[];
  readonly batch: Batch;
}

/** It has no rows if the rules refused one of its runs. */
export type Slice = readonly [index: number, rows: BatchRows | undefined];

export function slicer(runs: Runs, { sliceCount }: Slicing): (index: number) => BatchRows {
  const runSlice = sliceRunner(runs);
  const startOf = (index: number) => Math.floor((index * runCount(runs.batch)) / sliceCount);
  return (index) => runSlice(startOf(index), startOf(index + 1));
}

export function* takeSlices(runs: Runs, slicing: Slicing): Generator<Slice> {
  const makeSlice = slicer(runs, slicing);
  for (;;) {
    const index = Atomics.add(slicing.taken, 0, 1);
    if (index >= slicing.sliceCount) return;
    yield [index, ifReady(() => makeSlice(index))];
  }
}
