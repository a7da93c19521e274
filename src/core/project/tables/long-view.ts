import { checkTableSize, columnLocks, columnOfEntries, rowLocks } from "../../formats/index.ts";
import {
  type ColumnType,
  type Entry,
  entryOf,
  fail,
  getOrMake,
  memoize,
  pristine,
  type RevisedColumn,
  type Revision,
  savedEntry,
  type SourceColumn,
  type SourceTable,
  valueAt,
  type Vector,
  VectorBuilder,
} from "../../table/index.ts";
import { isUntyped } from "./inference.ts";
import { columnsNumbered, stemsOf } from "./numbered-columns.ts";

/** The first columns of the long table: the parent's key, and the number in the columns' names. */
export const ADDRESS = ["parent", "slot"];

/** What a long table of numbered columns is made from. */
export interface ViewSpec {
  readonly table: string;
  readonly parent: string;
  readonly groups: readonly string[];
  readonly key: readonly string[];
  /** The types that `workbench.json` declares for the parent's columns, by name. */
  readonly types: Readonly<Record<string, ColumnType | undefined>>;
}

/**
 * A table's numbered columns with a row for each number. It keeps no edits of its own: it shows its
 * parent's, and an edit of one of its cells is made there.
 */
export interface LongView {
  readonly parent: string;
  readonly revision: Revision;
  readonly slots: readonly number[];
  /** For each group, the parent's column in each slot. */
  readonly members: readonly (readonly (RevisedColumn | undefined)[])[];
}

const views = memoize((_parent: Revision) => new Map<string, LongView>());
const sources = memoize((_parent: SourceTable) => new Map<string, SourceTable>());

export function longView(parent: Revision, spec: ViewSpec): LongView {
  return getOrMake(views(parent), JSON.stringify(spec), () => makeView(parent, spec));
}

function makeView(parent: Revision, spec: ViewSpec): LongView {
  const found = spec.groups.map((_, group) => membersIn(parent, spec, group));
  const slots = [...new Set(found.flatMap((each) => [...each.keys()]))].sort(
    (one, other) => one - other,
  );
  const members = found.map((each) => slots.map((slot) => each.get(slot)?.[0]));
  const key = spec.key.flatMap((name) => parent.columns.find((each) => each.name === name) ?? []);
  const layout = { parent: spec.parent, groups: spec.groups, types: spec.types, slots };
  const ids = [key, ...members].map((columns) => columns.map((column) => column?.id ?? null));
  const source = getOrMake(sources(parent.source), JSON.stringify([layout, ids]), () =>
    sourceOfView(parent.source, spec, { slots, members }, key),
  );

  const count = slots.length;
  const idOf = (row: number, slot: number) => row * count + slot;
  const saved = pristine(source);
  const keepsRows = parent.rows === pristine(parent.source).rows;
  const rows = keepsRows
    ? saved.rows
    : Int32Array.from({ length: parent.rows.length * count }, (_, at) =>
        idOf(parent.rows[Math.floor(at / count)]!, at % count),
      );
  const entries = saved.columns.map(() => new Map<number, Entry>());
  const put = (column: number, id: number, entry: Entry) =>
    entry === savedEntry(source, id, column) || entries[column]!.set(id, entry);
  if (!keepsRows || key.some((column) => column.entries.size > 0)) {
    parent.rows.forEach((row, index) => {
      const owner = keyEntry(index, key, (column) => entryOf(parent, row, column));
      for (const [slot, number] of slots.entries()) {
        put(0, idOf(row, slot), owner);
        put(1, idOf(row, slot), String(number));
      }
    });
  }
  members.forEach((columns, group) => {
    for (const [slot, column] of columns.entries())
      for (const [row, entry] of column?.entries ?? [])
        put(ADDRESS.length + group, idOf(row, slot), entry);
  });
  const columns = saved.columns.map((column, id) =>
    entries[id]!.size > 0 ? { ...column, entries: entries[id]! } : column,
  );
  const isSaved = keepsRows && entries.every(({ size }) => size === 0);
  const revision = isSaved ? saved : { ...saved, rows, columns };
  return { parent: spec.parent, revision, slots, members };
}

