import clsx from "clsx";
import { ArrowDown, ArrowUp, ListFilter } from "lucide-react";
import { memo } from "react";
import { formatNumber } from "../../../core/text/index.ts";
import type { CellRange } from "../store/selection.ts";
import type { Arrangement } from "../view/arrangement.ts";
import { type Field, isAmount, subtitleOf } from "../view/field.ts";
import { type Spread, spreadOfField } from "../view/spread.ts";
import type { Drawn } from "../viewport/use-window.ts";
import styles from "./grid.module.css";
import parts from "./heading.module.css";

interface GridHeaderProps {
  readonly drawn: readonly Drawn[];
  readonly frozen: number;
  readonly areas: readonly CellRange[];
  readonly arrangement: Arrangement;
  /** Whether the selection is of whole columns, which can then be dragged. */
  readonly isMovable: boolean;
  readonly dropAt: number | undefined;
}

export function GridHeader(props: GridHeaderProps) {
  const { drawn, frozen, areas, arrangement, isMovable, dropAt } = props;
  const cells = drawn.map(({ field, header, index, stuckAt, isLastFrozen }) => {
    const { unit, origin, driven } = field.column;
    const sort = arrangement.sorting.find(({ id }) => id === field.id);
    const spread = isAmount(field.column) && origin !== "axis" ? spreadOfField(field) : undefined;
    const isTouched = areas.some(({ left, right }) => index >= left && index <= right);
    return (
      <Heading
        key={field.id}
        header={header}
        index={index}
        title={field.title}
        unit={unit}
        fileName={subtitleOf(field)}
        description={describe(field)}
        hasFormula={origin === "formula" || driven !== undefined}
        spread={spread}
        sort={sort && (sort.desc ? "descending" : "ascending")}
        isFiltered={arrangement.filters.some(({ id }) => id === field.id)}
        stuckAt={stuckAt}
        drop={dropAt === index + 1 ? "after" : dropAt === 0 && index === 0 ? "before" : undefined}
        className={clsx(
          styles.heading,
          stuckAt !== undefined && styles.frozen,
          isLastFrozen && styles.lastFrozen,
          isTouched && styles.touched,
          isTouched && isMovable && styles.movable,
        )}
      />
    );
  });
  return (
    <div role="row" aria-rowindex={1} className={clsx(styles.row, styles.header)}>
      <div aria-hidden data-part="corner" className={styles.gutter} title="Select all" />
      {cells.toSpliced(frozen, 0, <div key="gap" aria-hidden />)}
    </div>
  );
}

interface HeadingProps extends Pick<Drawn, "header" | "index" | "stuckAt"> {
  readonly title: string;
  readonly unit: string | undefined;
  readonly fileName: string | undefined;
  readonly description: string;
  readonly hasFormula: boolean;
  readonly spread: Spread | undefined;
  readonly sort: "ascending" | "descending" | undefined;
  readonly isFiltered: boolean;
  /** The side on which the dragged columns would land. */
  readonly drop: "before" | "after" | undefined;
  readonly className: string;
}

const SORT_ICONS = { ascending: ArrowUp, descending: ArrowDown };

const Heading = memo(function Heading(props: HeadingProps) {
  const { header, title, unit, spread, sort, isFiltered } = props;
  const Icon = sort ? SORT_ICONS[sort] : isFiltered && ListFilter;
  // Not made while drawing: a heading is drawn once more after its column has left the table.
  const resize = (event: unknown) => header.getResizeHandler()(event);
  return (
    <div
      role="columnheader"
      aria-colindex={props.index + 1}
      aria-label={title}
      aria-sort={sort}
      title={spread ? `${props.description}\n${rangeOf(spread, unit)}` : props.description}
      data-part="column"
      data-drop={props.drop}
      className={props.className}
      style={{ left: props.stuckAt }}
    >
      <span
        className={clsx(parts.title, props.hasFormula && parts.formula)}
        data-unit={unit === title ? undefined : unit}
      >
        {title}
      </span>
      {props.fileName === undefined ? (
        spread && <Histogram bins={spread.bins} />
      ) : (
        <span className={parts.fileName} data-name={props.fileName} />
      )}
      <button
        type="button"
        tabIndex={-1}
        aria-label={`Menu of ${title}`}
        data-part="menu"
        className={clsx(parts.menuButton, Icon && parts.inForce)}
      >
        {Icon && <Icon aria-hidden />}
      </button>
      <i
        aria-hidden
        data-part="edge"
        className={parts.edge}
        onMouseDown={resize}
        onTouchStart={resize}
      />
    </div>
  );
});

function describe({ title, column }: Field): string {
  const { note, formula = column.driven, ref } = column;
  const inFile = column.fileName && `In the file: ${column.fileName}`;
  const lines = [title, inFile, note, formula && `= ${formula}`, ref && `A row of ${ref}`];
  return lines.filter(Boolean).join("\n");
}

function rangeOf({ least, greatest }: Spread, unit: string | undefined): string {
  return `From ${formatNumber(least, unit)} to ${formatNumber(greatest, unit)}`;
}

function Histogram({ bins }: Pick<Spread, "bins">) {
  const tallest = Math.max(...bins);
  const bars = Array.from(bins, (count, bin) =>
    count === 0 ? "" : `M${bin} 10h.8V${8.5 - (8.5 * count) / tallest}h-.8z`,
  );
  return (
    <svg
      aria-hidden
      className={parts.histogram}
      viewBox={`0 0 ${bins.length} 10`}
      preserveAspectRatio="none"
    >
      <path d={bars.join("")} />
    </svg>
  );
}
