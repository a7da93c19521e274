import {
  cellEdit,
  hasRulesFor,
  lockAt,
  modelsOf,
  type Project,
  resolveOrUndefined,
  rowLabel,
  type Sources,
  storedType,
  storedValues,
  withDrivenFollowing,
  withSweptValue,
} from "../../project/index.ts";
import {
  type CellAddress,
  type ColumnAddress,
  type Edit,
  findNamed,
  isNumeric,
  memoize,
  once,
  orUndefined,
} from "../../table/index.ts";
import { denoise } from "../../text/index.ts";
import { extentOf } from "../charts/index.ts";

/** Allows for rounding error when a distance is divided by a step. */
export const STEP_TOLERANCE = 1e-9;

/** A cell that a search or a sweep may move. Its positions are whole numbers of steps from `start`. */
export interface Variable {
  readonly cell: CellAddress;
  /** Such as `Ghoul · hp`. */
  readonly label: string;
  readonly start: number;
  readonly step: number;
  /** Set where each position but 0 is a multiple of the step, even if `start` is none. */
  readonly isOnMultiples?: boolean;
  /** The positions at its bounds, both included. Either may be infinite. */
  readonly least: number;
  readonly most: number;
  /** The change that counts as 100%. */
  readonly scale: number;
}

/** Why a column's cells cannot be moved by small amounts. Undefined if they can. */
export function whyFixed(project: Project, { table, column: name }: ColumnAddress) {
  const shape = project.catalog.shape(table)!;
  const column = findNamed(shape.columns, name)!;
  if (column.items) return `it is an array. Vary the cells of ${column.items.table}.`;
  if (column.origin !== "file" || column.driven !== undefined)
    return "it follows a formula. Vary the cells that the formula reads.";
  if (shape.key.includes(column.name) || column.ref !== undefined) return "it names rows.";
  if (!isNumeric(storedType(project, table, column.name))) return "it does not hold numbers.";
  if (column.choices ?? column.labels) return "it holds one of a list of choices.";
  const { source, columns } = project.revision(table);
  return source.columns[findNamed(columns, column.name)!.id]?.locked;
}

/** The columns behind a number whose cells may be moved, table by table. */
export function freeColumns(project: Project, sources: Sources): ColumnAddress[] {
  const listed = project.directory.flatMap(({ name }) =>
    sources.tables.includes(name) ? name : [],
  );
  // A column that gathers others is moved through those, so that no cell is moved twice.
  return [...new Set([...listed, ...sources.tables])]
    .flatMap((table) =>
      project.catalog
        .shape(table)!
        .columns.flatMap(({ name: column, gathers }) => (gathers ? [] : { table, column })),
    )
    .filter((column) => sources.has(column) && !whyFixed(project, column));
}

/** The cells of a column that hold a number and may be edited. */
export function numberCells(project: Project, { table, column }: ColumnAddress): CellAddress[] {
  const { numbers } = storedValues(project, table, column);
  return Array.from(numbers, (_, row) => ({ table, column, row })).filter(
    (cell) => !Number.isNaN(numbers[cell.row]) && !lockAt(project, cell),
  );
}

const columnExtent = memoize((numbers: Float64Array) => extentOf(numbers));

/** Both included. Where no bound is declared, a column takes no sign that it has never had. */
export function columnBounds(project: Project, { table, column }: ColumnAddress) {
  const [lowest, highest] = columnExtent(storedValues(project, table, column).numbers);
  const { min = lowest < 0 ? -Infinity : 0, max = lowest < 0 && highest <= 0 ? 0 : Infinity } =
    findNamed(project.catalog.shape(table)!.columns, column)!;
  return { min, max };
}

/**
 * `within` limits it to that share of its value, up or down. A value of zero is taken to be of
 * `usualSize`, or else as large as any in its column.
 */
