import { evaluateColumn, indexOf, round } from "../../formula/index.ts";
import {
  type CellAddress,
  cellLock,
  type ColumnAddress,
  columnShape,
  ErrorValue,
  fileNameOf,
  findNamed,
  labelFor,
  orUndefined,
  savedColumn,
  type Value,
  valueAt,
  valueText,
  type Vector,
} from "../../table/index.ts";
import { peek, type Project, query } from "../state/index.ts";
import { atPlace } from "./at-place.ts";
import { drivenInOrder } from "./circles.ts";
import {
  declarationOf,
  declaredType,
  isTypeInferred,
  revisionOf,
  storedEntry,
  storedType,
  storedValues,
} from "./file-table.ts";
import { isFormulaCell } from "./formula-cells.ts";
import { isUntyped } from "./inference.ts";
import { keysOf } from "./keys.ts";
import { judgeMismatch } from "./mixed-values.ts";
import { outOfBounds, typeMismatch } from "./type-mismatch.ts";

export const EMPTY_CELL = "this cell may not be empty.";

/** The saved column behind one whose type `workbench.json` leaves open. */
function undeclaredSource(project: Project, table: string, column: string) {
  if (declaredType(project, table, column)) return undefined;
  return savedColumn(revisionOf(project, table), column);
}

/** Whether a cell's fault is only that it holds a word, which the game may well mean. */
export function isDoubtfulCell(project: Project, { table, column, row }: CellAddress): boolean {
  const inferred = undeclaredSource(project, table, column);
  const value = valueAt(storedValues(project, table, column), row);
  const unfit = typeMismatch(value, storedType(project, table, column));
  return (
    unfit !== undefined && inferred !== undefined && judgeMismatch(inferred, value) === "doubtful"
  );
}

/** Says what is wrong with a value in a row, if anything is. */
export type CellCheck = (value: Value, row: number) => string | undefined;

/**
 * The rules for one column of a file: its type, bounds, choices, reference and key. This is for
 * hints, so references go unchecked while their table is loading. `cellFaults` waits.
 */
export function cellCheck(project: Project, table: string, column: string): CellCheck {
  const shape = columnShape(project.catalog, table, column);
  const { choices, ref, required } = shape;
  const type = storedType(project, table, column);
  const inferred = undeclaredSource(project, table, column);
  const revision = revisionOf(project, table);
  const isLocked = (row: number) =>
    cellLock(revision, revision.rows[row]!, findNamed(revision.columns, column)!);
  const key = project.catalog.shape(table)?.key ?? [];
  // A key that was only inferred from a first column is no promise that the game needs it unique.
  const isKey =
    key.at(-1) === column &&
    (declarationOf(project, table).key !== undefined || /^(id|key)$/i.test(fileNameOf(shape)));
  const ownKeys = isKey ? keysOf(project.catalog, table) : undefined;
  const target = ref === undefined ? undefined : peek(() => project.catalog.shape(ref)?.name);
  const targetKeys = target === undefined ? undefined : peek(() => keysOf(project.catalog, target));
  const allowed = choices && new Set(choices.map(String));

  return (value, row) => {
    if (value === null || value === "") return (required ?? isKey) ? EMPTY_CELL : undefined;
    const unfit = typeMismatch(value, type);
    if (unfit && isFormulaCell(project, shape, value)) return undefined;
    // A locked cell among mixed ones is code, such as `2 * base`.
    const isCode = () => inferred?.isMixed && isLocked(row);
    if (unfit && !(inferred && judgeMismatch(inferred, value) === "meant") && !isCode())
      return unfit;
    const outside = outOfBounds(value, shape);
    if (outside) return outside;
    if (allowed && !allowed.has(valueText(value).trim()))
      return `"${valueText(value)}" is not one of ${choices.join(", ")}.`;
    if (targetKeys && indexOf(targetKeys).rowOf(value) < 0 && labelFor(shape, value) === undefined)
      return `${target} has no row "${valueText(value)}".`;
    if (!ownKeys) return undefined;
    const twin = indexOf(ownKeys).rowOf(key.length === 1 ? value : valueAt(ownKeys, row));
    if (twin < 0 || twin === row) return undefined;
    return `row ${twin + 1} already has this ${key.join(" and ")}.`;
  };
}

