import type { Edit } from "../../table/edit.ts";
import { type CellAddress, fail } from "../../table/problem.ts";
import type { Project } from "../project.ts";
import { amountsIn, fitted } from "./calculate.ts";
import { setCells, type Setting, storedEntry } from "./cells.ts";

/** Cells in a line, as they stand on screen. */
export type Run = readonly CellAddress[];

/**
 * Carries the first `known` cells of each run on through the rest of it: by equal steps if they
 * are several numbers, and otherwise over and over.
 */
export function continueRuns(project: Project, runs: readonly Run[], known = 1): Edit[] {
  const settings = runs.flatMap((run) => {
    const numbers = amountsIn(project, run.slice(0, known)).map(({ number }) => number);
    const isSeries = known > 1 && numbers.length === known;
    const step = (numbers.at(-1)! - numbers[0]!) / (known - 1);
    return run
      .slice(known)
      .map((cell, index): Setting => [
        cell,
        isSeries
          ? fitted(project, cell, numbers.at(-1)! + step * (index + 1))
          : (storedEntry(project, run[index % known]!) ?? null),
      ]);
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
