import { useDeferredValue, useMemo } from "react";
import { useStore } from "zustand";
import { countOf, formatDigits } from "../../../core/text/index.ts";
import type { Grid, GridView } from "../store/grid.ts";
import { columnsIn, isSingle, rowSpans, type Selection } from "../store/selection.ts";
import { type Field, isAmount, noteOn, remarkOn } from "../view/field.ts";
import styles from "./bars.module.css";

const FIGURE: Intl.NumberFormatOptions = {
  maximumFractionDigits: 3,
  maximumSignificantDigits: 4,
  roundingPriority: "morePrecision",
};

/**
 * The sum, mean, least and greatest of the selected numbers, among which keys of other tables don't
 * count. Without two numbers, how many cells are filled. Exact outcomes are weighted by their
 * probability, and have no sum.
 */
function figuresOf({ columns, order }: GridView, selection: Selection) {
  if (isSingle(selection)) return undefined;
  let [filled, count, sum, least, greatest] = [0, 0, 0, Infinity, -Infinity];
  let [whole, isWeighted] = [0, false];
  for (const index of columnsIn(selection)) {
    const field = columns[index]?.field;
    if (!field) continue;
    const [{ numbers, others }, isCounted] = [field.column.values, isAmount(field.column)];
    for (const [top, bottom] of rowSpans(selection, index)) {
      const lines = order.rows.subarray(top, bottom + 1);
      const rows = order.inputs.lines ? lines.map(field.sourceRow) : lines;
      for (let position = 0; position < rows.length; position++) {
        const number = numbers[rows[position]!] ?? NaN;
        const isNumber = !Number.isNaN(number);
        if (isNumber || (others?.[rows[position]!] ?? "") !== "") filled++;
        if (!isNumber || !isCounted) continue;
        count++;
        const weight = field.weights?.numbers[lines[position]!] ?? 1;
        sum += weight * number;
        whole += weight;
        isWeighted ||= field.weights !== undefined;
        if (number < least) least = number;
        if (number > greatest) greatest = number;
      }
    }
  }
  if (count < 2) return { Count: filled };
  const totals = isWeighted ? { "Weighted mean": sum / whole } : { Sum: sum, Mean: sum / count };
  return { ...totals, Min: least, Max: greatest };
}

function toneOf(field: Field, row: number) {
  if (field.fault(row)) return "fault";
  return noteOn(field, row) && field.saved?.(row) === undefined ? undefined : "changed";
}

export function StatusBar({ grid }: { readonly grid: Grid }) {
  const view = useStore(grid.store, (state) => state.view);
  const selection = useStore(grid.store, (state) => state.selection);
  const [deferredView, deferredSelection] = [useDeferredValue(view), useDeferredValue(selection)];
  const figures = useMemo(
    () => figuresOf(deferredView, deferredSelection),
    [deferredView, deferredSelection],
  );
  const { activeField: field, activeRow: row } = grid;
  const remark = field && row !== undefined ? remarkOn(field, row) : undefined;
  const text = remark ?? field?.column.note;
  const shown = view.order.rows.length;
  const total = view.order.inputs.lines?.length ?? view.table.rowCount;
  return (
    <div className={styles.status}>
      <span>
        {shown < total && `${formatDigits(shown, FIGURE)} of `}
        {countOf(total, "row")}
      </span>
      <span
        className={styles.remark}
        title={text}
        data-tone={remark && field && toneOf(field, row!)}
      >
        {!figures && text}
      </span>
      {figures && (
        <output aria-label="Summary of the selection" className={styles.figures}>
          {Object.entries(figures).map(([name, figure]) => (
            <span key={name}>
              {name} <b>{formatDigits(figure, FIGURE)}</b>{" "}
            </span>
          ))}
        </output>
      )}
    </div>
  );
}
