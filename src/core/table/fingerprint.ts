import { Hasher } from "../random/index.ts";
import { memoize } from "./memoize.ts";
import { valueAt, type Vector } from "./vector.ts";

export function fingerprintOf(json: unknown): string {
  return new Hasher().text(JSON.stringify(json)).hex();
}

export const valuesFingerprint = memoize((values: Vector) => hashValues(values, String));

/** Follows what the cells mean and not how they are spelt, so `1.50` is `1,5` and CRLF is LF. */
export function hashValues(values: Vector, spell: (number: number) => string): string {
  const hasher = new Hasher();
  for (let row = 0; row < values.numbers.length; row++) {
    const value = valueAt(values, row);
    if (typeof value !== "number") {
      hasher.text(typeof value).text(String(value).replaceAll("\r", ""));
      continue;
    }
    // One browser's 3 is another's 2.9999999999999996.
    const text = value === (value | 0) ? undefined : spell(value);
    const number = Number(text ?? value);
    if (text === undefined || number === (number | 0)) hasher.word(0).word(number);
    else hasher.word(1).text(text);
  }
  return hasher.hex();
}
