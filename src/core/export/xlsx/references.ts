import { type ColumnName, indexOf, isBlank } from "../../formula/index.ts";
import { memoize, type Reference, valueAt, type Vector } from "../../table/index.ts";
import { type Book, letterOf, prefixOf, rangeText, type Tab } from "./book.ts";
import { excel, type Expression, FIRST_ROW, hasBlanks, NoEquivalent } from "./expression.ts";

/** For each row of the column being written, a row of some table. */
interface Position {
  readonly tab: Tab;
  /** One past the last row stands for a blank reference: its cells are empty. */
  readonly rows: Int32Array;
  /** Finds the same row by its key, so that choosing another key in Excel has its effect. */
  readonly match?: Expression;
  readonly mayBeBlank?: boolean;
}

export const ownRow = (tab: Tab): Position => ({ tab, rows: tab.rows });

export function columnIndex({ table }: Tab, name: string): number {
  return table.columns.findIndex((column) => column.name === name);
}

function contentsOf(tab: Tab, column: number): Pick<Expression, "column" | "emptyCell"> {
  const { values } = tab.columns[column]!;
  const isComputed = (tab.table.columns[column]?.origin ?? "formula") === "formula";
  const below = `${prefixOf(tab)}$${letterOf(column)}$${FIRST_ROW + tab.table.rowCount}`;
  const hasTextBlanks = isComputed && hasBlanks({ column: values });
  return { column: values, emptyCell: hasTextBlanks ? below : undefined };
}

export function rangeOf(tab: Tab, column: number): Expression {
  return { ...excel`${rangeText(tab, column)}`, isMany: true, ...contentsOf(tab, column) };
}

/**
 * One cell, as a formula on the worksheet `ownTab` names it. In a column that reads itself it is
 * counted from the heading, since INDEX would take a range that holds its own result.
 */
export function cellAt(
  position: Position,
  column: number,
  ownTab: Tab,
  isInCircle = false,
): Expression {
  const { tab, rows, match, mayBeBlank } = position;
  const letter = letterOf(column);
  const address = match
    ? isInCircle
      ? excel`OFFSET(${prefixOf(tab)}$${letter}$${FIRST_ROW - 1},${match},0)`
      : excel`INDEX(${rangeText(tab, column, Number(mayBeBlank ?? false))},${match})`
    : tab === ownTab && rows === ownTab.rows
      ? excel`$${letter}${rows}`
      : excel`${prefixOf(tab)}$${letter}$${rows}`;
  return { ...address, ...contentsOf(tab, column) };
}

/** Follows each column of a path but the last as a reference, and gives the last one's cell. */
export function cellAlong(
  path: readonly ColumnName[],
  ownTab: Tab,
  book: Book,
  isInCircle = false,
): Expression {
  let end = ownRow(ownTab);
  for (const step of path.slice(0, -1)) end = follow(end, step, ownTab, book, isInCircle);
  return cellAt(end, columnIndex(end.tab, path.at(-1)!.column), ownTab, isInCircle);
}

/** An axis points straight at its row, as one would by hand. A reference looks its key up. */
export function follow(
  from: Position,
  step: ColumnName,
  ownTab: Tab,
  book: Book,
  isInCircle = false,
): Position {
  const link = book.project.catalog.link(step.table, step.column)!;
  const tab = book.tab(link.table);
  const column = columnIndex(from.tab, step.column);
  const { origin, values } = from.tab.table.columns[column]!;
  const blankRow = tab.table.rowCount;
  const { rows, mayBeBlank } = rowsAlong(link)(from.rows)(tab);
  const [key, ...otherKeys] = tab.table.key.map((name) => columnIndex(tab, name));
  const keys = key === undefined || otherKeys.length > 0 ? undefined : rangeOf(tab, key);
  const isFixed = origin === "axis" && !from.match;
  if (!isFixed && keys && matchAgrees(values, keys.column!, link)) {
    const cell = cellAt(from, column, ownTab, isInCircle);
    const match = excel`MATCH(${cell},${keys},0)`;
    const orBlank = excel`IF(${cell}="",${blankRow + 1},${match})`;
    return { tab, rows, mayBeBlank, match: mayBeBlank ? orBlank : match };
  }
  if (
    link.rows.includes(-1) &&
    link.rows.some((target, row) => target < 0 && !isBlank(valueAt(values, row)))
  )
    throw new NoEquivalent(`${step.table}.${step.column} names a row that ${link.table} lacks`);
  return { tab, rows, mayBeBlank };
}

/** Formulas follow the same few links again and again, and a sheet may have a million rows. */
const rowsAlong = memoize((link: Reference) =>
  memoize((from: Int32Array) =>
    memoize(({ table: { rowCount: blankRow } }: Tab) => {
      const rows = from.map((row) => {
        const target = link.rows[row] ?? -1;
        return target < 0 ? blankRow : target;
      });
      return { rows, mayBeBlank: rows.includes(blankRow) };
    }),
  ),
);

/** Excel's MATCH reads wildcards, ignores letter case and tells "3" from 3. */
function matchAgrees(wanted: Vector, keys: Vector, link: Reference): boolean {
  const index = indexOf(keys);
  return link.rows.every((target, row) => {
    const key = valueAt(wanted, row);
    if (typeof key === "string" && /[*?~]|^[^]{256}/.test(key)) return false;
    if (target < 0) return true;
    return key === valueAt(keys, target) && index.parts.firstOf(index.find(key)) === target;
  });
}
