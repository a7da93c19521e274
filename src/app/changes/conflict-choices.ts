import { type Conflict, mergeEdits } from "../../core/project/index.ts";
import { commit } from "../state/history.ts";
import { useWorkspace } from "../state/workspace.ts";

export function canKeep({ theirs, isRestorable = false }: Conflict): boolean {
  return theirs !== undefined || isRestorable;
}

export function takeTheirs(chosen: readonly Conflict[]): void {
  commit("Take theirs", () => ({ edits: [], resolution: { before: chosen, after: [] } }));
}

export function keepYours(chosen: readonly Conflict[]): void {
  // A row that comes back does so once, with all of its edits.
  const restored = new Set(chosen.map(goneRowOf));
  restored.delete(undefined);
  const picked = new Set(chosen);
  const before = useWorkspace
    .getState()
    .conflicts.filter((conflict) => picked.has(conflict) || restored.has(goneRowOf(conflict)));
  commit("Keep your edits", (project) => {
    const stored = before.map(({ edit }) => edit);
    const { edits, conflicts } = mergeEdits(project, stored, { overrule: true });
    return { edits, resolution: { before, after: conflicts } };
  });
}

function goneRowOf({ edit, isRestorable }: Conflict): string | undefined {
  return isRestorable && edit.kind === "cell" ? JSON.stringify([edit.table, edit.row]) : undefined;
}
