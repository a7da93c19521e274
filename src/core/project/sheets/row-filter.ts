import { evaluateBlocks } from "../../formula/index.ts";
import { ErrorValue, fail, type Place, valueAt, type Vector } from "../../table/index.ts";
import { query } from "../state/index.ts";
import { atPlace } from "../tables/index.ts";
import { crossProductOf } from "./cross-product.ts";

/** The rows for which a `where` formula holds. An error stops it: no row is dropped unnoticed. */
function keptRows(blocks: Iterable<Vector>, rowCount: number, place: Place): Int32Array {
  const kept = new Int32Array(rowCount);
  let [row, count] = [0, 0];
  for (const verdicts of blocks) {
    for (let index = 0; index < verdicts.numbers.length; index++, row++) {
      const verdict = valueAt(verdicts, index);
      if (verdict instanceof ErrorValue) fail(verdict.cell ?? place, verdict.cause);
      if (typeof verdict === "string" && verdict !== "") {
        fail(place, `it gave "${verdict}" where true or false is needed.`);
      }
      if (verdict) kept[count++] = row;
    }
  }
  return kept.slice(0, count);
}

/** The rows of a cross product that its `where` keeps. Undefined when there is no filter. */
export const filteredRows = query(
  (project, name: string) => {
    const { where, path } = crossProductOf(project, name);
    if (!where?.trim()) return undefined;
    const place = { config: [...path, "where"] };
    const catalog = project.catalogFor(name);
    const rowCount = catalog.shape(name)?.rowCount ?? 0;
    return atPlace(place, () => keptRows(evaluateBlocks(where, name, catalog), rowCount, place));
  },
  {
    equal: (first, second) =>
      first?.length === second?.length &&
      (first ?? []).every((row, index) => row === second?.[index]),
    step: (table) => ({ name: `the filter of ${table}`, place: { table } }),
  },
);
