import type { Plain } from "../table/value.ts";
import { compareValues, isBlank, readNumber } from "./coerce.ts";
import { keyOf } from "./keys.ts";

/** What `SUMIFS` and its kin ask of a column: `"undead"`, `">=5"`, `"<>boss"` or `"fire*"`. */
export interface Criterion {
  readonly matches: (value: Plain) => boolean;
  /** Set when it matches one key and nothing else, so that an index can find its rows. */
  readonly key: Plain | undefined;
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
  return { key: undefined, matches: (value) => value === key || keyOf(value) === spelled };
}

const ANY_RUN = Symbol("*");
const ANY_ONE = Symbol("?");

/**
 * Tests a whole text against a pattern with `*` and `?`, which `~` makes plain. A regular
 * expression could take exponential time over a pattern with many stars.
 */
export function wildcard(pattern: string): (text: string) => boolean {
  const steps = (pattern.toLowerCase().match(/~[*?~]|[^]/g) ?? []).map((step) =>
    step === "*" ? ANY_RUN : step === "?" ? ANY_ONE : step.at(-1),
  );
  return (given) => {
    const text = given.toLowerCase();
    let [step, position, lastRun, resume] = [0, 0, -1, 0];
    while (position < text.length) {
      if (steps[step] === ANY_RUN) [lastRun, resume] = [step++, position];
      else if (steps[step] === ANY_ONE || steps[step] === text[position]) {
        step++;
        position++;
      } else if (lastRun < 0) return false;
      else [step, position] = [lastRun + 1, ++resume];
    }
    return steps.slice(step).every((rest) => rest === ANY_RUN);
  };
}
