import { type ComponentType, memo, useId, useMemo } from "react";
import { useStore } from "zustand";
import { canDragColumns } from "../actions/column-order.ts";
import { showsFileRows, lockAgainst } from "../actions/rows.ts";
import type { Grid } from "../store/grid.ts";
import { areasOf, mainArea } from "../store/selection.ts";
import { HEADER_HEIGHT, ROW_HEIGHT, useWindow } from "../viewport/use-window.ts";
import { CellInput } from "./cell-input.tsx";
import { lookOf } from "./cell-look.ts";
import { GridHeader } from "./grid-header.tsx";
import { GridRow } from "./grid-row.tsx";
import { marksOf } from "./marks.ts";
import { pointerHandlers } from "./pointer.ts";
import styles from "./grid.module.css";

interface GridBodyProps {
  readonly grid: Grid;
  readonly label: string;
  /** A row of the table to tint from end to end. */
  readonly marksRow?: number | undefined;
  /** Drawn over a grid that has no rows to show. */
  readonly Empty?: ComponentType<{ readonly grid: Grid }>;
}

/** The header and the cells in view. */
export const GridBody = memo(function GridBody({ grid, label, marksRow, Empty }: GridBodyProps) {
  const { order, columns, arrangement, revision } = useStore(grid.store, (state) => state.view);
  const selection = useStore(grid.store, (state) => state.selection);
  const { drawn, frozen, first, count, spotAt, top, width, height, template, hasMore } =
    useWindow(grid);
  const found = useStore(grid.store, (state) => state.found);
  const { rows } = order;
  const { hasHeat } = arrangement;
  const lines = useMemo(
    () =>
      Array.from(rows.subarray(first, first + count), (row, slot) => ({
        position: first + slot,
        cells: drawn.map((column) => lookOf(column, row, hasHeat, found)),
      })),
    [rows, first, count, drawn, hasHeat, found],
  );
  const id = useId();
  const activeId = `${id}active`;
  const { active } = selection;
  const areas = areasOf(selection);
  const { bottom, right } = mainArea(selection);
  const copied = useStore(grid.store, (state) => state.copied);
  const dropAt = useStore(grid.store, (state) => state.dropAt);
  const isActiveDrawn =
    lines.some(({ position }) => position === active.row) &&
    drawn.some(({ index }) => index === active.column);
  const selectionOn = (row: number) =>
    rows[row] === marksRow ? { ...grid.whole("column", { row, column: 0 }), active } : selection;

  return (
    <div className={styles.frame} data-more={hasMore}>
      <CellInput grid={grid} gridId={id} activeId={isActiveDrawn ? activeId : undefined} />
      <div
        ref={grid.scroller}
        id={id}
        role="grid"
        aria-label={label}
        aria-rowcount={rows.length + 1}
        aria-colcount={columns.length}
        aria-multiselectable
        aria-readonly={!revision}
        tabIndex={0}
        className={styles.scroller}
        onFocus={() => grid.focus()}
        {...pointerHandlers(grid, spotAt)}
      >
        <div
          role="rowgroup"
          className={styles.sheet}
          style={{
            width,
            height: height + HEADER_HEIGHT,
            gridTemplateColumns: template,
            gridTemplateRows: `${HEADER_HEIGHT}px ${top}px`,
            gridAutoRows: ROW_HEIGHT,
          }}
        >
          <GridHeader
            drawn={drawn}
            frozen={frozen}
            areas={areas}
            arrangement={arrangement}
            isMovable={canDragColumns(grid)}
            dropAt={dropAt}
          />
          <div aria-hidden className={styles.passed} />
          {lines.map(({ position, cells }, slot) => (
            // Keyed by slot: scrolling then rewrites texts, which costs less than making cells.
            <GridRow
              key={slot}
              position={position}
              number={(order.inputs.lines ? position : rows[position]!) + 1}
              cells={cells}
              frozen={frozen}
              marks={marksOf(position, drawn, selectionOn(position), copied)}
              activeId={activeId}
              corner={
                position === bottom && areas.length === 1 && !order.inputs.lines ? right : undefined
              }
            />
          ))}
        </div>
        {rows.length > 0 && showsFileRows(grid) && !lockAgainst("addRows")(grid) && (
          <div aria-hidden data-part="append" className={styles.append} />
        )}
      </div>
      {rows.length === 0 && Empty && (
        <div className={styles.empty}>
          <Empty grid={grid} />
        </div>
      )}
    </div>
  );
});