function membersIn({ columns }: Revision, { table, parent, groups }: ViewSpec, group: number) {
  const place = { config: ["tables", table, "groups", group] };
  const members = columnsNumbered(columns, groups[group]!);
  if (members.size === 0)
    fail(place, `${parent} has no column like ${groups[group]}, where # stands for a number.`);
  const [one, other] = [...members.values()].find(({ length }) => length > 1) ?? [];
  if (one && other) fail(place, `${one.name} and ${other.name} have the same number.`);
  return members;
}

/** As `keysOf` names a row. */
function keyEntry(row: number, key: readonly RevisedColumn[], read: (key: RevisedColumn) => Entry) {
  return key.length === 0 ? String(row + 1) : key.map((column) => read(column) ?? "").join("/");
}

function sourceOfView(
  parent: SourceTable,
  spec: ViewSpec,
  { slots, members }: Pick<LongView, "slots" | "members">,
  key: readonly RevisedColumn[],
): SourceTable {
  const count = slots.length;
  const rowCount = parent.rowCount * count;
  checkTableSize(spec.table, rowCount, members.length);
  const owners = Array.from(pristine(parent).rows, (row) =>
    keyEntry(row, key, ({ id }) => savedEntry(parent, row, id)),
  );
  const address = [
    owners.flatMap((owner) => slots.map(() => owner)),
    owners.flatMap(() => slots.map(String)),
  ];
  const locked = `It says where the value stands in ${spec.parent}.`;
  const stems = stemsOf(spec.groups, ADDRESS);
  const columns = [
    ...ADDRESS.map((name, id) => columnOfEntries({ name, locked }, address[id]!)),
    ...members.map((own, group) => joinedColumn(parent, stems[group]!, own, spec.types)),
  ];
  const memberAt = (row: number, column: number) => members[column - ADDRESS.length]?.[row % count];
  const entry = (row: number, column: number) =>
    address[column]?.[row] ??
    savedEntry(parent, Math.floor(row / count), memberAt(row, column)?.id ?? -1);
  const reason = `This table shows the numbered columns of ${spec.parent}. Add, remove and move rows and columns there.`;
  return {
    part: spec.groups.join(),
    rowCount,
    columns,
    spelling: parent.spelling,
    key: ADDRESS,
    locks: { ...rowLocks(reason), ...columnLocks(reason) },
    warnings: [],
    entry,
    cellNote(row, column) {
      if (column < ADDRESS.length) return undefined;
      const { id } = memberAt(row, column) ?? {};
      if (id === undefined) return { text: `${spec.parent} has no such column.`, isLocked: true };
      return id < 0 ? undefined : parent.cellNote?.(Math.floor(row / count), id);
    },
    rowText: (row) => JSON.stringify(columns.map((_, column) => entry(row, column))),
  };
}

/** From the narrowest to the widest. */
const TYPES: readonly ColumnType[] = ["boolean", "integer", "number", "text"];

/** One group's columns as one, a parent's row at a time. */
function joinedColumn(
  parent: SourceTable,
  name: string,
  members: LongView["members"][number],
  declared: ViewSpec["types"],
): SourceColumn {
  const present = members.filter((member) => member !== undefined);
  const filled = present.filter((member) => !isUntyped(parent, member));
  const stated = present.flatMap((member) => declared[member.name] ?? []);
  const types = stated.length > 0 ? stated : filled.map(({ id }) => parent.columns[id]!.type);
  const vectors = new Map<ColumnType, Vector>();
  function join(type: ColumnType): Vector {
    const joined = new VectorBuilder(parent.rowCount * members.length);
    members.forEach((member, slot) => {
      const values = parent.columns[member?.id ?? -1]?.values(type);
      for (let row = 0; row < parent.rowCount; row++)
        joined.set(row * members.length + slot, values ? valueAt(values, row) : null);
    });
    return joined;
  }
  return {
    name,
    type: TYPES.findLast((type) => types.includes(type)) ?? "text",
    isTyped: stated.length > 0,
    isMixed: filled.some(({ id }) => parent.columns[id]!.isMixed),
    spelling: (parent.columns[filled[0]?.id ?? -1] ?? parent).spelling,
    values: (type) => getOrMake(vectors, type, join),
  };
}
