import { evaluateColumn } from "../../formula/evaluate/evaluate.ts";
import { round } from "../../formula/functions/rounding.ts";
import { indexOf } from "../../formula/values/keys.ts";
import { findNamed } from "../../table/names.ts";
import { fail } from "../../table/problem.ts";
import { entryOf } from "../../table/revision.ts";
import type { ColumnShape } from "../../table/table.ts";
import { ErrorValue, type Value, valueText } from "../../table/value.ts";
import { valueAt, type Vector } from "../../table/vector.ts";
import { atPlace } from "./at-place.ts";
import {
  declarationOf,
  declaredColumns,
  revisionOf,
  storedType,
  storedValues,
} from "./file-table.ts";
import { isUntyped } from "./inference.ts";
import { keysOf } from "./keys.ts";
import { isOtherKind, typeMismatch, outOfBounds } from "./type-mismatch.ts";
import { peek } from "../state/outcome.ts";
import type { Project } from "../state/project.ts";
import { query } from "../state/query.ts";
import { isTypeInferred } from "./undeclared-type.ts";

export const EMPTY_CELL = "this cell may not be empty.";

/** Says what is wrong with a value in a row, if anything is. */
export type CellCheck = (value: Value, row: number) => string | undefined;

function shapeOfColumn(project: Project, table: string, column: string): ColumnShape {
  return (
    findNamed(project.catalog.shape(table)?.columns ?? [], column) ??
    fail({ table }, `there is no column named ${column}.`)
  );
}

/** The rules for one column of a file: its type, bounds, choices, reference and key. */
export function cellCheck(project: Project, table: string, column: string): CellCheck {
  const shape = shapeOfColumn(project, table, column);
  const { choices, ref, required } = shape;
  const type = storedType(project, table, column);
  const isMixed =
    findNamed(revisionOf(project, table).source.columns, column)?.isMixed &&
    !findNamed(declaredColumns(project, table), column)?.traits.type;
  const key = project.catalog.shape(table)?.key ?? [];
  // A key that was only inferred from a first column is no promise that the game needs it unique.
  const isKey =
    key.at(-1) === column &&
    (declarationOf(project, table).key !== undefined || /^(id|key)$/i.test(column));
  const ownKeys = isKey ? keysOf(project.catalog, table) : undefined;
  const target = ref === undefined ? undefined : peek(() => project.catalog.shape(ref)?.name);
  const targetKeys = target === undefined ? undefined : peek(() => keysOf(project.catalog, target));
  const allowed = choices && new Set(choices.map(String));

  return (value, row) => {
    if (value === null || value === "") return (required ?? isKey) ? EMPTY_CELL : undefined;
    const unfit = typeMismatch(value, type);
    if (unfit && !(isMixed && isOtherKind(value))) return unfit;
    const outside = outOfBounds(value, shape);
    if (outside) return outside;
    if (allowed && !allowed.has(valueText(value).trim()))
      return `"${valueText(value)}" is not one of ${choices.join(", ")}.`;
    if (targetKeys && indexOf(targetKeys).rowOf(value) < 0)
      return `${target} has no row "${valueText(value)}".`;
    const twin = ownKeys
      ? indexOf(ownKeys).rowOf(key.length === 1 ? value : valueAt(ownKeys, row))
      : -1;
    return twin >= 0 && twin !== row
      ? `row ${twin + 1} already has this ${key.join(" and ")}.`
      : undefined;
  };
}

/** A column that is blank in its file is not whole merely because its first values were. */
const holdsWholes = query((project, table: string, column: string) => {
  const revision = revisionOf(project, table);
  const isOpen =
    isTypeInferred(project, table, column) &&
    isUntyped(revision, findNamed(revision.columns, column)!);
  return storedType(project, table, column) === "integer" && !isOpen;
});

/** What a driven column's formula says that its cells should hold, rounded if they are whole. */
export const drivenValues = query((project, table: string, column: string): Vector | undefined => {
  const { driven } = shapeOfColumn(project, table, column);
  if (driven === undefined) return undefined;
  const decimals = holdsWholes(project, table, column) ? 0 : 6;
  const place = { config: ["tables", table, "columns", column, "driven"] };
  const values = atPlace(place, () => evaluateColumn(driven, table, project.catalog));
  return {
    numbers: values.numbers.map((number) => round(number, decimals)),
    others: values.others,
  };
});

/** By row, what is wrong with the cells of one column of a file. */
export const cellFaults = query(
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
function drift(
  project: Project,
  cell: { table: string; column: string; row: number },
  value: Value,
  wanted: Value,
) {
  if (wanted instanceof ErrorValue) return `its formula gives an error: ${wanted.cause}`;
  if (valueText(value) === valueText(wanted)) return undefined;
  if (typeof value === "number" && typeof wanted === "number") {
    const revision = revisionOf(project, cell.table);
    const entry = entryOf(
      revision,
      revision.rows[cell.row]!,
      findNamed(revision.columns, cell.column)!,
    );
    const decimals = Math.max(2, /[.,](\d+)\s*$/.exec(entry ?? "")?.[1]?.length ?? 0);
    if (Math.abs(value - wanted) <= 0.5 * 10 ** -decimals + 1e-12) return undefined;
  }
  return `${valueText(value) || "the empty cell"} has drifted from its formula, which gives ${valueText(wanted)}.`;
}
