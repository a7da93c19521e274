import type { Plain, Value } from "../../table/value.ts";
import { valuesOf } from "../../table/vector.ts";
import { isBlank, isError, quote, TOO_LONG, toBoolean, toNumber, toText } from "../coerce.ts";
import { findPattern } from "../criteria.ts";
import { LIMITS } from "../limits.ts";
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

const NUMBER_FORMAT = /^([^#0.,%]*)([#,]*(?:0[0,]*)?)(?:\.(0*)(#*))?(%?)([^#0.,%]*)$/;

function format([value, given]: readonly Plain[]): Value {
  const [, before, whole = "", fixed = "", optional = "", percent, after] =
    NUMBER_FORMAT.exec(toText(given!)) ?? [];
  const most = fixed.length + optional.length;
  const zeros = whole.replace(/[#,]/g, "").length;
  // A last comma would divide by a thousand.
  if ((whole === "" && most === 0) || whole.endsWith(",") || most > 20 || zeros > 21) {
    return badValue('TEXT knows number formats such as "0.00", "#,##0" and "0%".');
  }
  const number = toNumber(value!);
  if (isError(number)) return value!;
  const rounded = round(percent ? number * 100 : number, most);
  const digits = formatterOf({
    minimumIntegerDigits: Math.max(1, zeros),
    minimumFractionDigits: fixed.length,
    maximumFractionDigits: most,
    useGrouping: whole.includes(","),
  }).format(Math.abs(rounded));
  const shown = zeros === 0 ? digits.replace(/^0/, "") : digits;
  return `${rounded < 0 ? "-" : ""}${before}${shown}${percent}${after}`;
}

const formatters = new Map<string, Intl.NumberFormat>();

/** Making one takes fifty times as long as using it. */
function formatterOf(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = Object.values(options).join();
  if (!formatters.has(key)) formatters.set(key, new Intl.NumberFormat("en-US", options));
  return formatters.get(key)!;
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
  {
    signature: "CONCATENATE(text, …)",
    summary: "Texts joined together, as & joins them.",
    example: 'CONCATENATE("tier ", 3)',
    ...ofTexts({}, (texts) => join(texts, "")),
  },
  {
    signature: "CONCAT(values, …)",
    summary: "Texts and whole columns joined together.",
    example: "CONCAT(levels.id)",
    kind: "aggregate",
    reduce: (list) => joinValues(["", false, ...valuesOf(list)]),
  },
  {
    signature: "TEXTJOIN(separator, skipBlanks, values, …)",
    summary: "Texts and whole columns joined with a separator.",
    example: 'TEXTJOIN(", ", TRUE, FILTER(enemies.id, enemies.hp > 20))',
    kind: "aggregate",
    reduce: (list) => joinValues(valuesOf(list)),
  },
  {
    signature: "LEN(text)",
    summary: "How many characters.",
    example: 'LEN("ghoul")',
    ...ofText((text) => text.length),
  },
  {
    signature: "LEFT(text, [count])",
    summary: "The first characters.",
    example: 'LEFT("ghoul", 2)',
    ...ofTexts({ 1: 1 }, ([text], [count]) => (count! < 0 ? NEGATIVE : text!.slice(0, count))),
  },
  {
    signature: "RIGHT(text, [count])",
    summary: "The last characters.",
    example: 'RIGHT("sword_03", 2)',
    ...ofTexts({ 1: 1 }, ([text], [count]) =>
      count! < 0 ? NEGATIVE : text!.slice(Math.max(0, text!.length - count!)),
    ),
  },
  {
    signature: "MID(text, start, count)",
    summary: "Characters from a position, counting from 1.",
    example: 'MID("ghoul", 2, 3)',
    ...ofTexts({ 1: 1, 2: 0 }, ([text], [start, count]) => {
      if (start! < 1) return BEFORE_START;
      return count! < 0 ? NEGATIVE : text!.slice(start! - 1, start! - 1 + count!);
    }),
  },
  {
    signature: "LOWER(text)",
    summary: "In lower case.",
    example: 'LOWER("Fire")',
    ...ofText((text) => text.toLowerCase()),
  },
  {
    signature: "UPPER(text)",
    summary: "In capitals.",
    example: 'UPPER("Fire")',
    ...ofText((text) => text.toUpperCase()),
  },
  {
    signature: "PROPER(text)",
    summary: "With a capital at the start of each word.",
    example: 'PROPER("bone archer")',
    ...ofText((text) =>
      text.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase()),
    ),
  },
  {
    signature: "TRIM(text)",
    summary: "Without spaces at the ends, or doubled between words.",
    example: 'TRIM(" bone  archer ")',
    ...ofText((text) => text.split(" ").filter(Boolean).join(" ")),
  },
  {
    signature: "EXACT(text, other)",
    summary: "Whether two texts are the same, letter case included.",
    example: 'EXACT("Fire", "fire")',
    ...ofTexts({}, ([text, other]) => text === other),
    isTest: true,
  },
  {
    signature: "FIND(sought, text, [start])",
    summary: "Where one text starts in another, letter case included.",
    example: 'FIND("d", "2d6")',
    ...finder((sought, text, from) => text.indexOf(sought, from)),
  },
  {
    signature: "SEARCH(sought, text, [start])",
    summary: "Like FIND, whatever the letter case, and with * and ? as wildcards.",
    example: 'ISNUMBER(SEARCH("fire", "Slow, Fire"))',
    ...finder(search),
  },
  {
    signature: "SUBSTITUTE(text, old, new, [occurrence])",
    summary: "Replaces a text wherever it occurs, or at one occurrence.",
    example: 'SUBSTITUTE("bone_archer", "_", " ")',
    ...ofTexts({ 3: Infinity }, substitute),
  },
  {
    signature: "REPLACE(text, start, count, new)",
    summary: "Replaces characters from a position.",
    example: 'REPLACE("2d6", 3, 1, "8")',
    ...ofTexts({ 1: 1, 2: 0 }, ([text, fresh], [start, count]) => {
      if (start! < 1) return BEFORE_START;
      if (count! < 0) return NEGATIVE;
      return text!.slice(0, start! - 1) + fresh + text!.slice(start! - 1 + count!);
    }),
  },
  {
    signature: "REPT(text, times)",
    summary: "A text several times over.",
    example: 'REPT("★", 3)',
    ...ofTexts({ 1: 0 }, ([text], [times]) => {
      if (times! < 0) return NEGATIVE;
      return text!.length * times! > LIMITS.text ? TOO_LONG : text! && text!.repeat(times!);
    }),
  },
  {
    signature: "VALUE(text)",
    summary: "The number that a text spells.",
    example: 'VALUE("15%")',
    ...strict(([value]) => toNumber(typeof value === "boolean" ? toText(value) : value!)),
  },
  {
    signature: "TEXT(number, format)",
    summary: 'A number as text, in a format such as "0.00", "#,##0" or "0%".',
    example: 'TEXT(0.256, "0.0%")',
    ...strict(format),
  },
];
