import { bisectLeft } from "d3-array";
import type { SortingState } from "@tanstack/react-table";
import { typedNumber } from "../../../core/formats/index.ts";
import { isBlank, isError, readCriterion } from "../../../core/formula/index.ts";
import {
  everyRow,
  finished,
  getOrMake,
  isLongWork,
  mapInSteps,
  once,
  sortInSteps,
  type Steps,
  type Value,
  valueAt,
  valueText,
  withProgressRange,
} from "../../../core/table/index.ts";
import type { Filter } from "./arrangement.ts";
import { type Field, isAmount } from "./field.ts";

const collator = once(() => new Intl.Collator(undefined, { numeric: true }));

export function filterRows(
  rows: Int32Array,
  fields: readonly Field[],
  filters: readonly Filter[],
): Int32Array {
  return filters.reduce((kept, filter) => {
    const field = fields.find(({ id }) => id === filter.id);
    if (!field || (!filter.condition && !filter.texts)) return kept;
    const passes = finished(testValues(field, filter));
    return kept.filter((row) => passes[row]);
  }, rows);
}

const lastTests = new WeakMap<Field, { readonly key: string; readonly passes: Uint8Array }>();

/** The slow part of a filter: by row, 1 if it passes. A field keeps its last result. */
export function* testValues(field: Field, { condition, texts }: Filter): Steps<Uint8Array> {
  const key = JSON.stringify([condition, texts]);
  const last = lastTests.get(field);
  if (last?.key === key) return last.passes;
  const allowed = texts && new Set(texts);
  const meets = condition ? conditionTest(field, condition) : () => true;
  const test = (row: number) => meets(row) && (allowed?.has(field.text(row)) ?? true);
  // An axis has few values, and looking up a label is slow.
  const [values, known] = [field.values(), new Map<Value, boolean>()];
  const testAxis = (row: number) => getOrMake(known, valueAt(values, row), () => test(row));
  const isPassed = field.column.origin === "axis" ? testAxis : test;
  const passes = new Uint8Array(values.numbers.length);
  yield* mapInSteps(passes, (_, row) => void (passes[row] = Number(isPassed(row))));
  lastTests.set(field, { key, passes });
  return passes;
}

/** A comparison reads as it does in `SUMIFS`, `5..9` is a range, and other text is looked for. */
function conditionTest(field: Field, condition: string): (row: number) => boolean {
  const values = field.values();
  const [low, high] = condition.split("..").map((end) => typedNumber(end));
  if (low !== undefined && high !== undefined)
    return (row) => values.numbers[row]! >= low && values.numbers[row]! <= high;
  if (/^[<>=]/.test(condition)) {
    const { matches } = readCriterion(
      condition.replace(/[^<>=]+/, (bound) =>
        isAmount(field.column) ? String(typedNumber(bound) ?? bound) : bound,
      ),
    );
    return (row) => {
      const value = valueAt(values, row);
      return !isError(value) && matches(value);
    };
  }
  const wanted = condition.toLowerCase();
  return (row) => `${field.text(row)}\n${field.aside?.(row) ?? ""}`.toLowerCase().includes(wanted);
}

/** Numbers come before text, as in Excel, and blanks come last whichever way the sort runs. */
export function sortRows(
  rows: Int32Array,
  fields: readonly Field[],
  sorting: SortingState,
): Int32Array {
  // Each pass keeps the order of equal rows, so the first sort comes last.
  return sorting.reduceRight((sorted, { id, desc }) => {
    const field = fields.find((candidate) => candidate.id === id);
    return field ? sortedByRank(sorted, finished(rankValues(field)), desc) : sorted;
  }, rows);
}

/** A counting sort. */
function sortedByRank(rows: Int32Array, { ranks, count }: Ranking, isDescending: boolean) {
  const places = new Int32Array(rows.length);
  const starts = new Int32Array(count + 2);
  for (let at = 0; at < rows.length; at++) {
    const rank = ranks[rows[at]!]!;
    places[at] = isDescending && rank < count ? count - 1 - rank : rank;
    starts[places[at]! + 1]!++;
  }
  for (let place = 1; place <= count; place++) starts[place]! += starts[place - 1]!;
  const sorted = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) sorted[starts[places[at]!]!++] = rows[at]!;
  return sorted;
}

interface Word {
  readonly text: string;
  readonly rough: string;
  rank: number;
}

/** Text whose plain order is close to the collator's: no case or accents, longer numbers later. */
function roughKey(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\d+|[\u0300-\u036f]/g, (found) => (found > "a" ? "" : `${found.length}${found}`));
}

interface Ranking {
  /** By row, from 0. Equal values have one rank, and blanks have `count`. */
  readonly ranks: Int32Array;
  readonly count: number;
}

const knownRankings = new WeakMap<object, Ranking>();

/** The slow part of a sort. Its result is kept for as long as the column is. */
export function* rankValues(field: Field): Steps<Ranking> {
  const values = field.values();
  // Only an axis column displays a label in place of its value, and labels change by themselves.
  const isAxis = field.column.origin === "axis";
  const known = knownRankings.get(isAxis ? field : values);
  if (known) return known;
  const rows = everyRow(values.numbers.length);
  const words = new Map<Value, Word>();
  function noteWord(row: number): undefined {
    const value = valueAt(values, row);
    if (typeof value === "number" || isBlank(value) || words.has(value)) return;
    const text = isAxis ? field.text(row) : valueText(value);
    words.set(value, { text, rough: roughKey(text), rank: 0 });
  }
  yield* withProgressRange(0, 0.3, mapInSteps(rows, noteWord));
  // The collator is slow, and is asked far less often about a list that is nearly in order.
  const byRoughKey = (first: Word, second: Word) => (first.rough < second.rough ? -1 : 1);
  const byText = (first: Word, second: Word) => collator().compare(first.text, second.text);
  const nearly = yield* withProgressRange(0.3, 0.6, sortInSteps([...words.values()], byRoughKey));
  const sorted = yield* withProgressRange(0.6, 0.8, sortInSteps(nearly, byText));

  // NaN, which stands for any other value, sorts last.
  const numbers = values.numbers.toSorted();
  const count = numbers.length + sorted.length;
  sorted.forEach((word, index) => (word.rank = numbers.length + index));
  const numberCount = numbers.findLastIndex((number) => !Number.isNaN(number)) + 1;
  const ranks = new Int32Array(rows.length);
  function rank(row: number): undefined {
    const value = valueAt(values, row);
    ranks[row] =
      typeof value === "number"
        ? bisectLeft(numbers, value, 0, numberCount)
        : (words.get(value)?.rank ?? count);
  }
  yield* withProgressRange(0.8, 1, mapInSteps(rows, rank));
  knownRankings.set(isAxis ? field : values, { ranks, count });
  if (isLongWork(rows.length)) yield 1;
  return { ranks, count };
}
