import { useEffect, useEffectEvent } from "react";
import {
  configEdit,
  configEdits,
  isRecord,
  jsonAt,
  type Project,
} from "../../core/project/index.ts";
import { sameJson } from "../../core/table/index.ts";
import { commit } from "../state/history.ts";
import { finishReveal, useRevealed } from "../state/reveal.ts";
import { useWorkspace } from "../state/workspace.ts";
import { notify } from "../ui/notices.ts";

type Section = "charts" | "targets";

/**
 * Writes a chart or a target. An existing entry is edited key by key, to keep its comments.
 * `replaceSetting` would also put the members of an unchanged axis in the schema's order.
 */
export function entryEdits(project: Project, section: Section, index: number, entry: object) {
  const path = [section, index];
  const before = jsonAt(project.config.json, path);
  if (!isRecord(before)) return [configEdit(project, path, entry)];
  const after = new Map(Object.entries(entry));
  const changed = Object.keys({ ...before, ...entry }).filter(
    (key) => !sameJson(before[key], after.get(key)),
  );
  const settings = changed.map((key) => [[...path, key], after.get(key)] as const);
  return configEdits(project, settings);
}

export function deleteEntry(section: Section, index: number, name: string): void {
  // The position is that of the project on show, which a proposal may have renumbered.
  if (useWorkspace.getState().proposal?.isShown)
    return notify("Accept, hide or drop the proposal first.");
  if (commit(`Delete ${name}`, (project) => [configEdit(project, [section, index], undefined)]))
    notify(`Deleted “${name}”. Undo brings it back.`);
}

/** Calls back once for each request to show a chart or a target, as soon as there is such an entry. */
export function useRevealedEntry(section: Section, count: number, show: (index: number) => void) {
  const request = useRevealed((state) => state.request);
  const onShow = useEffectEvent(show);
  useEffect(() => {
    if (!request || !("config" in request.place)) return;
    const [asked, index] = request.place.config;
    if (asked !== section || typeof index !== "number" || index >= count) return;
    finishReveal();
    onShow(index);
  }, [request, section, count]);
}
