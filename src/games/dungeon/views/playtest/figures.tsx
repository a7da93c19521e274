import {
  type Comparison,
  type Estimate,
  isClear,
  rangeText,
  shiftTexts,
} from "../../../../core/analysis/index.ts";
import { formatChange, formatNumber } from "../../../../core/text/index.ts";
import styles from "./figures.module.css";

/** The strongest tint, in percent, on which ordinary ink can still be read in both themes. */
const DEEPEST = 52;

type Unit = "%" | undefined;

/** Drops digits that no sample of this size could support. */
function rounded(value: number, unit: Unit): number {
  return Number(value.toFixed(unit === "%" ? 3 : 2));
}

export function figureText(estimate: Estimate | undefined, unit?: Unit): string {
  return estimate ? formatNumber(rounded(estimate.value, unit), unit) : "–";
}

/** A difference of shares is in percentage points, and has no sign of its own for that. */
export function changeText(change: number, unit?: Unit): string {
  return formatChange(rounded(change, unit) * (unit === "%" ? 100 : 1));
}

export function intervalText(estimate: Estimate | undefined, unit?: Unit): string {
  if (!estimate || !Number.isFinite(estimate.low)) return "";
  return rangeText(estimate.low, estimate.high, (end) => formatNumber(rounded(end, unit), unit));
}

/** Such as "+2.5 ± 1.2 pt", on one line, as the impact of an edit is worded. */
export function changeWithMargin(change: Estimate, unit?: Unit): string {
  const shift = { before: 0, after: rounded(change.value, unit), interval: change };
  return shiftTexts(shift, unit).change.replaceAll(" ", "\u00a0");
}

/** What the edits did to a figure. It stands out only when it is more than noise. */
export function Change({ of, unit }: { readonly of: Comparison; readonly unit?: Unit }) {
  const { saved, change } = of;
  if (!change) return null;
  const isNone = change.low === 0 && change.high === 0;
  const verdict = isClear(change) ? "A clear change" : "Within the noise";
  return (
    <span
      className={isClear(change) ? styles.clear : styles.noise}
      title={`${verdict}, over ${change.count} paired seeds. Saved: ${figureText(saved, unit)}.`}
    >
      {isNone ? "no change" : changeWithMargin(change, unit)}
    </span>
  );
}

interface BarProps {
  readonly of: Comparison;
  /** The values at the two ends of the track. */
  readonly scale: readonly [least: number, greatest: number];
  readonly colour: string;
}

/** A bar from zero, with its interval as a whisker and the saved value as a mark. */
export function Bar({ of: { edited, saved }, scale: [least, greatest], colour }: BarProps) {
  const along = (value: number) =>
    100 * Math.min(1, Math.max(0, (value - least) / (greatest - least) || 0));
  const span = (from: number, to: number) => ({
    left: `${along(Math.min(from, to))}%`,
    width: `${Math.abs(along(to) - along(from))}%`,
  });
  return (
    <span className={styles.track} aria-hidden>
      {least < 0 && <span className={styles.zero} style={span(0, 0)} />}
      {edited && (
        <span className={styles.bar} style={{ ...span(0, edited.value), background: colour }} />
      )}
      {edited && <span className={styles.whisker} style={span(edited.low, edited.high)} />}
      {saved && <span className={styles.savedMark} style={span(saved.value, saved.value)} />}
    </span>
  );
}

/** How far from zero a track must go to hold these figures. */
export function reachOf(comparisons: readonly Comparison[]): number {
  const endsOf = ({ edited, saved }: Comparison) => [edited?.low, edited?.high, saved?.value];
  const sizes = comparisons.flatMap(endsOf).map((end) => Math.abs(end ?? 0));
  return Math.max(0, ...sizes.filter(Number.isFinite));
}

/** A cell's colour, from -1 (bad for the squad) through 0 to 1 (good for it). */
export function tintOf(share: number): { background: string } {
  const hue = share < 0 ? "var(--series-2)" : "var(--series-1)";
  const depth = Math.round(Math.min(1, Math.abs(share)) * DEEPEST);
  return { background: `color-mix(in srgb, ${hue} ${depth}%, var(--surface-sunken))` };
}
