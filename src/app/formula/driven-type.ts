import { evaluateColumn } from "../../core/formula/index.ts";
import {
  declaredColumns,
  isTypeInferred,
  type Project,
  storedType,
  typeOfValues,
} from "../../core/project/index.ts";
import { findNamed, isNumeric } from "../../core/table/index.ts";
import { denoise } from "../../core/text/index.ts";

/** Rounding 282.8 to 283 keeps a curve's shape. Past this share of a value, the designer must choose. */
const HARMLESS_ROUNDING = 0.01;

export type NumberType = "integer" | "number";

interface DrivenType {
  /** The formula gives fractions for a column that is whole only as far as its cells show. */
  readonly isChoice: boolean;
  /** The type to declare. In a choice this is only a suggestion, and there may be none. */
  readonly type?: NumberType | undefined;
}

/** What must be settled about a column's type before a formula drives it. */
export function drivenType(
  project: Project,
  table: string,
  column: string,
  formula: string,
): DrivenType {
  if (findNamed(declaredColumns(project, table), column)?.traits.type) return { isChoice: false };
  const results = evaluateColumn(formula, table, project.catalog);
  const type = storedType(project, table, column);
  if (type === "integer" && isTypeInferred(project, table, column)) {
    const fractions = results.numbers.map(denoise).filter((number) => number % 1);
    const isHarmless = fractions.every(
      (number) => Math.abs(Math.round(number) / number - 1) <= HARMLESS_ROUNDING,
    );
    const isChoice = fractions.length > 0;
    return { isChoice, type: isChoice && isHarmless ? "integer" : undefined };
  }
  const given = typeOfValues(results);
  // As text, its numbers would add up to 0.
  const isMistyped = type === "text" && isNumeric(given) && results.numbers.some(Number.isFinite);
  // Results that happen to be whole would make the column whole, and later ones would be rounded.
  const wouldNarrow = type === "number" && given === "integer";
  return { isChoice: false, type: isMistyped || wouldNarrow ? "number" : undefined };
}
