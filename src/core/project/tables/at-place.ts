import { FormulaError } from "../../formula/index.ts";
import { fail, type Place } from "../../table/index.ts";

/** Runs a formula, and reports a mistake in it at the place where it is written. */
export function atPlace<Value>(place: Place, evaluate: () => Value): Value {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof FormulaError) fail(place, error.message);
    throw error;
  }
}
