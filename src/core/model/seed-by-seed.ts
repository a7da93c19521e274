import { type Plain, vectorOf } from "../table/index.ts";
import type { Inputs, Prepared, Run } from "./model.ts";

/** Rules for a model that makes one whole run at a time. `plan` does the work that all seeds share. */
export function seedBySeed<Result extends Run>(
  plan: (inputs: Inputs) => (seed: string) => Result,
): Prepared<Result> {
  return {
    with: plan,
    batch(inputs) {
      const runSeed = plan(inputs);
      return ({ seeds, details, measures }) => {
        const seedOfRow: number[] = [];
        const columns = measures.map((): Plain[] => []);
        seeds.forEach((seed, index) => {
          const run = runSeed(seed);
          for (const row of details === undefined ? [run.metrics] : run.details(details)) {
            seedOfRow.push(index);
            measures.forEach((name, column) => columns[column]!.push(row[name] ?? null));
          }
        });
        return {
          columns: new Map(measures.map((name, column) => [name, vectorOf(columns[column]!)])),
          seedOfRow: Int32Array.from(seedOfRow),
        };
      };
    },
  };
}
