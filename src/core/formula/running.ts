import type { ErrorValue, Value } from "../table/value.ts";
import { valueAt, type Vector } from "../table/vector.ts";
import { wholeColumn } from "./candidates.ts";
import { isError } from "./coerce.ts";
import type { Site } from "./frame.ts";
import type { Tally } from "./functions/definition.ts";
import { countBefore } from "./functions/lookup.ts";
import type { ListRequest, Shortcut } from "./lists.ts";

/** Up to this many rows, testing each is quicker than sorting them. */
const FEW_ROWS = 16;

/** Rows in the order that a bound takes them in, with the tally after each number of them. */
interface Run {
  readonly steps: readonly number[];
  readonly tallies: readonly (Tally | ErrorValue)[];
}

/**
 * Answers `SUMIFS(xp, level, "<=" & level)` and its kin from running totals. Otherwise each row
 * would go through all the others. It serves one bound on a number beside any number of keys.
 */
export function compileRunning(
  { range, columns, criteria }: ListRequest,
  finish: (tally: Tally) => Value,
  site: Site,
): Shortcut<Value> | undefined {
  const terms = [...criteria.map(({ column }) => column), columns[0]!];
  if (range.isGroup || range.filters.length > 0 || terms.some((term) => term.varies))
    return undefined;
  const wholes = terms.map((term) => wholeColumn(term, range, site));
  const runs = new Map<string, Run>();
  return (rows, tests) => {
    const position = tests.findIndex((test) => test.key === undefined);
    const { keeps, matches } = tests[position] ?? {};
    if (!keeps || !matches || rows.length <= FEW_ROWS) return undefined;
    if (tests.findLastIndex((test) => test.key === undefined) !== position) return undefined;
    // The other criteria are keys, so two cases have the same rows or none in common.
    const name = `${position} ${keeps} ${rows[0]}`;
    const run = runs.get(name) ?? runOf(rows, wholes[position]!(), wholes.at(-1)!(), keeps);
    runs.set(name, run);
    const tally = run.tallies[countBefore(run.steps.length, (at) => matches(run.steps[at]!))]!;
    return isError(tally) ? tally : finish(tally);
  };
}

function runOf(rows: Int32Array, tested: Vector, values: Vector, keeps: "low" | "high"): Run {
  const { numbers } = tested;
  const sign = keeps === "low" ? 1 : -1;
  const order = [...rows]
    .filter((row) => !Number.isNaN(numbers[row]))
    .sort((first, second) => sign * (numbers[first]! - numbers[second]!));
  const tallies: (Tally | ErrorValue)[] = [{ rows: 0, count: 0, sum: 0, min: 0, max: 0 }];
  for (const row of order) tallies.push(withValue(tallies.at(-1)!, valueAt(values, row)));
  return { steps: order.map((row) => numbers[row]!), tallies };
}

function withValue(tally: Tally | ErrorValue, value: Value): Tally | ErrorValue {
  if (isError(tally)) return tally;
  if (isError(value)) return value;
  const { rows, count, sum, min, max } = tally;
  if (typeof value !== "number") return { rows: rows + 1, count, sum, min, max };
  return {
    rows: rows + 1,
    count: count + 1,
    sum: sum + value,
    min: count > 0 ? Math.min(min, value) : value,
    max: count > 0 ? Math.max(max, value) : value,
  };
}
