import { findDependencies, writeName } from "../../core/formula/index.ts";
import type { Measure } from "../../core/model/index.ts";
import { peek, type Project, shapeCatalog } from "../../core/project/index.ts";

/** The metrics that a formula over a study's runs reads. */
export function metricsReadBy(
  project: Project,
  table: string,
  source: string,
  metrics: readonly Measure[],
): Measure[] {
  const formula = { source, context: { kind: "rows", table } } as const;
  const reads = peek(() => findDependencies(formula, shapeCatalog(project))) ?? [];
  return metrics.filter(({ name }) =>
    reads.some((read) => read.kind === "column" && read.table === table && read.column === name),
  );
}

/** A formula to try, for the runs that reach the upper quartile of the first two of these metrics. */
export function exampleFormula(
  varied: readonly { name: string; upper: number }[],
): string | undefined {
  const tests = varied.slice(0, 2).map(({ name, upper }) => `${writeName(name)} >= ${upper}`);
  return tests.length > 1 ? `AND(${tests.join(", ")})` : tests[0];
}
