/** A cell by its place on screen, from 0. */
export interface CellPosition {
  readonly row: number;
  readonly column: number;
}

/** Every bound is included. */
export interface CellRange {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

export interface Selection {
  /** The cell that typing goes to. It lies between the anchor and the reach. */
  readonly active: CellPosition;
  readonly anchor: CellPosition;
  /** The corner that Shift and dragging move. */
  readonly reach: CellPosition;
  /** Areas selected before this one, with Ctrl held. */
  readonly others: readonly CellRange[];
}

export function selectionOf(anchor: CellPosition, reach = anchor, active = anchor): Selection {
  return { active, anchor, reach, others: [] };
}

export function selectionOver(range: CellRange, active?: CellPosition): Selection {
  const { top, bottom, left, right } = range;
  return selectionOf({ row: top, column: left }, { row: bottom, column: right }, active);
}

/** Selects several areas. The active cell is in the last. */
export function selectionOverAll(areas: readonly CellRange[], active?: CellPosition): Selection {
  return { ...selectionOver(areas.at(-1)!, active), others: areas.slice(0, -1) };
}

export function mainArea({ anchor, reach }: Selection): CellRange {
  return {
    top: Math.min(anchor.row, reach.row),
    bottom: Math.max(anchor.row, reach.row),
    left: Math.min(anchor.column, reach.column),
    right: Math.max(anchor.column, reach.column),
  };
}

export function areasOf(selection: Selection): CellRange[] {
  return [...selection.others, mainArea(selection)];
}

export function contains(area: CellRange, { row, column }: CellPosition): boolean {
  return row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;
}

export function isSamePosition(first: CellPosition, second: CellPosition): boolean {
  return first.row === second.row && first.column === second.column;
}

export function isSelected(selection: Selection, spot: CellPosition): boolean {
  return areasOf(selection).some((area) => contains(area, spot));
}

/** How many rows and columns an area has. */
export function sizeOf({ top, bottom, left, right }: CellRange): CellPosition {
  return { row: bottom - top + 1, column: right - left + 1 };
}

export function isSingle(selection: Selection): boolean {
  const { top, bottom, left, right } = mainArea(selection);
  return top === bottom && left === right && selection.others.length === 0;
}

/** The nearest cell of a grid whose last cell is `last`. */
export function nearestWithin({ row, column }: CellPosition, last: CellPosition): CellPosition {
  return {
    row: Math.max(0, Math.min(row, last.row)),
    column: Math.max(0, Math.min(column, last.column)),
  };
}

export function confine(selection: Selection, last: CellPosition): Selection {
  const within = (spot: CellPosition) => nearestWithin(spot, last);
  const [anchor, reach] = [within(selection.anchor), within(selection.reach)];
  const others = selection.others.filter(
    ({ bottom, right }) => bottom <= last.row && right <= last.column,
  );
  const moved = { anchor, reach, others, active: within(selection.active) };
  return contains(mainArea(moved), moved.active) ? moved : { ...moved, active: anchor };
}

/** Both ends are included. */
type Span = [from: number, to: number];

/** The same positions in rising spans that neither overlap nor touch. */
function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const [from, to] of spans.toSorted(([first], [second]) => first - second)) {
    const last = result.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else result.push([from, to]);
  }
  return result;
}

/** The spans that some positions make. Neighbours share one. */
export function spansOf(positions: readonly number[]): Span[] {
  return merged(positions.map((position) => [position, position]));
}

export function lengthOfSpans(spans: readonly Span[]): number {
  return spans.reduce((count, [from, to]) => count + to - from + 1, 0);
}

function positionsIn(spans: readonly Span[]): number[] {
  const positions: number[] = [];
  for (const [from, to] of spans) for (let next = from; next <= to; next++) positions.push(next);
  return positions;
}

/** The rows that have a selected cell, in one column if it is given. */
export function rowSpans(selection: Selection, column?: number): Span[] {
  return merged(
    areasOf(selection)
      .filter(({ left, right }) => column === undefined || (column >= left && column <= right))
      .map(({ top, bottom }) => [top, bottom]),
  );
}

export function rowsIn(selection: Selection, column?: number): number[] {
  return positionsIn(rowSpans(selection, column));
}

export function columnsIn(selection: Selection): number[] {
  return positionsIn(merged(areasOf(selection).map(({ left, right }) => [left, right])));
}

/** Whether every selected row has the same columns selected, so that the areas close up to a block. */
export function isAligned(selection: Selection): boolean {
  const count = rowsIn(selection).length;
  return (
    selection.others.length === 0 ||
    columnsIn(selection).every((column) => rowsIn(selection, column).length === count)
  );
}

/** Moves the active cell on through its area, and from that area's end into the next. */
export function withNextActive(
  selection: Selection,
  along: keyof CellPosition,
  step: number,
): Selection {
  const areas = areasOf(selection);
  const cornerOf = ({ top, left, bottom, right }: CellRange) =>
    step > 0 ? { row: top, column: left } : { row: bottom, column: right };
  const active = nextIn(areas.at(-1)!, selection.active, along, step);
  const start = cornerOf(areas.at(-1)!);
  if (areas.length === 1 || !isSamePosition(active, start)) return { ...selection, active };
  const turned = [...areas.slice(step), ...areas.slice(0, step)];
  return selectionOverAll(turned, cornerOf(turned.at(-1)!));
}

/** The next cell of an area, down or across, going round at its ends. */
export function nextIn(
  area: CellRange,
  from: CellPosition,
  along: keyof CellPosition,
  step: number,
): CellPosition {
  const { row: height, column: width } = sizeOf(area);
  const [down, across] = [from.row - area.top, from.column - area.left];
  const index = along === "row" ? across * height + down : down * width + across;
  const next = (index + step + height * width) % (height * width);
  return along === "row"
    ? { row: area.top + (next % height), column: area.left + Math.floor(next / height) }
    : { row: area.top + Math.floor(next / width), column: area.left + (next % width) };
}
