import type { ColumnPinningState, SortingState } from "@tanstack/react-table";
import type { Pivot } from "./pivot.ts";

export interface Filter {
  readonly id: string;
  /** Text to contain, or a comparison such as `>=10`. */
  readonly condition?: string | undefined;
  /** The only texts to show. */
  readonly texts?: readonly string[] | undefined;
}

/** How a table is laid out on screen. None of it touches the file. Columns go by field id. */
export interface Arrangement {
  readonly sorting: SortingState;
  readonly columnSizing: Record<string, number>;
  readonly columnVisibility: Record<string, boolean>;
  /** Undefined freezes the columns that name the rows. */
  readonly columnPinning: ColumnPinningState | undefined;
  readonly filters: readonly Filter[];
  /** The only rows to show, such as those behind a point of a chart. */
  readonly only: Int32Array | undefined;
  readonly pivot: Pivot | undefined;
  readonly hasHeat: boolean;
  /** Set once the designer has moved a column. */
  readonly columnOrder?: readonly string[] | undefined;
  /** The table's columns when it was last shown, which is how a renamed one is recognised. */
  readonly known?: readonly string[];
}

/** The part of an arrangement that shows every row. */
export const UNFILTERED = { filters: [], only: undefined };

export const PLAIN_ARRANGEMENT: Arrangement = {
  sorting: [],
  columnSizing: {},
  columnVisibility: {},
  columnPinning: undefined,
  filters: [],
  only: undefined,
  pivot: undefined,
  hasHeat: false,
};

export type Arrange = (change: (now: Arrangement) => Partial<Arrangement>) => void;

/** A pivot has other columns than its table, so what named the old ones goes with a change of it. */
export function pivotedBy(pivot: Pivot | undefined): Partial<Arrangement> {
  return { pivot, filters: [], sorting: [], columnPinning: undefined, columnOrder: undefined };
}

/**
 * The arrangement for a table that now has these columns. A new name in the very place of one that
 * is gone is a rename, however that came about, and takes over its sort, filter, width and place.
 */
export function followColumns(arrangement: Arrangement, ids: readonly string[]): Arrangement {
  const { known = [], sorting, filters, pivot, columnPinning, columnOrder } = arrangement;
  if (known.length !== ids.length) return { ...arrangement, known: ids };
  if (known.every((id, index) => id === ids[index])) return arrangement;
  const renames = new Map(
    known.flatMap((id, index) =>
      ids.includes(id) || known.includes(ids[index]!) ? [] : [[id, ids[index]!]],
    ),
  );
  const taken = new Set(renames.values());
  const renamed = (id: string) => renames.get(id) ?? id;
  // What was kept for a deleted column of the new name is dropped.
  const inList = (list: readonly string[]) => list.filter((id) => !taken.has(id)).map(renamed);
  const inRules = <Rule extends { id: string }>(rules: readonly Rule[]) =>
    rules.filter(({ id }) => !taken.has(id)).map((rule) => ({ ...rule, id: renamed(rule.id) }));
  const inKeys = <Value>(record: Record<string, Value>) =>
    Object.fromEntries(
      Object.entries(record).flatMap(([id, value]) =>
        taken.has(id) ? [] : [[renamed(id), value]],
      ),
    );
  return {
    ...arrangement,
    known: ids,
    sorting: inRules(sorting),
    filters: inRules(filters),
    columnSizing: inKeys(arrangement.columnSizing),
    columnVisibility: inKeys(arrangement.columnVisibility),
    columnPinning: columnPinning && { ...columnPinning, start: inList(columnPinning.start) },
    columnOrder: columnOrder && inList(columnOrder),
    pivot: pivot && {
      down: pivot.down.map(renamed),
      across: renamed(pivot.across),
      value: renamed(pivot.value),
    },
  };
}

/** Fields in the designer's order. One that the order does not name follows its left neighbour. */
export function inOrder<Item extends { readonly id: string }>(
  fields: readonly Item[],
  order: readonly string[] | undefined,
): readonly Item[] {
  if (!order) return fields;
  const ranks = new Map(order.map((id, rank) => [id, rank]));
  let rank = -1;
  return fields
    .map((field) => ({ field, rank: (rank = ranks.get(field.id) ?? rank) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ field }) => field);
}
