import { useCallback, useDeferredValue } from "react";
import { useStore } from "zustand";
import { replaceInCells } from "../../../core/project/gestures/find.ts";
import { ifReady } from "../../../core/project/outcome.ts";
import type { Project } from "../../../core/project/project.ts";
import type { CellAddress } from "../../../core/table/problem.ts";
import { commit } from "../../state/history.ts";
import { notify } from "../../state/notices.ts";
import { reveal } from "../../state/reveal.ts";
import { useOutcome } from "../../state/use-outcome.ts";
import { currentProject } from "../../state/workspace.ts";
import { countOf } from "../../ui/format.ts";
import type { Grid } from "../grid.ts";
import { matchesOf, useFind } from "./find-state.ts";

/** Counting and stepping stop here. Replacing all does not. */
const MATCHES_COUNTED = 10_000;

/** What the find bar says and does. */
export function useMatches(grid: Grid) {
  const find = useFind();
  const { view, selection } = useStore(grid.store);
  const [calmView, calmFind] = [useDeferredValue(view), useDeferredValue(find)];
  const read = useCallback(
    (project: Project) => matchesOf(project, calmView, calmFind, MATCHES_COUNTED),
    [calmView, calmFind],
  );
  const outcome = useOutcome(calmView.project ?? currentProject(), read);
  const matches = outcome.status === "ready" ? outcome.value : [];
  const active = grid.cellAt(selection.active);
  const isActive = ({ table, row, column }: CellAddress) =>
    table === active?.table && row === active.row && column === active.column;

  /** Enter may come before the count has caught up with the typing. */
  const matchesNow = () =>
    calmView === view && calmFind === find
      ? matches
      : (ifReady(() => matchesOf(currentProject(), view, find, MATCHES_COUNTED)) ?? []);

  function step(by: number, among = matchesNow()): void {
    const index = among.findIndex(isActive);
    const ahead = among.findIndex(({ table, row }) => table === active?.table && row >= active.row);
    const next = among.at(
      index >= 0 ? (index + by) % among.length : Math.max(0, ahead) + Math.min(0, by),
    );
    if (next) reveal(next);
  }

  function replaceOne(): void {
    const among = matchesNow();
    commit("Replace", (project) =>
      replaceInCells(project, among.filter(isActive), find, find.replacement),
    );
    step(1, among);
  }

  function replaceAll(): void {
    let count = 0;
    const isDone = commit("Replace all", (project) => {
      const edits = replaceInCells(project, matchesOf(project, view, find), find, find.replacement);
      count = edits.filter(({ kind }) => kind === "cell").length;
      return edits;
    });
    if (isDone) notify(`Changed ${countOf(count, "cell")}.`);
  }

  const current = matches.findIndex(isActive);
  const total = `${matches.length.toLocaleString("en")}${matches.length === MATCHES_COUNTED ? "+" : ""}`;
  const found = current >= 0 ? `${current + 1} of ${total}` : `${total} found`;
  const tally = calmFind.text && (outcome.status === "pending" ? "Reading…" : found);
  const hasMatches = matches.length > 0;
  const canReplace = hasMatches && (find.isEverywhere || view.revision !== undefined);
  return { tally, hasMatches, canReplace, step, replaceOne, replaceAll };
}
