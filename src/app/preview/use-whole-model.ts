import type { Model } from "../../core/model/index.ts";
import { modelNamed, type Outcome, type Project } from "../../core/project/index.ts";
import { useLastReady } from "../results/use-last-ready.ts";
import { useOutcome } from "../state/use-outcome.ts";

/**
 * A model with all its metrics, which for a studio's own takes a first run. While that is made
 * again, as after a save, the model stays as it was, and so does its view.
 */
export function useWholeModel(project: Project, name: string): Outcome<Model> {
  const outcome = useOutcome(project, modelNamed, name);
  const last = useLastReady(outcome);
  return outcome.status === "pending" && last?.value.name === name ? last : outcome;
}
