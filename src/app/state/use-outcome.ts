import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useShallow } from "zustand/react/shallow";
import {
  attempt,
  type BatchProgress,
  causeOf,
  type Outcome,
  type Project,
} from "../../core/project/index.ts";
import { Failure, type Problem } from "../../core/table/index.ts";
import { useWorkspace } from "./workspace.ts";

/**
 * Reads from a project, and has files loaded and studies run if the read must wait for them.
 * It reads again when the project, `read` or an argument changes, so keep those stable if it is costly.
 */
export function useOutcome<Value, Args extends unknown[] = []>(
  project: Project,
  read: (project: Project, ...args: Args) => Value,
  ...given: Args
): Outcome<Value> {
  const args = useShallow((latest: Args) => latest)(given);
  const outcome = useMemo(() => attempt(() => read(project, ...args)), [project, read, args]);
  // A job that broke down is tried again for the next project.
  const [broken, setBroken] = useState<{ project: Project; key: string; as: Outcome<never> }>();
  const pending = outcome.status === "pending" ? outcome.job : undefined;
  const isBroken = broken?.project === project && broken.key === pending?.key;
  const job = isBroken ? undefined : pending;
  useEffect(() => {
    if (!job) return undefined;
    const leave = new AbortController();
    project.runtime.jobs.wait(job, { signal: leave.signal }).catch((error: unknown) => {
      const as = { status: "failed", problems: problemsIn(error) } as const;
      if (!leave.signal.aborted) setBroken({ project, key: job.key, as });
    });
    return () => leave.abort();
  }, [project, job]);
  return isBroken ? broken.as : outcome;
}

/** The same read of the edited project and, where there are edits, of the saved one. */
export function useBeforeAndAfter<Value>(project: Project, read: (project: Project) => Value) {
  const hasEdits = project !== project.saved;
  const readSaved = useMemo(() => (hasEdits ? read : () => undefined), [hasEdits, read]);
  const edited = useOutcome(project, read);
  const saved = useOutcome<Value | undefined>(project.saved, readSaved);
  return { edited, saved: saved.status === "ready" ? saved.value : undefined };
}

/** How far the runs that an outcome is waiting for have come. */
export function useProgress(outcome: Outcome<unknown>): BatchProgress | undefined {
  const jobs = useWorkspace(({ project }) => project.runtime.jobs);
  return useSyncExternalStore(jobs.subscribe, () =>
    outcome.status === "pending" ? jobs.progressOf(outcome.job) : undefined,
  );
}

/** Why some work came to nothing: the data's own problems, or else a breakdown of ours. */
export function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof Failure) return error.problems;
  return [{ place: { file: "The workbench" }, message: `it stopped, because ${causeOf(error)}.` }];
}
