import { type Plain, type Value, valuesOf } from "../../table/index.ts";
import { formatDigits } from "../../text/index.ts";
import { LIMITS } from "../syntax/index.ts";
import {
  findPattern,
  isBlank,
  isError,
  quote,
  toBoolean,
  toNumber,
  TOO_LONG,
  toText,
} from "../values/index.ts";
import {
  badValue,
  type Definition,
  type RowFunction,
  strict,
  withoutErrors,
} from "./definition.ts";
import { floor, round } from "./rounding.ts";

const NEGATIVE = badValue("a count of characters cannot be negative.");
const BEFORE_START = badValue("positions in a text count from 1.");

/** A function of texts, and of whole numbers at the positions of `counts`, which holds defaults. */
function ofTexts(
  counts: Readonly<Record<number, number>>,
  compute: (texts: readonly string[], numbers: readonly number[]) => Value,
): RowFunction {
  const defaults = Object.entries(counts);
  return strict((values) => {
    const numbers: number[] = [];
    for (const [position, fallback] of defaults) {
      const given = values[Number(position)];
      const number = given === undefined ? fallback : toNumber(given);
      if (isError(number)) return number;
      numbers.push(floor(number));
    }
    return compute(values.filter((_, position) => !(position in counts)).map(toText), numbers);
  });
}

function ofText(compute: (text: string) => Value): RowFunction {
  return strict(([value]) => compute(toText(value!)));
}

/** Checks the length first, so that a text past the limit is never built. */
function join(pieces: readonly string[], separator: string): Value {
  const length = pieces.reduce((total, piece) => total + piece.length + separator.length, 0);
  return length - separator.length > LIMITS.text ? TOO_LONG : pieces.join(separator);
}

function substitute([text, old, fresh]: readonly string[], [occurrence]: readonly number[]): Value {
  if (occurrence! < 1) return badValue("occurrences count from 1.");
  if (old === "") return text!;
  const pieces = text!.split(old!);
  if (occurrence === Infinity) return join(pieces, fresh!);
  if (occurrence! >= pieces.length) return text!;
  return pieces.slice(0, occurrence).join(old) + fresh + pieces.slice(occurrence).join(old);
}

function finder(locate: (sought: string, text: string, from: number) => number): RowFunction {
  return ofTexts({ 2: 1 }, ([sought, text], [start]) => {
    if (start! < 1) return BEFORE_START;
    const found = start! > text!.length + 1 ? -1 : locate(sought!, text!, start! - 1);
    return found < 0 ? badValue(`${quote(sought!)} is not in ${quote(text!)}.`) : found + 1;
  });
}

function search(sought: string, text: string, from: number): number {
  if (!/[*?~]/.test(sought)) return text.toLowerCase().indexOf(sought.toLowerCase(), from);
  return findPattern(sought, text, from);
}

/** Text in quotes, a character after a backslash, or one with no meaning in a format. */
const LITERAL = String.raw`(?:"[^"]*"|\\[^]|[^#0.,%"\\;_*?@[])*`;
const NUMBER_FORMAT = new RegExp(
  String.raw`^(${LITERAL})([#,]*(?:0[0,]*)?)(?:\.(0*)(#*))?(%?)(${LITERAL})$`,
);

const unquoted = (literal: string) => literal.replace(/"([^"]*)"|\\([^])/g, "$1$2");

