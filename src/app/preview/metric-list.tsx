import type { Measure, Run } from "../../core/models/model.ts";
import { formatChange, formatNumber } from "../ui/format.ts";
import styles from "./preview.module.css";

interface MetricListProps {
  readonly measures: readonly Measure[];
  readonly edited: Run["metrics"];
  /** On the same seed, without the edits. */
  readonly saved?: Run["metrics"] | undefined;
}

/** A run's metrics, each with what the edits have done to it. */
export function MetricList({ measures, edited, saved }: MetricListProps) {
  return (
    <dl className={styles.metrics}>
      {measures.map(({ name, label, note, unit }) => {
        const [value = null, before = null] = [edited[name], saved?.[name]];
        const change = value !== null && before !== null ? value - before : 0;
        const share = unit === "%" ? unit : undefined;
        return (
          <div key={name} title={unit && !share ? `${note} In ${unit}.` : note}>
            <dt>{label}</dt>
            <dd>
              {value === null ? "–" : formatNumber(value, share)}
              {change !== 0 && (
                <small title={`Saved: ${formatNumber(before ?? 0, unit)}`}>
                  {formatChange(change, share)}
                </small>
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
