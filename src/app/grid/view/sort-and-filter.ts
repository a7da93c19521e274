import type { SortingState } from "@tanstack/react-table";
import { typedNumber } from "../../../core/formats/index.ts";
import { isBlank, isError, readCriterion } from "../../../core/formula/index.ts";
import { once, type Value, valueAt, valueText } from "../../../core/table/index.ts";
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
    return field ? sortKeys(field, rows, desc ? -1 : 1) : [];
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

const [NUMBER, BLANK] = [{ rank: 0 }, { rank: Infinity }];

/** Text whose plain order is close to the collator's: no case or accents, longer numbers later. */
function roughKey(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\d+|[\u0300-\u036f]/g, (found) => (found > "a" ? "" : `${found.length}${found}`));
}

/** By row: the rank of its text, which is 0 for every number, and then the number. */
function sortKeys(field: Field, rows: Int32Array, direction: number): Float64Array[] {
  const values = field.values();
  const numbers = values.numbers.map((number) => (number || 0) * direction);
  if (!values.others) return [numbers];
  const words = new Map<Value, Word>();
  const wordOf = Array.from(rows, (row) => {
    const value = valueAt(values, row);
    if (typeof value === "number") return NUMBER;
    if (isBlank(value)) return BLANK;
    let word = words.get(value);
    if (!word) {
      // Only an axis column displays a label in place of its value.
      const text = field.column.origin === "axis" ? field.text(row) : valueText(value);
      words.set(value, (word = { text, rough: roughKey(text), rank: 0 }));
    }
    return word;
  });
  // The collator is slow, and is asked far less often about a list that is nearly in order.
  [...words.values()]
    .sort((first, second) => (first.rough < second.rough ? -1 : 1))
    .sort((first, second) => collator().compare(first.text, second.text))
    .forEach((word, index) => (word.rank = (index + 1) * direction));
  const ranks = new Float64Array(numbers.length);
  rows.forEach((row, index) => (ranks[row] = wordOf[index]!.rank));
  return [ranks, numbers];
}
