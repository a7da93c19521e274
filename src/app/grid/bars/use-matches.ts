import { useCallback, useDeferredValue, useEffect } from "react";
import { useStore } from "zustand";
import {
  type Project,
  replacedAfter,
  replaceInCells,
  resolveOrUndefined,
  setCellsInSteps,
} from "../../../core/project/index.ts";
import {
  type CellAddress,
  getOrMake,
  pauser,
  withProgressRange,
} from "../../../core/table/index.ts";
import { countOf, formatCount } from "../../../core/text/index.ts";
import { reveal } from "../../state/reveal.ts";
import { useOutcome } from "../../state/use-outcome.ts";
import { currentProject } from "../../state/workspace.ts";
import { notify } from "../../ui/notices.ts";
import { useSteps } from "../../ui/steps.tsx";
import { commitCells, commitEntries } from "../actions/cells.ts";
import { matchesIn, scopesOf, useFind } from "../store/find-state.ts";
import type { Grid } from "../store/grid.ts";

/** Counting and stepping stop here. Replacing all does not. */
const MATCHES_COUNTED = 10_000;

const NONE: readonly CellAddress[] = [];

function rowsByColumn(cells: readonly CellAddress[], table: string) {
  const rows = new Map<string, Set<number>>();
  for (const cell of cells)
    if (cell.table === table) getOrMake(rows, cell.column, () => new Set()).add(cell.row);
  return rows;
}

/** Whether a cell comes after the active one, reading the grid as it is arranged. */
function aheadOfActive({ view, selection: { active }, activeRow }: Grid) {
  const below = new Set(view.order.rows.subarray(active.row + 1));
  const beside = new Set(view.columns.slice(active.column).map(({ field }) => field.column.name));
  return ({ table, row, column }: CellAddress) =>
    table === view.table.name && (row === activeRow ? beside.has(column) : below.has(row));
}

/** What the find bar says and does. */
export function useMatches(grid: Grid) {
  const find = useFind();
  const view = useStore(grid.store, (state) => state.view);
  const selection = useStore(grid.store, (state) => state.selection);
  const [deferredView, deferredFind] = [useDeferredValue(view), useDeferredValue(find)];
  const searched = deferredView.project ?? currentProject();
  const outcome = useOutcome(searched, scopesOf, deferredView, deferredFind);
  const scopes = outcome.status === "ready" ? outcome.value : undefined;
  const search = useSteps(
    useCallback(
      () => matchesIn(searched, scopes ?? [], deferredFind, MATCHES_COUNTED),
      [searched, scopes, deferredFind],
    ),
  );
  const matches = search.done ? search.value : NONE;
  useEffect(() => {
    grid.store.setState({ found: rowsByColumn(matches, grid.view.table.name) });
    return () => grid.store.setState({ found: undefined });
  }, [grid, matches]);
  const active = grid.cellAt(selection.active);
  const isActive = ({ table, row, column }: CellAddress) =>
    table === active?.table && row === active.row && column === active.column;

  /** Enter may come before the count has caught up with the typing, or a file has been read. */
  async function searchNow() {
    const [project, now] = [currentProject(), useFind.getState()];
    const wanted = (await resolveOrUndefined(project, () => scopesOf(project, view, now))) ?? [];
    const [steps, pause] = [matchesIn(project, wanted, now, MATCHES_COUNTED), pauser()];
    for (let next = steps.next(); ; next = steps.next()) {
      if (next.done) return next.value;
      await pause();
    }
  }
  const isCounted = deferredView === view && deferredFind === find && scopes && search.done;
  const step = async (by: number) => stepAmong(isCounted ? matches : await searchNow(), by);

  function stepAmong(among: readonly CellAddress[], by: number): void {
    const index = among.findIndex(isActive);
    const ahead = among.findIndex(aheadOfActive(grid));
    const next = among.at(
      index >= 0 ? (index + by) % among.length : Math.max(0, ahead) + Math.min(0, by),
    );
    if (next) reveal(next);
  }

  async function replaceOne(): Promise<void> {
    const among = isCounted ? matches : await searchNow();
    const isDone = commitCells(
      "Replace",
      (project) => replaceInCells(project, among.filter(isActive), find, find.replacement),
      (change, edits) => {
        change();
        useFind.setState({ replaced: replacedAfter(find, edits) });
      },
    );
    if (!isDone) return;
    const stillMatch = new Set((await searchNow()).map((cell) => JSON.stringify(cell)));
    const isLeft = (cell: CellAddress) => isActive(cell) || stillMatch.has(JSON.stringify(cell));
    stepAmong(among.filter(isLeft), 1);
  }

  function replaceAll(): void {
    function* plan(project: Project) {
      const all = yield* withProgressRange(
        0,
        0.5,
        matchesIn(project, scopesOf(project, view, find), find),
      );
      const assignments = replaceInCells(project, all, find, find.replacement);
      return yield* withProgressRange(0.5, 1, setCellsInSteps(project, assignments));
    }
    commitEntries("Replace all", plan, (change, edits) => {
      change();
      notify(`Changed ${countOf(edits.filter(({ kind }) => kind === "cell").length, "cell")}.`);
      grid.focus();
    });
  }

  const current = matches.findIndex(isActive);
  const total = `${formatCount(matches.length)}${matches.length === MATCHES_COUNTED ? "+" : ""}`;
  const found = current >= 0 ? `${current + 1} of ${total}` : `${total} found`;
  const tally =
    deferredFind.text &&
    (outcome.status === "pending" ? "Reading…" : search.done ? found : "Searching…");
  const hasMatches = matches.length > 0;
  const canReplace = hasMatches && (find.where === "all" || view.revision !== undefined);
  return { tally, hasMatches, canReplace, step, replaceOne, replaceAll };
}
