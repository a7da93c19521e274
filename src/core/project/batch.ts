import type { Inputs, Measure, Model, Prepared } from "../models/model.ts";
import { getOrMake } from "../table/maps.ts";
import type { CellAddress, Failure } from "../table/problem.ts";
import type { Vector } from "../table/vector.ts";
import type { Project } from "./project.ts";

/** Which runs to make, and what to keep of each. Plain data, so that a worker can be sent it. */
export interface Batch {
  readonly model: string;
  readonly cases: readonly Inputs[];
  /** Every case runs on the same seeds, which follow from this one. */
  readonly seed: string;
  readonly seeds: number;
  /** A kind of detail row, in place of a row of metrics per run. */
  readonly details?: string | undefined;
  /** A cell that holds another value in each case. */
  readonly sweep?: { readonly cell: CellAddress; readonly values: readonly number[] } | undefined;
}

/** A batch, with the rules that it is to be run on. */
export interface Runs {
  readonly batch: Batch;
  readonly prepared: Prepared;
  /** Whose rules they are. Whoever makes the runs of a sweep must give it. */
  readonly project?: Project;
}

/** The rows that a batch gave, case by case and then seed by seed. */
export interface BatchRows {
  readonly caseOfRow: Int32Array;
  /** Which run of its case each row comes from, counting from 0. */
  readonly runOfRow: Int32Array;
  /** In the order of `measuresOf`. */
  readonly columns: readonly Vector[];
}

export function measuresOf(model: Model, details: string | undefined): readonly Measure[] {
  return details === undefined ? model.metrics : (model.details[details] ?? []);
}

const BATCHES_KEPT = 200;

const results = new WeakMap<Prepared, Map<string, BatchRows | Failure>>();

/** What these runs gave, if anyone has made them with the same rules, inputs and seeds. */
export function knownResult({ batch, prepared }: Runs): BatchRows | Failure | undefined {
  return results.get(prepared)?.get(batchKey(batch));
}

/** A project that has already found the result missing must be renewed to see it. */
export function keepResult({ batch, prepared }: Runs, result: BatchRows | Failure): void {
  const known = getOrMake(results, prepared, () => new Map());
  known.set(batchKey(batch), result);
  if (known.size > BATCHES_KEPT) known.delete(known.keys().next().value ?? "");
}

export function batchKey({ cases, seed, seeds, details, sweep }: Batch): string {
  return JSON.stringify([cases, seed, seeds, details, sweep]);
}
