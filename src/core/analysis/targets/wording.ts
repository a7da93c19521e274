import type { Verdict } from "./verdicts.ts";

export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  error: "can't be judged",
  outside: "outside",
  close: "too close to call",
  inside: "inside",
};

/** Such as "60% to 90%" or "at most 12". */
export function rangeText(min: number, max: number, format: (value: number) => string): string {
  const [hasMin, hasMax] = [Number.isFinite(min), Number.isFinite(max)];
  if (hasMin && hasMax) return min === max ? format(min) : `${format(min)} to ${format(max)}`;
  return hasMin ? `at least ${format(min)}` : hasMax ? `at most ${format(max)}` : "anything";
}
