import type { SourceTable } from "../../table/index.ts";
import type { RowMatch } from "./compared-rows.ts";
import { CONTEXT_ROWS, type MergeBase } from "./merge-base.ts";

/** Comparing every cell of fewer rows takes no time to speak of. */
const MANY_ROWS = 2000;

type TextOf = (row: number) => string;

/**
 * Pairs the rows of a long table that lie deep within a run that reads as it did. Those near a change
 * stay free, as context for it, and so do repeated rows. Says whether it paired any.
 */
export function pairUnchangedRuns(match: RowMatch, base: MergeBase, source: SourceTable): boolean {
  const { table, key } = base;
  const { rowText: oldText, columns } = table;
  if (!oldText || table.rowCount < MANY_ROWS) return false;
  if (!columns.every(({ name }, column) => source.columns[column]?.name === name)) return false;
  const freshText = source.rowText;
  // A record's own text may lack the key that it stands under.
  const naming = columns.flatMap(({ name }, at) => (at === 0 || key.includes(name) ? at : []));
  const isSame = (old: number, fresh: number) =>
    old < table.rowCount &&
    fresh < source.rowCount &&
    oldText(old) === freshText(fresh) &&
    naming.every((column) => table.entry(old, column) === source.entry(fresh, column));

  let hasPaired = false;
  for (let start: [number, number] | undefined = [0, 0]; start;) {
    const [old, fresh]: [number, number] = start;
    let length = 0;
    while (isSame(old + length, fresh + length)) length++;
    for (let step = CONTEXT_ROWS; step < length - CONTEXT_ROWS; step++) {
      const [row, text] = [old + step, oldText(old + step)];
      if (text !== oldText(row - 1) && text !== oldText(row + 1))
        hasPaired = match.pair(row, fresh + step);
    }
    start = nextAlike(
      { textOf: oldText, from: old + length + 1, end: table.rowCount },
      { textOf: freshText, from: fresh + length + 1, end: source.rowCount },
    );
  }
  return hasPaired;
}

interface Stretch {
  readonly textOf: TextOf;
  readonly from: number;
  /** Not included. */
  readonly end: number;
}

/** The nearest two rows, one from each stretch, that have the same text. */
function nextAlike(old: Stretch, fresh: Stretch): [number, number] | undefined {
  const [oldSeen, freshSeen] = [new Map<string, number>(), new Map<string, number>()];
  for (
    let [one, other] = [old.from, fresh.from];
    one < old.end || other < fresh.end;
    one++, other++
  ) {
    const oldText = one < old.end ? old.textOf(one) : undefined;
    const freshText = other < fresh.end ? fresh.textOf(other) : undefined;
    if (oldText !== undefined) oldSeen.set(oldText, one);
    if (freshText !== undefined) freshSeen.set(freshText, other);
    for (const text of [oldText, freshText])
      if (text !== undefined && oldSeen.has(text) && freshSeen.has(text))
        return [oldSeen.get(text)!, freshSeen.get(text)!];
  }
  return undefined;
}
