import type { Entry, Spelling } from "../../table/source.ts";
import { type ColumnType, type Plain, valueText } from "../../table/value.ts";
import type { DecimalMark } from "../reading.ts";
import { type Numeral, readNumeral, writeNumeral } from "./numeral.ts";

/** How a column writes its values, as far as its cells show. */
export interface Habits {
  readonly mark: DecimalMark;
  readonly group: string;
  /** The decimals that every number is padded to. */
  readonly decimals: number;
  /** Whether a whole number that replaces a fraction keeps the mark, as in `2.0`. */
  readonly keepsMark: boolean;
  /** One of the column's numbers, when all have an exponent or a percent sign. */
  readonly model: Numeral | undefined;
  /** The `f` of a column that has numbers such as `1.5f`, or empty. */
  readonly suffix: string;
  /** One of the column's words for true or false. */
  readonly truth: string;
  /** Numbers must be valid JSON. */
  readonly isJson: boolean;
  /** What a cleared cell holds, in a text column and in any other. */
  readonly blank: { readonly text: Entry; readonly other: Entry };
}

export const PLAIN_HABITS: Habits = {
  mark: ".",
  group: "",
  decimals: 0,
  keepsMark: false,
  model: undefined,
  suffix: "",
  truth: "true",
  isJson: false,
  blank: { text: "", other: "" },
};

const LONG_DECIMAL = /^-?(?=.{17})(0|[1-9]\d*)\.\d+$/;

const TRUTH_WORDS = [
  ["false", "true"],
  ["no", "yes"],
  ["n", "y"],
  ["off", "on"],
  ["0", "1"],
];

function truthPair(text: string): string[] | undefined {
  const word = text.trim().toLowerCase();
  return TRUTH_WORDS.find((pair) => pair.includes(word));
}

export function readTruth(text: string): boolean | undefined {
  const pair = truthPair(text);
  return pair && pair[1] === text.trim().toLowerCase();
}

export function spellingFor(habits: Habits): Spelling {
  return {
    parse: (entry, type) => parse(entry, type, habits),
    spell(value, type, previous) {
      if (value === null || value === "") {
        if (!previous) return previous;
        return type === "text" ? habits.blank.text : habits.blank.other;
      }
      if (type === "boolean") return spellTruth(value, previous, habits);
      if (typeof value === "boolean") return spellTruth(value, previous, habits);
      if (type === "text" && typeof value === "string") return value;
      return spellNumber(
        value,
        previous,
        type === "integer" ? { ...habits, keepsMark: false } : habits,
      );
    },
  };
}

function parse(entry: Entry, type: ColumnType, habits: Habits): Plain {
  if (entry === undefined || entry === null) return null;
  if (type === "text") return entry;
  if (entry.trim() === "") return null;
  if (type === "boolean") return readTruth(entry) ?? entry;
  const value = readSaved(entry, habits)?.value ?? entry;
  return type === "integer" && typeof value === "number" && !Number.isInteger(value)
    ? entry
    : value;
}

function spellTruth(value: NonNullable<Plain>, previous: Entry, habits: Habits): string {
  const truth = readTruth(String(value));
  if (truth === undefined) return String(value);
  const model = previous && truthPair(previous) ? previous.trim() : habits.truth;
  const word = truthPair(model)![Number(truth)]!;
  if (model === model.toLowerCase()) return word;
  return model === model.toUpperCase()
    ? word.toUpperCase()
    : word[0]!.toUpperCase() + word.slice(1);
}

function spellNumber(value: number | string, previous: Entry, habits: Habits): string {
  const text = valueText(value);
  const typed = readTyped(text, typeof value === "number" ? PLAIN_HABITS : habits);
  if (!typed) return text;
  if (typeof typed.value === "string") return typed.value;
  const old = previous ? readSaved(previous, habits) : undefined;
  const { suffix } = old ?? habits;
  // Unreal writes 0.69999998807907104, whose last digits no number keeps.
  if (LONG_DECIMAL.test(text) && typeof value === "string")
    return text.replace(".", habits.mark) + suffix;

  const typedDecimals = paddedDecimals(typed);
  if (previous && old?.value === typed.value && typedDecimals === 0) return previous;
  const model = old ?? habits.model;
  const keptMark = habits.keepsMark && old?.fraction && !old.exponent ? 1 : 0;
  const isTypedExponent = typeof value === "string" && typed.exponent !== "";
  return writeNumeral(typed.value, {
    mark: habits.mark,
    group: old?.group || (old && old.whole.length > 3 ? "" : habits.group),
    decimals: typedDecimals || Math.max(habits.decimals, old ? paddedDecimals(old) : 0, keptMark),
    exponent: isTypedExponent ? typed.exponent : (model?.exponent ?? ""),
    percent: model?.percent ?? "",
    suffix,
    plus: old?.sign === "+" || (typed.sign === "+" && !habits.isJson),
    bareFraction: old?.whole === "" || (typed.whole === "" && !habits.isJson),
  });
}

function readSaved(text: string, { mark, suffix }: Habits): Numeral | undefined {
  return readNumeral(text, mark, suffix !== "");
}

/** A point is always understood as a decimal mark, since that is how values are shown. */
function readTyped(text: string, habits: Habits): Numeral | undefined {
  return readSaved(text, text.includes(",") ? habits : { ...habits, mark: "." });
}

/** The count of decimals, where a trailing zero shows that it was chosen. */
function paddedDecimals({ fraction }: Numeral): number {
  return fraction.endsWith("0") ? fraction.length : 0;
}
