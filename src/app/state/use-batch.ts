import type { Batch } from "../../core/model/index.ts";
import type { Project } from "../../core/project/index.ts";
import { useOutcome, useProgress } from "./use-outcome.ts";

/**
 * Runs a batch in the worker pool. It starts again when the model's rules are edited, stops when
 * the batch is withdrawn, and costs nothing if those rules have been run this way before.
 * In the `rows` so far every case has about as many, on the same seeds. `share` is from 0 to 1.
 */
export function useBatch(project: Project, batch: Batch | undefined) {
  const outcome = useOutcome(project, () => batch && project.runtime.rowsOf(project, batch));
  const progress = useProgress(outcome);
  const rows = outcome.status === "ready" ? outcome.value : undefined;
  return { rows: rows ?? progress?.rows, share: rows ? 1 : (progress?.share ?? 0), outcome };
}
