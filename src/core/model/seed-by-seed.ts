import { Failure, orFailure } from "../table/index.ts";
import type { Inputs, Prepared, Run } from "./model.ts";
import { runColumns } from "./run-columns.ts";

/** Rules for a model that makes one whole run at a time. `plan` does the work that all seeds share. */
export function seedBySeed<Result extends Run>(
  plan: (inputs: Inputs) => (seed: string) => Result,
): Prepared<Result> {
  return {
    with: plan,
    batch(inputs) {
      const runSeed = plan(inputs);
      return ({ seeds, details, measures }) =>
        runColumns(seeds, measures, (seed) => {
          const rows = orFailure(() => {
            const run = runSeed(seed);
            return details === undefined ? [run.metrics] : run.details(details);
          });
          return rows instanceof Failure ? rows.problems[0]! : rows;
        });
    },
  };
}
