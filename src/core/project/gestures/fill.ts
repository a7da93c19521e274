import { type CellAddress, columnShape, fail } from "../../table/index.ts";
import type { Project } from "../state/index.ts";
import { storedEntry, storedType, storedValue } from "../tables/index.ts";
import { amountsIn, fitted } from "./calculate.ts";
import { assigning, type Assignments, type CopiedCell, copiedInto } from "./cells.ts";

/** Cells in a line, as they stand on screen. */
type FillRun = readonly CellAddress[];

function copyOf(project: Project, cell: CellAddress): CopiedCell {
  const value = storedValue(project, cell);
  const number = typeof value === "number" ? value : undefined;
  return { text: storedEntry(project, cell) ?? "", number };
}

/** Copies the first cell of each run into the rest of it. */
export function repeatFirst(project: Project, runs: readonly FillRun[]): Assignments {
  return assigning(runs, ([first]) => {
    const copy = first && copyOf(project, first);
    return (cell, index) => (copy && index > 0 ? copiedInto(project, cell, copy) : undefined);
  });
}

/**
 * Carries the first `known` cells of each run on through the rest of it. Several numbers go on by
 * equal steps, names such as wave_1 count on, and anything else repeats.
 */
export function continueRuns(
  project: Project,
  runs: readonly FillRun[],
  known: number,
): Assignments {
  return assigning(runs, (run) => {
    const start = run.slice(0, known);
    const copies = start.map((cell) => copyOf(project, cell));
    const numbers = amountsIn(project, start).map(({ number }) => number);
    const isSeries = known > 1 && numbers.length === known;
    const nameAt = start.every((cell) => holdsNames(project, cell)) ? counter(copies) : undefined;
    return (cell, index) => {
      if (index < known) return undefined;
      const steps = index - known + 1;
      if (isSeries) return [cell, fitted(project, cell, termAfter(numbers, steps))];
      return nameAt ? [cell, nameAt(steps)] : copiedInto(project, cell, copies[index % known]!);
    };
  });
}

/** The number some equal steps past the last. The step from a single number is 1. */
function termAfter(numbers: readonly number[], steps: number): number {
  const last = numbers.at(-1)!;
  return last + steps * (numbers.length > 1 ? (last - numbers[0]!) / (numbers.length - 1) : 1);
}

/** Free text, as opposed to a choice or a key that has to exist elsewhere. */
function holdsNames(project: Project, { table, column }: CellAddress): boolean {
  const { ref, choices } = columnShape(project.catalog, table, column);
  return storedType(project, table, column) === "text" && !ref && !choices;
}

/** Counts on from texts that differ only in the number at their end, and keeps its zeros. */
function counter(copies: readonly CopiedCell[]): ((steps: number) => string) | undefined {
  const parts = copies.map(({ text }) => /^(|.*\D)(\d{1,9})$/.exec(text) ?? []);
  const [, stem, digits = ""] = parts[0] ?? [];
  if (stem === undefined || parts.some(([, other]) => other !== stem)) return undefined;
  const numbers = parts.map(([, , number]) => Number(number));
  const length = digits.startsWith("0") ? digits.length : 0;
  return (steps) =>
    stem + String(Math.abs(Math.round(termAfter(numbers, steps)))).padStart(length, "0");
}

/** Fills each run between its two ends, by equal steps or by equal ratios. */
export function fillSeries(
  project: Project,
  runs: readonly FillRun[],
  kind: "linear" | "geometric",
): Assignments {
  const longRuns = runs.filter((run) => run.length > 2);
  return assigning(longRuns, (run) => {
    const [from = 0, to = 0] = [run[0]!, run.at(-1)!].map(
      (end) =>
        amountsIn(project, [end])[0]?.number ?? fail(end, "a series needs a number at each end."),
    );
    if (kind === "geometric" && from * to <= 0)
      fail(run[0]!, "a geometric series needs two ends of the same sign, and neither may be 0.");
    return (cell, index) => {
      if (index === 0 || index === run.length - 1) return undefined;
      const share = index / (run.length - 1);
      const number = kind === "linear" ? from + (to - from) * share : from * (to / from) ** share;
      return [cell, fitted(project, cell, number)];
    };
  });
}
