import { PLAIN_NOTATION, typedNumber, whyNoNumber } from "../../formats/index.ts";
import { evaluateColumn, isError, round } from "../../formula/index.ts";
import {
  type CellAddress,
  columnShape,
  fail,
  gather,
  isNumeric,
  valueAt,
} from "../../table/index.ts";
import { denoise, toFigures } from "../../text/index.ts";
import { notationAt } from "../edits/index.ts";
import { type Project, query } from "../state/index.ts";
import { atPlace, filledDown, storedType, storedValue, storedValues } from "../tables/index.ts";
import { assigning, type Assignments, type CellAssignment } from "./cells.ts";

const OPERATION = /^([*×/]=?|[-+]=|[-+](?=.*%$))\s*([-+]?[.,]?\d[\d.,]*\s?%?)$/;
/** A third would otherwise fill the file with digits that nobody chose. */
const DECIMALS_KEPT = 6;

/** Whether typed text reads as a change to a number, such as `*1.1`. */
export function isOperation(typed: string): boolean {
  return OPERATION.test(typed.trim());
}

/** A result as its column can hold it: whole in a column of whole numbers. */
export function fitted(project: Project, cell: CellAddress, number: number): number {
  if (!Number.isFinite(number))
    fail(cell, "the result is too large for a number, or divides by zero.");
  if (storedType(project, cell.table, cell.column) === "integer") return round(number, 0);
  const isSmall = Math.abs(number) < 1;
  return isSmall ? toFigures(number, DECIMALS_KEPT) : Number(number.toFixed(DECIMALS_KEPT));
}

/** Whether a column holds amounts, as opposed to text or the keys of another table. */
const holdsAmounts = query(
  (project, table: string, column: string) =>
    isNumeric(storedType(project, table, column)) &&
    columnShape(project.catalog, table, column).ref === undefined,
);

/** The cells that hold an amount, each with its number. */
export function amountsIn(project: Project, cells: readonly CellAddress[]) {
  return cells.flatMap((cell) => {
    const number = storedValue(project, cell);
    return typeof number === "number" && holdsAmounts(project, cell.table, cell.column)
      ? [{ cell, number }]
      : [];
  });
}

/**
 * Reads text typed into a cell of numbers as a calculation, such as `*1.1`, `+=5`, `-10%` or
 * `=hp*2`, to be made on any cells. Undefined if the text is a plain value, as `-5` is.
 */
export function calculation(
  project: Project,
  typedInto: CellAddress,
  typed: string,
): ((cells: readonly CellAddress[]) => Assignments) | undefined {
  if (!holdsAmounts(project, typedInto.table, typedInto.column)) return undefined;
  const text = typed.trim();
  if (/^=./.test(text)) return (cells) => formulaResults(project, cells, text.slice(1));
  const [, operator, digits = ""] = OPERATION.exec(text) ?? [];
  const own = notationAt(project, typedInto)!;
  // Where the file itself says 15%, a typed -10% is a value like it.
  if (!operator || (/^[-+]$/.test(operator) && own.percentage !== undefined)) return undefined;
  const percent = digits.endsWith("%");
  // An amount to add is written like the cell. A factor shares only its decimal mark.
  const isAmount = /^[-+]/.test(operator) && !percent;
  const notation = isAmount ? own : { ...PLAIN_NOTATION, mark: own.mark };
  const operand = typedNumber(digits, notation) ?? fail(typedInto, whyNoNumber(digits, notation));
  const operate = (number: number) => {
    if (operator.startsWith("/")) return number / operand;
    if (!/^[-+]/.test(operator)) return number * operand;
    const change = percent ? number * operand : operand;
    return operator.startsWith("-") ? number - change : number + change;
  };
  return (cells) =>
    assigning([cells], () => (cell) => {
      const [amount] = amountsIn(project, [cell]);
      return amount && [cell, fitted(project, cell, denoise(operate(amount.number)))];
    });
}

function formulaResults(project: Project, all: readonly CellAddress[], source: string) {
  const cells = all.filter(({ table, column }) => holdsAmounts(project, table, column));
  const [first] = cells;
  if (!first) return [];
  const rows = Int32Array.from(cells, ({ row }) => row);
  const { table, column } = first;
  const decimals = storedType(project, table, column) === "integer" ? 0 : DECIMALS_KEPT;
  const results = atPlace(first, () => {
    const isOneColumn = cells.every((cell) => cell.column === column);
    const filled = isOneColumn && filledDown(project, { table, column, source, decimals, rows });
    return filled ? gather(filled, rows) : evaluateColumn(source, table, project.catalog, rows);
  });
  return assigning([cells], () => (cell, index) => {
    const result = valueAt(results, index);
    if (isError(result)) fail(cell, result.cause);
    return [cell, typeof result === "number" ? fitted(project, cell, result) : result];
  });
}

/** The declared step, or else the last decimal place in use, down to a thousandth. */
const stepOf = query((project, table: string, column: string) => {
  const declared = columnShape(project.catalog, table, column).step;
  if (storedType(project, table, column) === "integer") return Math.ceil(declared ?? 1);
  const { numbers } = storedValues(project, table, column);
  const suits = (step: number) =>
    numbers.every((number) => Number.isNaN(number) || Number.isInteger(denoise(number / step)));
  return declared ?? [0.1, 0.01].find(suits) ?? 0.001;
});

/** Gives the cells' values some steps up or down from now, stopping at their columns' bounds. */
export function nudger(project: Project, cells: readonly CellAddress[]) {
  const amounts = amountsIn(project, cells);
  return (steps: number): CellAssignment[] =>
    amounts.map(({ cell, number }) => {
      const { table, column } = cell;
      const { min = -Infinity, max = Infinity } = columnShape(project.catalog, table, column);
      const moved = denoise(Number((number + steps * stepOf(project, table, column)).toFixed(12)));
      return [cell, Math.max(Math.min(min, number), Math.min(Math.max(max, number), moved))];
    });
}
