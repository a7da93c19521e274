import { peek, type Project, storedType, storedValues } from "../../project/index.ts";
import { type ColumnAddress, columnShape, memoize } from "../../table/index.ts";
import { denoise } from "../../text/index.ts";
import { STEP_TOLERANCE, valueOf, type Variable } from "./variable.ts";

/** Fewer different values than this are multiples of a round number too often by chance. */
const FEWEST_VALUES = 3;
/** The share of the different values that may be exceptions, such as a 999 among prices. */
const EXCEPTIONS = 0.1;
/** The share that may be smaller than the step, such as a 2 and an 8 among hundreds. */
const SMALL_VALUES = 0.25;
/** A step must leave this many of itself within the largest value, unless it is just 5. */
const FEWEST_STEPS = 4;
/** From 5,000,000 down to 0.001. */
const ROUND_STEPS = Array.from({ length: 10 }, (_, index) => 6 - index).flatMap((power) =>
  [5, 2.5, 1].map((lead) => Number(`${lead}e${power}`)),
);

export interface ColumnStep extends ColumnAddress {
  readonly step: number;
}

export function isMultiple(value: number, step: number): boolean {
  return Number.isInteger(denoise(value / step));
}

/** The largest round number that these sizes are multiples of, where there are enough to tell. */
function commonStep(sizes: readonly number[]): number | undefined {
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  return ROUND_STEPS.find((step) => {
    if (step * FEWEST_STEPS > largest && step !== 5) return false;
    // 2.5 is no round step for whole numbers.
    if (step === 2.5 && sizes.every(Number.isInteger)) return false;
    const large = sizes.filter((size) => size >= step);
    if (large.length < Math.max(FEWEST_VALUES, (1 - SMALL_VALUES) * sizes.length)) return false;
    return large.filter((size) => !isMultiple(size, step)).length <= EXCEPTIONS * large.length;
  });
}

/** A column's step, then that of the values which are smaller than it, and so on. */
const commonSteps = memoize((numbers: Float64Array): number[] => {
  const steps: number[] = [];
  const sizes = [...new Set(numbers.map(Math.abs))].filter((size) => size > 0);
  for (let step = commonStep(sizes); step !== undefined;) {
    steps.push(step);
    step = commonStep(sizes.filter((size) => size < steps.at(-1)!));
  }
  return steps;
});

/**
 * The step that a column declares, or else the one that its values keep to, such as 5 for prices
 * that all end in 0 or 5. A value that has only been tried out does not hide the saved file's.
 * Given a cell's `value`, it is a step that is no larger than that.
 */
export function columnStep(
  project: Project,
  { table, column }: ColumnAddress,
  value = 0,
): number | undefined {
  const { step: declared } = columnShape(project.catalog, table, column);
  if (declared !== undefined) return declared;
  const stepIn = (from: Project) =>
    commonSteps(storedValues(from, table, column).numbers).find(
      (step) => !value || step <= Math.abs(value),
    ) ?? 0;
  const step = Math.max(stepIn(project), peek(() => stepIn(project.saved)) ?? 0);
  if (storedType(project, table, column) !== "integer") return step || undefined;
  return Number.isInteger(step) ? Math.max(1, step) : 1;
}

/**
 * The variable moving between multiples of the step that was `asked` for, or else of its column's.
 * Asking for 0 leaves it as fine as it is.
 */
export function inSteps(project: Project, variable: Variable, asked?: number): Variable {
  if (asked === 0) return variable;
  const { cell, start } = variable;
  const declared = columnShape(project.catalog, cell.table, cell.column).step;
  const isWhole = storedType(project, cell.table, cell.column) === "integer";
  const wanted = asked ?? Math.max(variable.step, columnStep(project, cell, start) ?? 0);
  // Whatever is asked, a cell holds only what its column allows.
  const isBound = isWhole || declared !== undefined;
  const step = isBound
    ? denoise(Math.ceil(wanted / variable.step - STEP_TOLERANCE) * variable.step)
    : wanted;
  if (step === variable.step && asked === undefined) return variable;
  // A declared step counts from the cell's own value.
  const isOnMultiples = declared === undefined;
  const [lowest, highest] = [valueOf(variable, variable.least), valueOf(variable, variable.most)];
  const origin = isOnMultiples ? 0 : start;
  const below = (value: number) => Math.floor((value - origin) / step + STEP_TOLERANCE);
  const above = (value: number) => Math.ceil((value - origin) / step - STEP_TOLERANCE);
  const [least, most] = [above(lowest) - above(start), below(highest) - below(start)];
  const scale = Math.max(variable.scale, step);
  return { ...variable, step, isOnMultiples, least: least + 0, most, scale };
}
