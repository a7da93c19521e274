import clsx from "clsx";
import { ArrowDown, ArrowUp, ChevronDown, ListFilter } from "lucide-react";
import { memo } from "react";
import { isNumeric } from "../../../core/table/value.ts";
import { formatNumber } from "../../ui/format.ts";
import type { Arrangement } from "../view/arrangement.ts";
import type { Field } from "../view/field.ts";
import { type Spread, spreadOf } from "../view/spread.ts";
import styles from "./grid.module.css";
import type { Drawn } from "./use-window.ts";

interface GridHeaderProps {
  readonly drawn: readonly Drawn[];
  readonly frozen: number;
  /** A letter for each drawn column, which is a space unless a cell of it is selected. */
  readonly marks: string;
  readonly arrangement: Arrangement;
}

export const GridHeader = memo(function GridHeader(props: GridHeaderProps) {
  const { drawn, frozen, marks, arrangement } = props;
  const cells = drawn.map(({ field, header, index, stuckAt }, slot) => {
    const { type, unit, origin, ref, driven } = field.column;
    const sort = arrangement.sorting.find(({ id }) => id === field.id);
    const isFiltered = arrangement.filters.some(({ id }) => id === field.id);
    const isNumber = isNumeric(type) && ref === undefined;
    const spread = isNumber && origin !== "axis" ? spreadOf(field.values()) : undefined;
    const Icon = sort ? (sort.desc ? ArrowDown : ArrowUp) : isFiltered ? ListFilter : ChevronDown;
    return (
      <div
        key={field.id}
        role="columnheader"
        aria-colindex={index + 1}
        aria-label={field.title}
        aria-sort={sort && (sort.desc ? "descending" : "ascending")}
        title={describe(field, spread)}
        data-part="column"
        className={clsx(
          styles.heading,
          stuckAt !== undefined && styles.frozen,
          slot === frozen - 1 && styles.lastFrozen,
          marks[slot] !== " " && styles.touched,
        )}
        style={{ left: stuckAt }}
      >
        <span
          className={clsx(styles.title, (origin === "formula" || driven) && styles.formula)}
          data-unit={unit === field.title ? undefined : unit}
        >
          {field.title}
        </span>
        {spread && <Histogram bins={spread.bins} />}
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Menu of ${field.title}`}
          data-part="menu"
          className={clsx(styles.menuButton, (sort || isFiltered) && styles.inForce)}
        >
          <Icon aria-hidden />
        </button>
        <i
          aria-hidden
          data-part="edge"
          className={styles.edge}
          onMouseDown={header.getResizeHandler()}
          onTouchStart={header.getResizeHandler()}
        />
      </div>
    );
  });
  return (
    <div role="row" aria-rowindex={1} className={clsx(styles.row, styles.header)}>
      <div aria-hidden data-part="corner" className={styles.gutter} title="Select all" />
      {cells.toSpliced(frozen, 0, <div key="gap" aria-hidden />)}
    </div>
  );
});

function describe({ title, column }: Field, spread: Spread | undefined): string {
  const { note, formula = column.driven, ref, unit } = column;
  const lines = [
    title,
    note,
    formula && `= ${formula}`,
    ref && `A row of ${ref}`,
    spread && `From ${formatNumber(spread.least, unit)} to ${formatNumber(spread.greatest, unit)}`,
  ];
  return lines.filter(Boolean).join("\n");
}

function Histogram({ bins }: Pick<Spread, "bins">) {
  const tallest = Math.max(...bins);
  const bars = Array.from(bins, (count, bin) =>
    count === 0 ? "" : `M${bin} 10h.8V${8.5 - (8.5 * count) / tallest}h-.8z`,
  );
  return (
    <svg
      aria-hidden
      className={styles.histogram}
      viewBox={`0 0 ${bins.length} 10`}
      preserveAspectRatio="none"
    >
      <path d={bars.join("")} />
    </svg>
  );
}
