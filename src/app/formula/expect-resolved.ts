import { type Context, resolveFormula } from "../../core/formula/index.ts";
import { type Project, shapeCatalog } from "../../core/project/index.ts";
import { fail, type Place } from "../../core/table/index.ts";

/** Fails at `place` with a formula's first mistake. It computes nothing, so it never waits for a study. */
export function expectResolved(
  project: Project,
  source: string,
  context: Context,
  place: Place,
): void {
  const [error] = resolveFormula(source, context, shapeCatalog(project)).errors;
  if (error) fail(place, error.message);
}
