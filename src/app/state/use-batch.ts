import { modelNamed } from "../../core/models/registry.ts";
import { type Batch, type BatchRows, knownResult } from "../../core/project/batch.ts";
import { type Outcome, Pending } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import { Failure } from "../../core/table/problem.ts";
import { useProgress } from "./needs.ts";
import { useOutcome } from "./use-outcome.ts";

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
  const outcome = useOutcome(project, (current) => {
    if (!batch) return undefined;
    const runs = { batch, prepared: current.prepare(modelNamed(batch.model)) };
    const result = knownResult(runs);
    if (result instanceof Failure) throw result;
    if (!result) throw new Pending(runs);
    return result;
  });
  const progress = useProgress(outcome.status === "pending" ? outcome.need : undefined);
  const rows = outcome.status === "ready" ? outcome.value : undefined;
  return { rows: rows ?? progress?.rows, share: rows ? 1 : (progress?.share ?? 0), outcome };
}
