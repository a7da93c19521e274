import type { Batch, BatchRows } from "../../core/model/index.ts";
import type { Outcome, Project } from "../../core/project/index.ts";
import { useOutcome, useProgress } from "./use-outcome.ts";

export interface Streamed {
  /** The rows so far. Every case has about as many, on the same seeds. */
  readonly rows: BatchRows | undefined;
  /** From 0 to 1. */
  readonly share: number;
  readonly outcome: Outcome<BatchRows | undefined>;
}

/**
 * Runs a batch in the worker pool. It starts again when the model's rules are edited, stops when
 * the batch is withdrawn, and costs nothing if those rules have been run this way before.
 */
export function useBatch(project: Project, batch: Batch | undefined): Streamed {
  const outcome = useOutcome(project, () => batch && project.runtime.rowsOf(project, batch));
  const progress = useProgress(outcome);
  const rows = outcome.status === "ready" ? outcome.value : undefined;
  return { rows: rows ?? progress?.rows, share: rows ? 1 : (progress?.share ?? 0), outcome };
}
