import { everyRow, getOrMake, memoize, type SourceTable } from "../../table/index.ts";
import { type Codes, combine, combineCodes, compareColumns, RowMatch } from "./compared-rows.ts";
import { pairAlikeRows } from "./match-alike.ts";
import { knownRowsOf, type MergeBase } from "./merge-base.ts";
import { pairUnchangedRuns } from "./unchanged-runs.ts";

/** How far to look on each side of a repeated row for what sets it apart. The reaches add up. */
const CONTEXT_REACHES = [1, 2, 4, 8];
/** Two rows of a curve may well come to hold the same two numbers. Three are no coincidence. */
const NUMBERS_TO_IDENTIFY = 3;

/** The unsaved edits, the undo history and the selection all follow the rows of one change on disk. */
const matchesByKey = memoize((_base: MergeBase["table"]) =>
  memoize((_source: SourceTable) => new Map<string, RowMatch>()),
);

/** Finds the rows of the base in the table as it is now. */
export function matchRows(base: MergeBase, source: SourceTable): RowMatch {
  return getOrMake(matchesByKey(base.table)(source), base.key.join("\0"), () => {
    const match = new RowMatch(base, source);
    if (!pairUnchangedRuns(match, base, source)) return matchByCells(base, source);
    const { old, fresh } = match.unpaired();
    const [excerpt, whole] = [
      { ...base, table: only(base.table, old) },
      { ...base, knownRows: old },
    ];
    const rest = matchByCells(excerpt, only(source, fresh), whole);
    rest.freshRows.forEach((found, row) => match.pair(old[row]!, fresh[found] ?? -1));
    for (const row of rest.unsure) match.unsure.add(old[row]!);
    return match;
  });
}

/** A table whose entries are those of some rows alone. */
function only<Table extends MergeBase["table"]>(table: Table, rows: readonly number[]): Table {
  const entry = (row: number, column: number) => table.entry(rows[row]!, column);
  return { ...table, rowCount: rows.length, entry };
}

/**
 * Matches in near-linear time: by key, then by equal content, then by neighbours (as in Heckel's
 * diff), and last by likeness and place.
 */
function matchByCells(base: MergeBase, source: SourceTable, whole = base): RowMatch {
  const match = new RowMatch(base, source);
  if (isUnchanged(base, source)) {
    for (let row = 0; row < source.rowCount; row++) match.pair(row, row);
    return match;
  }
  const columns = compareColumns(base, source, whole);
  if (columns.length === 0) return match;
  const codesOf = (parts: readonly Codes[]) => combine(parts, base, source);
  const key = columns.filter(({ isKey }) => isKey);
  const counters = columns.filter(({ kind }) => kind === "counter");
  const others = columns.filter(({ kind }) => kind !== "counter");
  const texts = others.filter(({ kind }) => kind === "text");
  const hasText = texts.length > 0;

  // In a table like `level,xp` a row has nothing but its number to be known by.
  const isCurve = !hasText && others.length <= 1;
  const isKeyed = key.length > 0 && key.length === base.key.length;
  if (isKeyed && (isCurve || !key.some(({ kind }) => kind === "counter")))
    match.pairUnique(codesOf(key));
  // A number may have passed to another row, but not together with a name that no other row has.
  else if (isKeyed && hasText) match.pairUnique(codesOf(texts), codesOf(key));
  if (!match.freshRows.includes(-1) || !match.oldRows.includes(-1)) return match;

  const content = codesOf(others.length > 0 ? others : columns);
  const numbers = codesOf(counters);
  // Rows with different keys are different rows, however alike.
  const identity = codesOf([content, ...key.filter(({ kind }) => kind !== "counter")]);
  match.pairUnique(identity);
  const isRenumbered = match.differs(numbers);
  if (counters.length > 0 && !isRenumbered) match.pairUnique(codesOf([identity, numbers]));
  const { old: left } = match.unpaired();
  if (left.length > 0) {
    // In a run of equal rows that grew or shrank, there is no telling which came or went.
    const lengths = { old: runLengths(identity.old), fresh: runLengths(identity.fresh) };
    const runs = codesOf([identity, lengths]);
    pairRepeatedRows(match, left, runs);
    pairAlikeRows(match, columns, codesOf, isRenumbered);
    markUncertainRepeats(match, left, identity, runs);
  }

  if (!hasText && others.length < NUMBERS_TO_IDENTIFY) {
    match.freshRows.forEach((fresh, old) => {
      if (fresh >= 0 && numbers.old[old] !== numbers.fresh[fresh]) match.unsure.add(old);
    });
  }
  return match;
}

