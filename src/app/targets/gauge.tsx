import { extentOf, type GroupVerdict, type Judgement } from "../../core/analysis/index.ts";
import styles from "../results/results.module.css";

const GAUGE_WIDTH = 120;

/** One scale for all of a target's gauges. An open end runs off it. */
export function placerOf({ groups }: Judgement): (value: number) => number {
  const [least, greatest] = extentOf(
    groups.flatMap(({ value, min, max, interval }) => [
      value,
      min,
      max,
      interval?.low ?? NaN,
      interval?.high ?? NaN,
    ]),
  );
  return (value) => {
    const share = 0.1 + (0.8 * (value - least)) / (greatest - least || 1);
    return GAUGE_WIDTH * Math.max(0, Math.min(1, share));
  };
}

export function Gauge({ group, place }: { group: GroupVerdict; place: (value: number) => number }) {
  const { value, min, max, interval, verdict } = group;
  return (
    <svg
      className={styles.verdict}
      data-verdict={verdict}
      width={GAUGE_WIDTH}
      height={12}
      aria-hidden
    >
      <path d={`M0 6H${GAUGE_WIDTH}`} stroke="var(--line-strong)" />
      <rect
        x={place(min)}
        width={Math.max(1, place(max) - place(min))}
        height={12}
        fill="var(--success)"
        fillOpacity={0.2}
      />
      {interval && (
        <path
          d={`M${place(interval.low)} 6H${place(interval.high)}`}
          stroke="currentColor"
          strokeWidth={2}
        />
      )}
      <circle cx={place(value)} cy={6} r={3.5} fill="currentColor" />
    </svg>
  );
}