/** The parts of a format such as `"HP "#,##0.0#%`, or undefined if `TEXT` does not know it. */
export function readNumberFormat(text: string) {
  const [, before = "", whole = "", fixed = "", optional = "", percent = "", after = ""] =
    NUMBER_FORMAT.exec(text) ?? [];
  const most = fixed.length + optional.length;
  const zeros = whole.replace(/[#,]/g, "").length;
  // A last comma would divide by a thousand.
  if ((whole === "" && most === 0) || whole.endsWith(",") || most > 20 || zeros > 21)
    return undefined;
  return {
    before: unquoted(before),
    whole,
    fixed,
    optional,
    percent,
    after: unquoted(after),
    most,
    zeros,
  };
}

function format([value, given]: readonly Plain[]): Value {
  const parts = readNumberFormat(toText(given!));
  if (!parts)
    return badValue(
      'TEXT knows number formats such as "0.00", "#,##0" and "0%". Put other text in quotes.',
    );
  const { before, whole, fixed, percent, after, most, zeros } = parts;
  const number = toNumber(value!);
  if (isError(number)) return value!;
  const rounded = round(percent ? number * 100 : number, most);
  const digits = formatDigits(Math.abs(rounded), {
    minimumIntegerDigits: Math.max(1, zeros),
    minimumFractionDigits: fixed.length,
    maximumFractionDigits: most,
    useGrouping: whole.includes(","),
  });
  const shown = zeros === 0 ? digits.replace(/^0/, "") : digits;
  return `${rounded < 0 ? "-" : ""}${before}${shown}${percent}${after}`;
}

function joinValues(values: readonly Value[]): Value {
  return withoutErrors(values, ([separator, skip, ...rest]) => {
    const skipsBlanks = toBoolean(skip!);
    if (isError(skipsBlanks)) return skipsBlanks;
    const kept = skipsBlanks ? rest.filter((value) => !isBlank(value)) : rest;
    return join(kept.map(toText), toText(separator!));
  });
}

export const TEXT: readonly Definition[] = [
  { signature: "CONCATENATE(text, …)", ...ofTexts({}, (texts) => join(texts, "")) },
  {
    signature: "CONCAT(values, …)",
    kind: "aggregate",
    reduce: (list) => joinValues(["", false, ...valuesOf(list)]),
  },
  {
    signature: "TEXTJOIN(separator, skipBlanks, values, …)",
    kind: "aggregate",
    reduce: (list) => joinValues(valuesOf(list)),
  },
  { signature: "LEN(text)", ...ofText((text) => text.length) },
  {
    signature: "LEFT(text, [count])",
    ...ofTexts({ 1: 1 }, ([text], [count]) => (count! < 0 ? NEGATIVE : text!.slice(0, count))),
  },
  {
    signature: "RIGHT(text, [count])",
    ...ofTexts({ 1: 1 }, ([text], [count]) =>
      count! < 0 ? NEGATIVE : text!.slice(Math.max(0, text!.length - count!)),
    ),
  },
  {
    signature: "MID(text, start, count)",
    ...ofTexts({ 1: 1, 2: 0 }, ([text], [start, count]) => {
      if (start! < 1) return BEFORE_START;
      return count! < 0 ? NEGATIVE : text!.slice(start! - 1, start! - 1 + count!);
    }),
  },
  { signature: "LOWER(text)", ...ofText((text) => text.toLowerCase()) },
  { signature: "UPPER(text)", ...ofText((text) => text.toUpperCase()) },
  {
    signature: "PROPER(text)",
    ...ofText((text) =>
      text.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase()),
    ),
  },
  { signature: "TRIM(text)", ...ofText((text) => text.split(" ").filter(Boolean).join(" ")) },
  {
    signature: "EXACT(text, other)",
    ...ofTexts({}, ([text, other]) => text === other),
    isTest: true,
  },
  {
    signature: "FIND(sought, text, [start])",
    ...finder((sought, text, from) => text.indexOf(sought, from)),
  },
  { signature: "SEARCH(sought, text, [start])", ...finder(search) },
  {
    signature: "SUBSTITUTE(text, old, new, [occurrence])",
    ...ofTexts({ 3: Infinity }, substitute),
  },
  {
    signature: "REPLACE(text, start, count, new)",
    ...ofTexts({ 1: 1, 2: 0 }, ([text, fresh], [start, count]) => {
      if (start! < 1) return BEFORE_START;
      if (count! < 0) return NEGATIVE;
      return text!.slice(0, start! - 1) + fresh + text!.slice(start! - 1 + count!);
    }),
  },
  {
    signature: "REPT(text, times)",
    ...ofTexts({ 1: 0 }, ([text], [times]) => {
      if (times! < 0) return NEGATIVE;
      return text!.length * times! > LIMITS.text ? TOO_LONG : text! && text!.repeat(times!);
    }),
  },
  {
    signature: "VALUE(text)",
    ...strict(([value]) => toNumber(typeof value === "boolean" ? toText(value) : value!)),
  },
  { signature: "TEXT(number, format)", ...strict(format) },
];