export function variableOf(
  project: Project,
  cell: CellAddress,
  within = Infinity,
  usualSize?: number,
): Variable {
  const { table, column, row } = cell;
  const traits = findNamed(project.catalog.shape(table)!.columns, column)!;
  const { numbers } = storedValues(project, table, column);
  const [lowest, highest] = columnExtent(numbers);
  const start = numbers[row]!;
  const size = Math.abs(start) || usualSize || Math.max(-lowest, highest) || 1;
  const step =
    storedType(project, table, column) === "integer"
      ? Math.ceil(traits.step ?? 1)
      : (traits.step ?? Math.min(1, 10 ** (Math.floor(Math.log10(size)) - 2)));
  const scale = Math.max(size, step);
  const { min, max } = columnBounds(project, cell);
  return {
    cell,
    label: `${rowLabel(project.catalog, table, row)} · ${column}`,
    start,
    step,
    least: Math.ceil(Math.max(min - start, -within * scale) / step - STEP_TOLERANCE) + 0,
    most: Math.floor(Math.min(max - start, within * scale) / step + STEP_TOLERANCE),
    scale,
  };
}

/** A table of settings keeps counts and shares in one column. Only its model knows which is which. */
export function fittedVariableOf(project: Project, cell: CellAddress, within?: number): Variable {
  const variable = variableOf(project, cell, within);
  const isShare =
    variable.start === 0 &&
    variable.scale > 1 &&
    isRefused(project, cell, 2) &&
    !isRefused(project, cell, 0.5);
  return isShare ? variableOf(project, cell, within, 1) : wholeIfNeeded(project, variable);
}

/** A fraction must be refused on both sides, since one side may only be past a bound. */
function wholeIfNeeded(project: Project, variable: Variable): Variable {
  const { cell, start, step, least, most } = variable;
  const isCount =
    Number.isInteger(start) &&
    !Number.isInteger(step) &&
    [1, -1].every((position) => isRefused(project, cell, valueOf(variable, position)));
  if (!isCount) return variable;
  const [lowest, highest] = [
    Math.ceil(least * step - STEP_TOLERANCE),
    Math.floor(most * step + STEP_TOLERANCE),
  ];
  const scale = Math.max(1, variable.scale);
  return { ...variable, step: 1, least: lowest + 0, most: highest, scale };
}

/** Whether a model that takes the project as it is would not take it with this value. */
function isRefused(project: Project, cell: CellAddress, value: number): boolean {
  const trial = once(() => orUndefined(() => withSweptValue(project, cell, value)));
  return modelsOf(project).some(
    (model) =>
      hasRulesFor(project, model) &&
      orUndefined(() => project.prepare(model)) &&
      !orUndefined(() => trial()?.prepare(model)),
  );
}

export function valueOf(
  { start, step, isOnMultiples }: Pick<Variable, "start" | "step" | "isOnMultiples">,
  position: number,
) {
  const multiple =
    position > 0
      ? Math.floor(start / step + STEP_TOLERANCE)
      : Math.ceil(start / step - STEP_TOLERANCE);
  const from = isOnMultiples && position !== 0 ? multiple * step : start;
  return denoise(Number((from + position * step).toFixed(12)));
}

export function clamped({ least, most }: Variable, position: number): number {
  return Math.max(least, Math.min(most, position));
}

/** The position a share of its value away from `from`: a step at least, and the other way at a bound. */
export function nudged(variable: Variable, from: number, share: number): number {
  const size = Math.abs(valueOf(variable, from)) || variable.scale;
  const steps =
    Math.sign(share) * Math.max(1, Math.round((Math.abs(share) * size) / variable.step));
  const there = clamped(variable, from + steps);
  return there === from ? clamped(variable, from - steps) : there;
}

/** The project with each variable at its position. Undefined if a cell refuses its value. */
export function projectAt(
  project: Project,
  variables: readonly Variable[],
  positions: readonly number[],
) {
  return resolveOrUndefined(project, () => project.apply(editsFor(project, variables, positions)));
}

/** The edits that put each variable at its position, and keep driven columns in step with them. */
export function editsFor(
  project: Project,
  variables: readonly Variable[],
  positions: readonly number[],
): Edit[] {
  const edits = variables.flatMap((variable, index) =>
    positions[index] ? [cellEdit(project, variable.cell, valueOf(variable, positions[index]))] : [],
  );
  return edits.length === 0 ? [] : withDrivenFollowing(project, edits);
}
