import { useEffect, useMemo } from "react";
import { type Batch, type BatchRows, knownResult } from "../../core/project/batch.ts";
import { modelNamed } from "../../core/models/registry.ts";
import { attempt, type Outcome, Pending } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import { Failure } from "../../core/table/problem.ts";
import { hold, useProgress } from "./needs.ts";

/**
 * Reads from a project, and has files loaded and studies run if the read must wait for them.
 * It reads again when the project or `read` changes, so pass a stable function for costly reads.
 */
export function useOutcome<Value>(
  project: Project,
  read: (project: Project) => Value,
): Outcome<Value> {
  const outcome = useMemo(() => attempt(() => read(project)), [project, read]);
  const need = outcome.status === "pending" ? outcome.need : undefined;
  useEffect(() => need && hold(project, need, { isOnScreen: true }), [project, need]);
  return outcome;
}

/** The same read of the edited project and, where there are edits, of the saved one. */
export function useBeforeAndAfter<Value>(project: Project, read: (project: Project) => Value) {
  const hasEdits = project !== project.saved;
  const readSaved = useMemo(() => (hasEdits ? read : () => undefined), [hasEdits, read]);
  const edited = useOutcome(project, read);
  const saved = useOutcome<Value | undefined>(project.saved, readSaved);
  return { edited, saved: saved.status === "ready" ? saved.value : undefined };
}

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