function isUnchanged(base: MergeBase, source: SourceTable): boolean {
  const { table } = base;
  if (table === source) return true;
  return (
    table.rowCount === source.rowCount &&
    table.columns.every(({ name }, column) => source.columns[column]?.name === name) &&
    knownRowsOf(base).every((row) =>
      table.columns.every((_, column) => table.entry(row, column) === source.entry(row, column)),
    )
  );
}

/** Rows that read the same are told apart by the rows around them. */
function pairRepeatedRows(match: RowMatch, rows: readonly number[], runs: Codes): void {
  let context = runs;
  for (const reach of CONTEXT_REACHES) {
    context = { old: withContext(context.old, reach), fresh: withContext(context.fresh, reach) };
    match.pairUnique(context, runs);
  }
  const pairBeside = (old: number, side: number) => {
    const fresh = match.beside(old, side);
    if (runs.old[old] === runs.fresh[fresh]) match.pair(old, fresh);
  };
  for (const old of rows) pairBeside(old, -1);
  for (const old of rows.toReversed()) pairBeside(old, 1);
}

/** Once one of several equal rows has come or gone, the others are sure only between their neighbours. */
function markUncertainRepeats(
  match: RowMatch,
  rows: readonly number[],
  content: Codes,
  runs: Codes,
): void {
  const { freshRows, oldRows } = match;
  const gained = new Int32Array(freshRows.length + oldRows.length);
  for (const old of freshRows.keys()) gained[content.old[old]!]!--;
  for (const fresh of oldRows.keys()) gained[content.fresh[fresh]!]!++;
  for (const old of rows) {
    const [fresh, code] = [freshRows[old]!, content.old[old]!];
    if (code !== content.fresh[fresh] || gained[code] === 0) continue;
    const isBetween = match.beside(old, -1) === fresh && match.beside(old, 1) === fresh;
    if (!isBetween || runs.old[old] !== runs.fresh[fresh]) match.unsure.add(old);
  }
}

function runLengths(codes: ArrayLike<number>): Int32Array {
  const lengths = new Int32Array(codes.length);
  for (let start = 0, end = 1; end <= codes.length; end++) {
    if (codes[end] === codes[start]) continue;
    lengths.fill(end - start, start, end);
    start = end;
  }
  return lengths;
}

function withContext(codes: ArrayLike<number>, reach: number): Int32Array {
  return everyRow(codes.length).map((row) => {
    const above = combineCodes(1, codes[row - reach] ?? -1);
    return combineCodes(combineCodes(above, codes[row]!), codes[row + reach] ?? -1);
  });
}

/** Whether most rows of two tables read the same, as in two versions of one file. */
export function areVersions(base: MergeBase, source: SourceTable): boolean {
  const columns = compareColumns(base, source);
  if (columns.length * 2 <= Math.max(base.table.columns.length, source.columns.length))
    return false;
  const others = columns.filter(({ kind }) => kind !== "counter");
  const content = combine(others.length > 0 ? others : columns, base, source);
  const present = new Set(Array.from(content.fresh));
  const rows = knownRowsOf(base);
  const share = rows.filter((row) => present.has(content.old[row]!)).length / rows.length;
  return share * base.table.rowCount * 2 > Math.max(base.table.rowCount, source.rowCount);
}
