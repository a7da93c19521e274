import { evaluateColumn } from "../formula/evaluate.ts";
import { fail, type Place } from "../table/problem.ts";
import { ErrorValue } from "../table/value.ts";
import { valueAt, type Vector } from "../table/vector.ts";
import { atPlace } from "./at-place.ts";
import { derived } from "./derived.ts";
import { productOf } from "./product.ts";

/** The rows for which a `where` formula holds. An error stops it: no row is dropped unnoticed. */
function keptRows(verdicts: Vector, place: Place): Int32Array {
  const kept = new Int32Array(verdicts.numbers.length);
  let count = 0;
  for (let row = 0; row < kept.length; row++) {
    const verdict = valueAt(verdicts, row);
    if (verdict instanceof ErrorValue) fail(verdict.cell ?? place, verdict.cause);
    if (typeof verdict === "string" && verdict !== "") {
      fail(place, `it gave "${verdict}" where true or false is needed.`);
    }
    if (verdict) kept[count++] = row;
  }
  return kept.slice(0, count);
}

/** The rows of a cross product that its `where` keeps. Undefined when there is no filter. */
export const filteredRows = derived(
  (project, name: string) => {
    const { where, path } = productOf(project, name);
    if (!where?.trim()) return undefined;
    const place = { config: [...path, "where"] };
    const verdicts = atPlace(place, () => evaluateColumn(where, name, project.catalogFor(name)));
    return keptRows(verdicts, place);
  },
  {
    equal: (first, second) =>
      first?.length === second?.length &&
      (first ?? []).every((row, index) => row === second?.[index]),
    step: (table) => ({ name: `the filter of ${table}`, place: { table } }),
  },
);
