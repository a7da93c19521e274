import clsx from "clsx";
import type { MatchedCells } from "../store/grid.ts";
import { valueAt } from "../../../core/table/index.ts";
import { isAmount, isLabelled, noteOn, remarkOn } from "../view/field.ts";
import { spreadOf } from "../view/spread.ts";
import { LETTER_WIDTH } from "../view/widths.ts";
import type { Drawn } from "../viewport/use-window.ts";
import styles from "./grid.module.css";

/** No column is wide enough to show more. */
const LETTERS_SHOWN = 400;
const LETTERS_HINTED = 1000;
/** In pixels, at most. */
const DIGIT_WIDTH = 8.5;
/** How much of the heat colour the greatest number gets, in percent. */
const HOTTEST = 38;

/**
 * All that a cell draws, but for the selection. It holds plain values, so that rows can be compared
 * after an edit, and a row that is not drawn again keeps no old project alive.
 */
export type CellLook = ReturnType<typeof lookOf>;

export function lookOf(
  drawn: Drawn,
  row: number,
  hasHeat: boolean,
  found: MatchedCells | undefined,
) {
  const { field, index, stuckAt, isLastFrozen, width } = drawn;
  const { type, origin, choices } = field.column;
  const [text, saved, fault] = [field.text(row), field.saved?.(row), field.fault(row)];
  const [aside, value] = [field.aside?.(row), valueAt(field.column.values, field.sourceRow(row))];
  const other = typeof value === "number" ? undefined : value;
  const isNumber = isAmount(field.column);
  const isMarked = saved !== undefined || fault !== undefined;
  const note = noteOn(field, row);
  const isFound = found?.get(field.column.name)?.has(field.sourceRow(row));
  const spread =
    hasHeat && isNumber && !isMarked && !isFound ? spreadOf(field.values()) : undefined;
  const heat =
    spread &&
    typeof value === "number" &&
    (value - spread.least) / (spread.greatest - spread.least);
  // Clipping a cell costs more than painting it, so one whose number surely fits goes without.
  const surelyFits =
    isNumber && !other && !isMarked && !aside && (text.length + 2) * DIGIT_WIDTH < width;
  const isLong = !surelyFits && (text.length > width / LETTER_WIDTH || text.includes("\n"));
  return {
    index,
    text: text.length > LETTERS_SHOWN ? `${text.slice(0, LETTERS_SHOWN)}…` : text,
    saved,
    aside,
    remark:
      isMarked || note ? remarkOn(field, row) : isLong ? text.slice(0, LETTERS_HINTED) : undefined,
    isFaulty: fault !== undefined,
    isLocked: field.locked !== undefined || note?.isLocked === true,
    truth: type === "boolean" && typeof other === "boolean" ? other : undefined,
    handle: choices || isLabelled(field.column) ? "choices" : isNumber ? "scrub" : undefined,
    opensArray: origin === "array" && text !== "",
    stuckAt,
    tint: heat
      ? `color-mix(in srgb, var(--series-3) ${Math.round(heat * HOTTEST)}%, var(--surface))`
      : undefined,
    className: clsx(
      styles.cell,
      isNumber && styles.number,
      !surelyFits && styles.clipped,
      origin === "formula" && styles.computed,
      note && styles.noted,
      note?.isImplied && styles.implied,
      stuckAt !== undefined && styles.frozen,
      isLastFrozen && styles.lastFrozen,
      isFound && styles.found,
    ),
  } as const;
}
