import { countOf, formatCount, formatIn, isShareUnit, toFigures } from "../../text/index.ts";
import { differs, type Interval } from "../statistics/index.ts";
import { figureText, VERDICT_WORDS } from "../targets/index.ts";
import type { ColumnShift } from "./column-shifts.ts";
import type { TargetImpact, Turn } from "./impact.ts";
import type { Shift } from "./shifts.ts";

/** A difference with its sign. That between two shares is in percentage points. */
export function changeText(change: number, unit: string | undefined): string {
  if (!Number.isFinite(change)) return "?";
  const size = figureText(Math.abs(change), isShareUnit(unit) ? "%" : undefined).replace(
    "%",
    " pt",
  );
  return `${change < 0 ? "−" : "+"}${size}`;
}

/** Both values, with as many figures as it takes to tell them apart, and the change with its interval. */
export function shiftTexts(
  shift: Omit<Shift, "seeds"> & { readonly verdicts?: Turn },
  unit: string | undefined,
) {
  const { before, after, interval } = shift;
  const figure = (value: number, other: number, shown: string | undefined) =>
    Number.isNaN(value) ? "an error" : figureText(value, shown, Number.isNaN(other) ? [] : [other]);
  if (shift.verdicts && !shift.verdicts[0])
    return { before: "none", after: figure(after, NaN, unit), change: "" };
  const change = changeText(after - before, unit);
  const margin = interval && changeText(marginOf(interval), unit).replace(/^\+| pt$/g, "");
  return {
    before: figure(before, after, formatIn(unit)),
    after: figure(after, before, unit),
    change: margin ? change.replace(/( pt)?$/, ` ± ${margin}$1`) : change,
  };
}

/** Half of an interval, to two figures. That of a change which every seed shares is only rounding. */
function marginOf({ low, high }: Interval): number {
  const isPoint = Number.isFinite(high - low) && !differs(low, high);
  return isPoint ? 0 : toFigures((high - low) / 2, 2);
}

/** What a column's figures are an average of. */
export function scopeText({ rows, seeds, unit, failedRuns }: ColumnShift): string {
  const without = failedRuns ? `, without ${countOf(failedRuns, "failed run")}` : "";
  if (!rows) return seeds ? `average on ${formatCount(seeds)} seeds${without}` : "exact average";
  if (rows.changed === 1) return rows.largest.label;
  if (!rows.isAverage)
    return `${rows.largest.label}, the most of ${formatCount(rows.changed)} changed rows that cancel out`;
  const { before, after } = shiftTexts({ ...rows.largest, interval: undefined }, unit);
  return `average of ${formatCount(rows.changed)} changed rows; most in ${rows.largest.label}, ${before} → ${after}`;
}

/** The first group, how many more had the same turn of verdict, and how many others moved. */
export function groupsText({ groups, groupCount }: TargetImpact): string | undefined {
  const [first] = groups;
  if (!first || groupCount < 2) return undefined;
  const alike = groups.filter(({ verdicts }) => verdicts.join() === first.verdicts.join()).length;
  const more = alike > 1 ? `, and ${alike - 1} more of ${groupCount}` : "";
  const others = groups.length - alike;
  return `${first.label}${more}${others > 0 ? `; ${countOf(others, "other group")} moved` : ""}`;
}

/** Such as "inside → outside". Without an earlier verdict it is a new target's or group's. */
export function turnText([before, after]: Turn): string {
  if (before === after) return `still ${VERDICT_WORDS[after]}`;
  if (!before) return `new, ${VERDICT_WORDS[after]}`;
  return `${VERDICT_WORDS[before]} → ${VERDICT_WORDS[after]}`;
}
