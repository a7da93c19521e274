import { PLACEHOLDER } from "../cells/index.ts";
import { couldHeadColumn, namesProperty } from "./headings.ts";
import { filledCount } from "./row-kinds.ts";
import { firstCell, isValue, KEY_HEADING, type LineSample } from "./sample.ts";
import { cellValues, type Row } from "./split.ts";

/** A first row is data, or names, or else taken for names on the grounds given. */
export type FirstRowKind = "data" | "names" | { readonly grounds: string };

/** Heads a column of properties, whatever stands beside it. */
const PROPERTY_HEADING = /^(#|-*|(key|stat|setting|option|propert|attribute|param|field|var).*)$/i;
/** Forms that data has and headings seldom do: paths, numbered ids, constants and sentences. */
const DATA_FORMS = [
  /\w\/\w+\/|\w\.[a-z]\w\w$/,
  /\d$/,
  /^[A-Z]+_[A-Z_]+$/,
  /\p{L}[.!?。]$|( [^ ]+){3}/u,
];
const FORMS = [...DATA_FORMS, /^\p{Ll}/u, /^\p{Lu}+$/u, /^\p{Lu}/u, /^\p{L}/u, /./];

export function judgeFirstRow(first: Row, below: readonly Row[], sample: LineSample): FirstRowKind {
  const values = cellValues(first);
  const isPair = filledCount(values) === 2 && filledCount(values.slice(0, 2)) === 2;
  if (values.length === 2 && sample.width === 2 && isValue(values[1]!))
    return /^(-*|#)$/.test(values[0]!) ? "names" : "data";
  if (values.every(isValue)) return stepsEvenly(values.map(Number)) ? "names" : "data";
  const asSetting = isPair && below.length > 0 ? judgeSetting(values, below) : undefined;
  if (asSetting) return asSetting;
  if (KEY_HEADING.test(values[0]!)) return "names";

  if (below.length === 0) {
    if (isValue(values[0]!)) return "data";
    const numbers = values.filter(isValue).map(Number);
    return numbers.length >= values.length / 2 && !stepsEvenly(numbers) ? "data" : "names";
  }
  if (sample.valueColumns.length === 0) return judgeWords(values, below);
  const filled = sample.valueCells(first).filter(Boolean);
  if (!sample.countsUp(first)) return filled.length > 0 && filled.every(isValue) ? "data" : "names";
  const startsLate = sample.hasValues(first) && Number(sample.valueCells(first)[0]) > 1;
  return startsLate ? { grounds: "has numbers that rise like levels" } : "names";
}

function stepsEvenly(numbers: readonly number[]): boolean {
  const step = numbers[1]! - numbers[0]!;
  return step > 0 && numbers.every((number, index) => number === numbers[0]! + index * step);
}

/** `name,Hero` above `hp,100` is a setting, where `name,HP` above `imp,100` is a header. */
function judgeSetting([name = "", value = ""]: readonly string[], below: readonly Row[]) {
  if (PROPERTY_HEADING.test(name) || !namesProperty(name) || namesProperty(value)) return undefined;
  const names = below.map(firstCell);
  if (new Set(names).size < names.length || names.some(isValue)) return undefined;

  const others = below
    .map((row) => row.cells[1]?.value ?? "")
    .filter((other) => other && !PLACEHOLDER.test(other));
  const numbers = others.filter(isValue).length;
  const isMixed = numbers > 0 && numbers < others.length;
  const isProperName = /^\p{Ll}/u.test(name) && /^\p{Lu}\p{Ll}/u.test(value);
  const listsProperties = names.filter(namesProperty).length >= names.length / 2;
  if (listsProperties && (isMixed || isProperName)) return "data";
  const isOpen = listsProperties || isProperName || (isMixed && !KEY_HEADING.test(name));
  return isOpen && numbers > 0 ? { grounds: "could be a setting and its value" } : undefined;
}

/** With no numbers to go by, each column says whether its first cell is one of its kind. */
function judgeWords(values: readonly string[], below: readonly Row[]): FirstRowKind {
  const votes = values.map((value, column) =>
    judgeWord(value, below.map((row) => row.cells[column]?.value ?? "").filter(Boolean)),
  );
  const count = (side: FirstRowKind) => votes.filter((vote) => vote === side).length;
  if (count("data") > count("names"))
    return votes[0] === "names" ? { grounds: "has words that recur in the rows below it" } : "data";
  if (count("names") > count("data")) return "names";
  return { grounds: "looks just like the rows below it" };
}

function judgeWord(value: string, others: readonly string[]): "data" | "names" | undefined {
  if (others.length === 0) return value ? "names" : undefined;
  if (others.includes(value)) return "data";
  const isUsual = (test: (other: string) => boolean) =>
    others.filter(test).length > others.length / 2;
  const prefix = /^\w{3,}?[_.](?!(id|key|name)$)/i.exec(value)?.[0];
  if (prefix && isUsual((other) => other.startsWith(prefix))) return "data";
  const form = formOf(value);
  if (couldHeadColumn(value) || !others.some((other) => formOf(other) === form)) return "names";
  const isDataForm = form && DATA_FORMS.includes(form);
  return isDataForm && isUsual((other) => formOf(other) === form) ? "data" : undefined;
}

function formOf(text: string): RegExp | undefined {
  const head = text.slice(0, 200);
  return FORMS.find((form) => form.test(head));
}
