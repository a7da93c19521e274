import type { Plain } from "../../table/index.ts";
import { readNumber } from "../../text/index.ts";
import { compareValues, isBlank } from "./coerce.ts";
import { keyOf } from "./keys.ts";

/** What `SUMIFS` and its kin ask of a column: `"undead"`, `">=5"`, `"<>boss"` or `"fire*"`. */
export interface Criterion {
  readonly matches: (value: Plain) => boolean;
  /** Set when it matches one key and nothing else, so that an index can find its rows. */
  readonly key: Plain | undefined;
  /** Set when it matches nothing but two spellings of a key, of which a column seldom has both. */
  readonly either?: readonly Plain[];
  /** Set for a bound on numbers: which end of them it keeps. */
  readonly keeps?: "low" | "high" | undefined;
  /** Set when it matches everything but one key. */
  readonly except?: Plain | undefined;
}

export function readCriterion(given: Plain): Criterion {
  if (typeof given !== "string") return equalTo(given);
  const operator = /^(<>|<=|>=|<|>|=)?/.exec(given)![0];
  const text = given.slice(operator.length);
  const operand = readNumber(text) ?? (/^(true|false)$/i.test(text) ? /^t/i.test(text) : text);
  if (operator === "" || operator === "=") return equalTo(operand, text);
  if (operator === "<>") {
    const { matches, key } = equalTo(operand, text);
    return { key: undefined, except: key, matches: (value) => !matches(value) };
  }
  const matches = (value: Plain) => {
    if (typeof value !== typeof operand || isBlank(value)) return false;
    const order = compareValues(value, operand);
    return order === 0 ? operator.endsWith("=") : order < 0 === operator.startsWith("<");
  };
  const end = operator.startsWith("<") ? "low" : "high";
  return { key: undefined, matches, keeps: typeof operand === "number" ? end : undefined };
}

function equalTo(operand: Plain, text?: string): Criterion {
  if (typeof operand === "string" && /[*?~]/.test(operand)) {
    const fits = wildcard(operand);
    return {
      key: undefined,
      matches: (value) => typeof value === "string" && value !== "" && fits(value),
    };
  }
  const key = keyOf(operand);
  // "007" is the number 7 in a column of numbers, and itself in a column of ids.
  const spelled = text === undefined ? key : keyOf(text);
  if (spelled === key) return { key: operand, matches: (value) => keyOf(value) === key };
  return {
    key: undefined,
    either: [key, spelled],
    matches: (value) => value === key || keyOf(value) === spelled,
  };
}

const ANY_RUN = Symbol("*");
const ANY_ONE = Symbol("?");

/** Tests a whole text against a pattern with `*` and `?`, which `~` makes plain. */
export function wildcard(pattern: string): (text: string) => boolean {
  const steps = stepsOf(pattern);
  return (text) => fitsFrom(steps, text.toLowerCase(), 0);
}

/** Where such a pattern first occurs in a text, or -1. */
export function findPattern(pattern: string, given: string, from: number): number {
  const [steps, text] = [[...stepsOf(pattern), ANY_RUN], given.toLowerCase()];
  if (!fitsFrom([ANY_RUN, ...steps], text, from)) return -1;
  let start = from;
  while (!fitsFrom(steps, text, start)) start++;
  return start;
}

type Step = string | symbol;

function stepsOf(pattern: string): Step[] {
  return (pattern.toLowerCase().match(/~[*?~]|[^]/g) ?? []).map((step) =>
    step === "*" ? ANY_RUN : step === "?" ? ANY_ONE : step.at(-1)!,
  );
}

/** A regular expression could take exponential time over a pattern with many stars. */
function fitsFrom(steps: readonly Step[], text: string, start: number): boolean {
  let [step, position, lastRun, resume] = [0, start, -1, 0];
  while (position < text.length) {
    if (steps[step] === ANY_RUN) {
      lastRun = step++;
      resume = position;
      if (step === steps.length) return true;
    } else if (steps[step] === ANY_ONE || steps[step] === text[position]) {
      step++;
      position++;
    } else if (lastRun < 0) return false;
    else {
      step = lastRun + 1;
      position = ++resume;
    }
  }
  while (steps[step] === ANY_RUN) step++;
  return step === steps.length;
}