const DRIVEN_DECIMALS = 6;
/** Rounding 282.8 to 283 keeps a curve's shape. Rounding 1.05 to 1 does not. */
const HARMLESS_ROUNDING = 0.01;

/** Whether rounding to whole numbers would move none of these by more than 1%. */
export function roundsHarmlessly({ numbers }: Vector): boolean {
  return numbers.every(
    (number) =>
      !round(number, DRIVEN_DECIMALS) ||
      Math.abs(Math.round(number) / number - 1) <= HARMLESS_ROUNDING,
  );
}

/** What says that a column holds whole numbers: a stated type, or only the cells that it was saved with. */
const wholenessOf = query((project, table: string, column: string) => {
  if (storedType(project, table, column) !== "integer") return undefined;
  if (!isTypeInferred(project, table, column)) return "declared";
  const { source, columns } = revisionOf(project, table);
  return isUntyped(source, findNamed(columns, column)!) ? undefined : "inferred";
});

/** What a driven column's formula says that its cells should hold. */
export const drivenValues = query((project, table: string, column: string): Vector | undefined => {
  const { driven } = columnShape(project.catalog, table, column);
  if (driven === undefined) return undefined;
  const place = { config: ["tables", table, "columns", column, "driven"] };
  const decimalsOf = (address: ColumnAddress, values?: Vector) => {
    const wholeness = wholenessOf(project, address.table, address.column);
    // An inferred integer column is rounded only if that moves no value by more than 1%.
    const isRounded =
      wholeness === "inferred" ? values && roundsHarmlessly(values) : wholeness === "declared";
    return isRounded ? 0 : DRIVEN_DECIMALS;
  };
  const inOrder = drivenInOrder(project, { table, column }, decimalsOf);
  if (inOrder) return inOrder;
  const values = atPlace(place, () => evaluateColumn(driven, table, project.catalog));
  const decimals = decimalsOf({ table, column }, values);
  const numbers = values.numbers.map((number) => round(number, decimals));
  return { numbers, others: values.others };
});

/** By row, what is wrong with the cells of one column of a file. */
export function cellFaults(project: Project, table: string, column: string) {
  const { ref } = columnShape(project.catalog, table, column);
  if (ref !== undefined) orUndefined(() => project.catalog.link(table, column));
  orUndefined(() => drivenValues(project, table, column));
  return faultsSoFar(project, table, column);
}

/** `cellFaults` without the checks that would have to wait for another file or for a study. */
export const faultsSoFar = query(
  (project, table: string, column: string): ReadonlyMap<number, string> => {
    const values = storedValues(project, table, column);
    const check = cellCheck(project, table, column);
    const wanted = peek(() => drivenValues(project, table, column));
    const faults = new Map<number, string>();
    for (let row = 0; row < values.numbers.length; row++) {
      const value = valueAt(values, row);
      const fault =
        check(value, row) ??
        (wanted && drift(project, { table, column, row }, value, valueAt(wanted, row)));
      if (fault) faults.set(row, fault);
    }
    return faults;
  },
);

/** A file may round a value to as many decimals as it shows. */
function drift(project: Project, cell: CellAddress, value: Value, wanted: Value) {
  if (wanted instanceof ErrorValue) return `its formula gives an error: ${wanted.cause}`;
  if (valueText(value) === valueText(wanted)) return undefined;
  if (typeof value === "number" && typeof wanted === "number") {
    const entry = storedEntry(project, cell);
    const decimals = Math.max(2, /[.,](\d+)\s*$/.exec(entry ?? "")?.[1]?.length ?? 0);
    if (Math.abs(value - wanted) <= 0.5 * 10 ** -decimals + 1e-12) return undefined;
  }
  const wouldWiden =
    typeof wanted === "number" &&
    !Number.isInteger(wanted) &&
    wholenessOf(project, cell.table, cell.column) === "inferred";
  const choice =
    ' Set the column\'s "type" to "integer" to round it, or update the column to keep fractions.';
  return `${valueText(value) || "the empty cell"} has drifted from its formula, which gives ${valueText(wanted)}.${wouldWiden ? choice : ""}`;
}
