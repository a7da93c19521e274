import { type Chances, type Frame, pick } from "../../formula/index.ts";
import { everyRow, memoize } from "../../table/index.ts";
import { atLine } from "./evaluate-line.ts";
import type { Line } from "./plan.ts";

/** The outcomes of one line's dice that are worked out at once. */
export const MAX_OUTCOMES = 1_000_000;

const LAST_DRAW = 1 - Number.EPSILON;

/** Some rows of a frame, each repeated for every way that a line's dice can fall. */
export interface Branches {
  readonly frame: Frame;
  /** For each row, the row that it branched from. They are in order. */
  readonly parents: Int32Array;
  readonly chances: Float64Array;
}

const outcomeCount = (chances: Chances) => ("evenly" in chances ? chances.evenly : chances.length);

const listOf = memoize((chances: Chances) =>
  "evenly" in chances
    ? new Float64Array(chances.evenly).fill(1 / chances.evenly)
    : Float64Array.from(chances),
);

/** Gives each outcome of each roll the draw in the middle of its range. Undefined if there are too many. */
export function branch(line: Line, start: Frame): Branches | undefined {
  let [frame, parents] = [start, everyRow(start.count)];
  let chances = new Float64Array(start.count).fill(1);
  for (const roll of line.rolls) {
    const chancesAt = atLine(line, roll.chances!, frame);
    let most = 0;
    for (let row = 0; row < frame.count; row++) most += outcomeCount(chancesAt(row));
    if (most > MAX_OUTCOMES) return undefined;

    const [rows, roots] = [new Int32Array(most), new Int32Array(most)];
    const draws = new Float64Array(most);
    const products = new Float64Array(most);
    let count = 0;
    for (let row = 0; row < frame.count; row++) {
      const list = listOf(chancesAt(row));
      const chance = chances[row]!;
      const parent = parents[row]!;
      for (let outcome = 0, passed = 0; outcome < list.length; outcome++) {
        const share = list[outcome]!;
        if (share === 0) continue;
        rows[count] = row;
        roots[count] = parent;
        draws[count] = Math.min(passed + share / 2, LAST_DRAW);
        products[count++] = chance * share;
        passed += share;
      }
    }
    const from = rows.subarray(0, count);
    const inputs = frame.inputs.map((input, position) =>
      line.reads.has(position) ? pick(input, from) : input,
    );
    inputs[roll.position] = { numbers: draws.subarray(0, count) };
    frame = { count, rows: undefined, inputs };
    parents = roots;
    chances = products;
  }
  return { frame, parents, chances };
}
