import type { Model } from "../../../core/model/index.ts";
import { describeProblem, type Project } from "../../../core/project/index.ts";
import { Failure, orFailure } from "../../../core/table/index.ts";
import { mappingEdits, type RoleMappings } from "./role-mapping.ts";

/** The first thing that the model would refuse in these tables. Throws if they cannot be mapped at all. */
export function trialOf(project: Project, starters: Project, model: Model, mappings: RoleMappings) {
  const tried = project.apply(mappingEdits(project, starters, model, mappings));
  const rules = orFailure(() => tried.prepare(model));
  return rules instanceof Failure ? describeProblem(rules.problems[0]!, tried) : undefined;
}
