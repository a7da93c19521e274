import {
  type ColumnType,
  type Entry,
  fail,
  type Notation,
  type Place,
  type Plain,
  type Spelling,
} from "../../table/index.ts";
import { type DecimalMark, type Numeral, readNumeral, writeNumeral } from "../../text/index.ts";

/** For a number that belongs to no cell. Formulas and `workbench.json` have a decimal point. */
export const PLAIN_NOTATION: Notation = { mark: ".", group: "", isWhole: false, hasSuffix: false };

/**
 * Only a person sees what will be written before it is, so other text gets less benefit of the
 * doubt. A script may write a decimal point whatever the file does, and a clipboard a decimal comma.
 */
export type Writer = "person" | "script" | "clipboard";

/** What a text leaves unsaid, where its writer or the texts around it have told. */
export interface Convention {
  readonly writer?: Writer | undefined;
  readonly mark?: DecimalMark | undefined;
  /** Whether a number with no sign after it, in a cell of percentages, is so many per cent. */
  readonly scale?: "percent" | "fraction" | undefined;
}

/** One thing that a text could mean, with the convention under which it does. */
export interface Meaning extends Convention {
  readonly numeral: Numeral;
}

/** The one reader of what people type. It gives no meaning for text, and several if ambiguous. */
export function meaningsOf(typed: string, notation: Notation, known: Convention = {}): Meaning[] {
  const text = typed
    .trim()
    .replace(/(?<=\d)[.,]$/, "")
    .replace(/^([-+]?),/, "$10,");
  return numeralsOf(text, notation, known).flatMap(({ numeral, mark }): Meaning[] => {
    const percent = notation.percentage !== undefined && readNumeral(`${text}%`, mark);
    if (!percent || numeral.value === 0) return [{ numeral, mark }];
    const scales = known.scale ? [known.scale] : scalesOf(numeral, notation.percentage);
    const numerals = { percent, fraction: numeral };
    return scales.map((scale) => ({ numeral: numerals[scale], mark, scale }));
  });
}

/** Only a number like `1.200` or `1,200` has a value under each decimal mark. */
function numeralsOf(text: string, notation: Notation, known: Convention) {
  const read = (mark: DecimalMark) => {
    const numeral = readNumeral(text, mark, notation.hasSuffix);
    return numeral && { numeral, mark };
  };
  const mark = known.mark ?? notation.mark;
  const own = read(mark);
  if (own && (known.mark || !/[.,]\d{3}/.test(text))) return [own];
  const foreign = read(mark === "." ? "," : ".");
  if (!own) return foreign ? [foreign] : [];
  return foreign && !isEvident(own.numeral, notation, known.writer) ? [own, foreign] : [own];
}

/** Whether the column's own reading of such a number is the only likely one. */
function isEvident(own: Numeral, { group, isWhole }: Notation, writer?: Writer): boolean {
  if (own.group === ".") return group === "." && writer !== "script";
  if (own.group === ",") return group === "," || (isWhole && writer !== "clipboard");
  // Among whole numbers, nobody writes 1 as 1.000.
  return !(isWhole && Number.isInteger(own.value));
}

/** As in Excel, 12 is 12% and 0.2 is 20%. It is in doubt if the other is as near the cell's value. */
function scalesOf({ value }: Numeral, percentage: number): ("percent" | "fraction")[] {
  const size = Math.abs(Number(value));
  // The two meanings are a hundred times apart, so this lies midway between them.
  const midway = size / 10;
  const old = Math.abs(percentage);
  if (size >= 1) return old >= midway ? ["percent", "fraction"] : ["percent"];
  return old > 0 && old <= midway ? ["fraction", "percent"] : ["fraction"];
}

/** The mark of texts that were written together, if some of them show it and none disagrees. */
export function sharedMark(texts: readonly string[]): DecimalMark | undefined {
  const marked = texts.filter((text) => /\d[.,]\d/.test(text));
  const isShown = (mark: DecimalMark, other: DecimalMark) =>
    marked.some((text) => readNumeral(text, mark) && !readNumeral(text, other));
  const [point, comma] = [isShown(".", ","), isShown(",", ".")];
  return point === comma ? undefined : point ? "." : ",";
}

/** A meaning as text that can be read in no other way. */
export function plainText({ numeral: { value } }: Meaning, notation: Notation): string {
  if (typeof value === "string") return value;
  return writeNumeral(value, {
    mark: notation.mark,
    group: "",
    decimals: 0,
    exponent: "",
    percent: notation.percentage === undefined ? "" : "%",
    suffix: "",
    plus: false,
    bareFraction: false,
  });
}

/** What to ask about a text with several meanings. Undefined for any other. */
function ambiguityIn(text: string, notation: Notation, writer?: Writer): string | undefined {
  const meanings = meaningsOf(text, notation, { writer });
  if (meanings.length < 2) return undefined;
  const named = meanings.map((meaning) => plainText(meaning, notation)).join(" or ");
  return `"${text.trim()}" could mean ${named}. Write the one that you mean.`;
}

/** The number in a field. Undefined unless the text means exactly one. */
export function typedNumber(text: string, notation = PLAIN_NOTATION): number | undefined {
  const [meaning, other] = meaningsOf(text, notation);
  return meaning && !other ? Number(meaning.numeral.value) : undefined;
}

/** Why `typedNumber` gives nothing for a text. */
export function whyNoNumber(text: string, notation = PLAIN_NOTATION): string {
  return ambiguityIn(text, notation) ?? `"${text.trim()}" is not a number.`;
}

/** A cell that text is entered in. */
export interface Destination {
  readonly place: Place;
  readonly spelling: Spelling;
  readonly type: ColumnType;
  readonly before: Entry;
}

/** The entry for a value or for typed text. A text with several meanings fails, naming each. */
export function typedEntry(
  value: Plain,
  { place, spelling, type, before }: Destination,
  writer: Writer = "person",
): Entry {
  if (typeof value !== "string") return spelling.spell(value, type, before);
  if (value === before) return before;
  const notation = spelling.notation(type, before);
  const ambiguity = notation && ambiguityIn(value, notation, writer);
  return ambiguity ? fail(place, ambiguity) : spelling.spell(value, type, before);
}
