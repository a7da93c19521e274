import { useEffect, useMemo } from "react";
import { attempt, type Outcome } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import { hold } from "./needs.ts";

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
