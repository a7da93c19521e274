import type { Inputs } from "../../model/index.ts";
import { type Project, withSweptValue } from "../../project/index.ts";
import { type CellAddress, Failure, type Problem } from "../../table/index.ts";

export interface Sweep {
  /** A cell, or the name of a model's input. */
  readonly swept: CellAddress | string;
  readonly values: readonly (number | string)[];
}

/** What was measured at one value or, where the rules refuse that value, why nothing was. */
export interface SweepPoint<Result> {
  readonly value: number | string;
  readonly result?: Result;
  readonly problem?: Problem;
}

interface SweepControl<Result> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (points: readonly SweepPoint<Result>[]) => unknown;
}

/** Measures at each value in turn. `measure` gets a project with the cell set, or else the input. */
export async function runSweep<Result>(
  project: Project,
  { swept, values }: Sweep,
  measure: (project: Project, input: Inputs) => Result,
  { onProgress, ...options }: SweepControl<Result>,
): Promise<SweepPoint<Result>[]> {
  const points: SweepPoint<Result>[] = [];
  const resolve = <Value>(read: () => Value) => project.runtime.resolve(read, options);

  async function measureAt(value: number | string): Promise<Result> {
    if (typeof swept === "string") return resolve(() => measure(project, { [swept]: value }));
    const changed = await resolve(() => withSweptValue(project, swept, Number(value)));
    return resolve(() => measure(changed, {}));
  }

  for (const value of values) {
    try {
      points.push({ value, result: await measureAt(value) });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      points.push({ value, problem: error.problems[0] });
    }
    options.signal?.throwIfAborted();
    await onProgress?.([...points]);
  }
  return points;
}
