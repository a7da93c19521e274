import type { Edit } from "../../table/edit.ts";
import { type CellAddress, fail } from "../../table/problem.ts";
import type { Project } from "../project.ts";
import { amountsIn, fitted } from "./calculate.ts";
import { setCells, type Setting, storedEntry } from "./cells.ts";

/** Cells in a line, as they stand on screen. */
export type Run = readonly CellAddress[];

/** Copies each run's first cell into the rest of it. */
export function fillFromFirst(project: Project, runs: readonly Run[]): Edit[] {
  const settings = runs.flatMap(([first, ...rest]) => {
    const entry = first && storedEntry(project, first);
    return rest.map((cell): Setting => [cell, entry ?? null]);
  });
  return setCells(project, settings);
}

/** Fills each run between its two ends, by equal steps or by equal ratios. */
export function fillSeries(
  project: Project,
  runs: readonly Run[],
  kind: "linear" | "geometric",
): Edit[] {
  const settings = runs.flatMap((run): Setting[] => {
    if (run.length < 3) return [];
    const [from = 0, to = 0] = [run[0]!, run.at(-1)!].map(
      (end) =>
        amountsIn(project, [end])[0]?.number ?? fail(end, "a series needs a number at each end."),
    );
    if (kind === "geometric" && from * to <= 0)
      fail(run[0]!, "a geometric series needs two ends of the same sign, and neither may be 0.");
    return run.slice(1, -1).map((cell, index) => {
      const share = (index + 1) / (run.length - 1);
      const number = kind === "linear" ? from + (to - from) * share : from * (to / from) ** share;
      return [cell, fitted(project, cell, number)];
    });
  });
  return setCells(project, settings);
}
