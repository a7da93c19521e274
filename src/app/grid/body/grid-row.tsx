import clsx from "clsx";
import { type CSSProperties, memo } from "react";
import { isNumeric } from "../../../core/table/value.ts";
import type { Field } from "../view/field.ts";
import { spreadOf } from "../view/spread.ts";
import styles from "./grid.module.css";
import type { Drawn } from "./use-window.ts";

/** No column is wide enough to show more. */
const LETTERS_SHOWN = 400;
/** In pixels, at most. */
const DIGIT_WIDTH = 8.5;

interface GridRowProps {
  readonly position: number;
  readonly row: number;
  /** Shown beside it. */
  readonly number: number;
  readonly drawn: readonly Drawn[];
  readonly frozen: number;
  /** A letter for each drawn column: `a` for the active cell, `s` for a selected one. */
  readonly marks: string;
  readonly activeId: string;
  /** The column whose cell has the fill handle, if it is on this row. */
  readonly corner: number | undefined;
  readonly hasHeat: boolean;
}

/** What there is to say of a cell beyond its text. */
export function remarkOn(field: Field, row: number): string | undefined {
  const [fault, saved] = [field.fault(row), field.saved?.(row)];
  const change = saved === undefined ? "" : saved === "" ? "Not saved yet." : `Saved: ${saved}`;
  return [fault, change].filter(Boolean).join("\n") || undefined;
}

function heatOf(field: Field, row: number): string | undefined {
  const values = field.values();
  const spread = isNumeric(field.column.type) ? spreadOf(values) : undefined;
  const share = spread && (values.numbers[row]! - spread.least) / (spread.greatest - spread.least);
  return share
    ? `color-mix(in srgb, var(--series-3) ${Math.round(share * 38)}%, var(--surface))`
    : undefined;
}

export const GridRow = memo(function GridRow(props: GridRowProps) {
  const { position, row, number, drawn, frozen, marks, activeId, corner, hasHeat } = props;
  const cells = drawn.map(({ field, index, stuckAt, width }, slot) => {
    const { type, origin } = field.column;
    const [text, saved, fault] = [field.text(row), field.saved?.(row), field.fault(row)];
    const [aside, value] = [field.aside?.(row), field.values().others?.[row]];
    const isNumber = isNumeric(type) && field.column.ref === undefined;
    const isCheckbox = type === "boolean" && typeof value === "boolean";
    const heat = hasHeat && isNumber && saved === undefined && !fault && heatOf(field, row);
    // Clipping a cell costs more than painting it, so one whose number surely fits goes without.
    const surelyFits =
      isNumber &&
      value === undefined &&
      saved === undefined &&
      !aside &&
      (text.length + 2) * DIGIT_WIDTH < width;
    const style: CSSProperties | undefined =
      stuckAt !== undefined || heat
        ? { left: stuckAt, backgroundColor: heat || undefined }
        : undefined;
    return (
      <div
        key={slot}
        role="gridcell"
        id={marks[slot] === "a" ? activeId : undefined}
        aria-colindex={index + 1}
        aria-selected={marks[slot] !== " "}
        aria-invalid={fault ? true : undefined}
        aria-readonly={field.locked ? true : undefined}
        title={fault || saved !== undefined ? remarkOn(field, row) : undefined}
        data-saved={saved}
        data-aside={aside}
        className={clsx(
          styles.cell,
          isNumber && styles.number,
          !surelyFits && styles.clipped,
          origin === "formula" && styles.computed,
          stuckAt !== undefined && styles.frozen,
          slot === frozen - 1 && styles.lastFrozen,
          marks[slot] === "a" && styles.active,
          (marks[slot] === "a" || index === corner) && stuckAt === undefined && styles.handled,
        )}
        style={style}
      >
        {isCheckbox && <i className={styles.checkbox} data-part="checkbox" data-on={value} />}
        {text.length > LETTERS_SHOWN ? `${text.slice(0, LETTERS_SHOWN)}…` : text}
        {marks[slot] === "a" && !field.locked && <CellHandle field={field} isNumber={isNumber} />}
        {index === corner && !field.locked && (
          <i aria-hidden data-part="fill" className={styles.filler} title="Drag down to fill" />
        )}
      </div>
    );
  });
  return (
    <div role="row" aria-rowindex={position + 2} className={styles.row}>
      <div
        aria-hidden
        data-part="row"
        data-number={number}
        className={clsx(styles.gutter, marks.trim() && styles.touched)}
      />
      {cells.toSpliced(frozen, 0, <div key="gap" aria-hidden />)}
    </div>
  );
});

function CellHandle({ field, isNumber }: { readonly field: Field; readonly isNumber: boolean }) {
  const { choices, ref } = field.column;
  if (choices || ref !== undefined)
    return <i aria-hidden data-part="choices" className={styles.opener} />;
  if (!isNumber) return null;
  return (
    <i aria-hidden data-part="scrub" className={styles.scrubber} title="Drag sideways to change" />
  );
}
