import type { SortingState } from "@tanstack/react-table";
import { typedNumber } from "../../../core/formats/index.ts";
import { isBlank, isError, readCriterion } from "../../../core/formula/index.ts";
import {
  everyRow,
  finished,
  getOrMake,
  mapInSteps,
  once,
  withProgressRange,
  sortInSteps,
  type Steps,
  type Value,
  valueAt,
  valueText,
} from "../../../core/table/index.ts";
import type { Filter } from "./arrangement.ts";
import { type Field, isAmount } from "./field.ts";

const collator = once(() => new Intl.Collator(undefined, { numeric: true }));

export function filterRows(
  rows: Int32Array,
  fields: readonly Field[],
  filters: readonly Filter[],
): Int32Array {
  return filters.reduce((kept, { id, condition, texts }) => {
    const field = fields.find((candidate) => candidate.id === id);
    if (!field || (!condition && !texts)) return kept;
    const allowed = texts && new Set(texts);
    const meets = condition ? conditionTest(field, condition) : () => true;
    return kept.filter((row) => meets(row) && (allowed?.has(field.text(row)) ?? true));
  }, rows);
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
  const keys = sorting.flatMap(({ id, desc }) => {
    const field = fields.find((candidate) => candidate.id === id);
    return field ? sortKeys(field, desc ? -1 : 1) : [];
  });
  if (keys.length === 0) return rows;
  return rows.toSorted((first, second) => {
    for (const key of keys) if (key[first] !== key[second]) return key[first]! - key[second]!;
    return first - second;
  });
}

interface Word {
  readonly text: string;
  readonly rough: string;
  rank: number;
}

const [NUMBER, BLANK] = [{ rank: 0 }, { rank: NaN }];

/** Text whose plain order is close to the collator's: no case or accents, longer numbers later. */
function roughKey(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\d+|[\u0300-\u036f]/g, (found) => (found > "a" ? "" : `${found.length}${found}`));
}

const knownRanks = new WeakMap<object, Float64Array>();

/** By row, the rank of its text from 1. It is 0 for a number, and NaN for a blank. */
export function* rankTexts(field: Field): Steps<Float64Array> {
  const values = field.values();
  // Only an axis column displays a label in place of its value, and labels change by themselves.
  const isAxis = field.column.origin === "axis";
  const known = knownRanks.get(isAxis ? field : values);
  if (known) return known;
  const words = new Map<Value, Word>();
  function wordAt(row: number) {
    const value = valueAt(values, row);
    if (typeof value === "number") return NUMBER;
    if (isBlank(value)) return BLANK;
    return getOrMake(words, value, () => {
      const text = isAxis ? field.text(row) : valueText(value);
      return { text, rough: roughKey(text), rank: 0 };
    });
  }
  const wordOf = yield* withProgressRange(
    0,
    0.4,
    mapInSteps(everyRow(values.numbers.length), wordAt),
  );
  // The collator is slow, and is asked far less often about a list that is nearly in order.
  const byRoughKey = (first: Word, second: Word) => (first.rough < second.rough ? -1 : 1);
  const byText = (first: Word, second: Word) => collator().compare(first.text, second.text);
  const nearly = yield* withProgressRange(0.4, 0.8, sortInSteps([...words.values()], byRoughKey));
  const sorted = yield* withProgressRange(0.8, 1, sortInSteps(nearly, byText));
  sorted.forEach((word, index) => (word.rank = index + 1));
  const ranks = values.numbers.map((_, row) => wordOf[row]!.rank);
  knownRanks.set(isAxis ? field : values, ranks);
  return ranks;
}

/** By row: the rank of its text, and then its number. */
function sortKeys(field: Field, direction: number): Float64Array[] {
  const values = field.values();
  const numbers = values.numbers.map((number) => (number || 0) * direction);
  if (!values.others) return [numbers];
  const ranks = finished(rankTexts(field));
  return [ranks.map((rank) => (Number.isNaN(rank) ? Infinity : rank * direction)), numbers];
}
