import { type JsonPath, memoize, type ParentTable } from "../../table/index.ts";
import { checkTableSize } from "../limits.ts";
import type { TablePlacement } from "./placement.ts";
import type { Shape } from "./shape.ts";
import type { TreeNode } from "./span-tree.ts";
import type { TreeTable } from "./table.ts";

/** The arrays in a table's records, by the part that opens each as a long table. */
export function nestedArrays({ root, placement }: TreeTable): Map<string, JsonPath> {
  const arrays = root.all().filter(isOutermostArray);
  return new Map(arrays.map(({ path }) => [partAt(placement, path), path]));
}

function isOutermostArray({ path, longest }: Shape): boolean {
  return longest >= 0 && path.length > 0 && path.every((step) => typeof step === "string");
}

function partAt({ part }: TablePlacement, path: JsonPath): string {
  return [part, ...path].filter(Boolean).join(".");
}

/** An array in a table's records that is too long to be columns. */
export interface LongArray {
  /** What a column in its place would be called. */
  readonly name: string;
  /** The part that opens its items as a long table. */
  readonly part: string;
  /** How many columns of that table name the parent, and how many indexes follow them. */
  readonly ownerColumns: number;
  readonly depth: number;
  /** What those first columns hold for the items of a saved row. */
  ownerAt(row: number): readonly string[];
  /** Its length at each depth, going by the first items. Empty if the row has no such array. */
  sizeAt(row: number): readonly number[];
}

const longShapesIn = memoize((root: Shape) =>
  root.all().filter((shape) => shape.isLong && isOutermostArray(shape)),
);

export const longArraysOf = memoize((parent: TreeTable): readonly LongArray[] => {
  const { placement, root } = parent;
  return longShapesIn(root).map(({ path }) => {
    const parentKey = keyColumnsOf(parent);
    const sizeAt = (row: number) => arraySize(parent, row, path);
    return {
      name: path.join("."),
      part: partAt(placement, path),
      ownerColumns: parentKey.length,
      depth: placement.records.reduce((most, _, row) => Math.max(most, sizeAt(row).length), 1),
      ownerAt: (row) => parentKey.map(({ entryAt }) => entryAt(row)),
      sizeAt,
    };
  });
});

/** As `LongArray.sizeAt`, for any array in a table's records. */
export function arraySize({ tree, placement }: TreeTable, row: number, path: JsonPath): number[] {
  const size: number[] = [];
  let node = tree.find(placement.records[row]!, path);
  while (node !== undefined && tree.kind(node) === "array") {
    const children = tree.children(node);
    size.push(children.length);
    node = children[0];
  }
  return size;
}

/** A row for each item of a nested array, named by its parent's key and its index at each depth. */
export function nestedPlacement(parent: TreeTable, part: string, path: JsonPath): TablePlacement {
  const { tree, placement, file } = parent;
  const parentKey = keyColumnsOf(parent);
  const records: TreeNode[] = [];
  /** For each record, the address of its array, and its index there. */
  const [arrayKeys, indexes]: [string[][], number[]] = [[], []];
  const arrays: { node: TreeNode; arrayKey: string[] }[] = [];
  const parentRows: number[] = [];
  const parentsByKey = new Map<string, number>();

  function collect(node: TreeNode, arrayKey: string[]): void {
    arrays.push({ node, arrayKey });
    tree.children(node).forEach((child, index) => {
      if (tree.kind(child) === "array") return collect(child, [...arrayKey, String(index)]);
      arrayKeys.push(arrayKey);
      indexes.push(index);
      checkTableSize(file, records.push(child), 0);
    });
  }
  placement.records.forEach((record, row) => {
    const array = tree.find(record, path);
    if (array === undefined || tree.kind(array) !== "array") return;
    const arrayKey = parentKey.map(({ entryAt }) => entryAt(row));
    collect(array, arrayKey);
    parentsByKey.set(arrayKey.join("\0"), row);
    while (parentRows.length < records.length) parentRows.push(row);
  });

  const depth = arrays.reduce(
    (most, { arrayKey }) => Math.max(most, arrayKey.length),
    parentKey.length,
  );
  checkTableSize(file, records.length, depth, tree.text.length);
  const address = Array.from({ length: depth + 1 }, (_, step) => ({
    name: parentKey[step]?.name ?? "index",
    entries: arrayKeys.map((arrayKey, row) =>
      step === arrayKey.length ? String(indexes[row]) : (arrayKey[step] ?? ""),
    ),
  }));
  const innermost = arrays.filter(({ arrayKey }) => arrayKey.length === depth);
  const byArrayKey = new Map(innermost.map(({ node, arrayKey }) => [arrayKey.join("\0"), node]));
  let rowsLocked: string | undefined;
  if (arrayKeys.some((arrayKey) => arrayKey.length < depth))
    rowsLocked = "Its arrays are nested to different depths.";
  if (byArrayKey.size < innermost.length) rowsLocked = "Two of its parents have the same key.";
  // Unless the rows are locked, an item can be given to another parent by its key.
  const rowOf: ParentTable["rowOf"] = (item, entryAt) =>
    rowsLocked
      ? parentRows[item]!
      : (parentsByKey.get(parentKey.map((_, column) => entryAt(column)).join("\0")) ?? -1);
  return {
    part,
    records,
    address,
    rowsLocked,
    arrays: rowsLocked ? undefined : byArrayKey,
    parent: { source: parent.table, rowOf },
  };
}

/** The columns that name a parent, or else its number. A file's only record needs none. */
function keyColumnsOf({ table, placement }: TreeTable) {
  const columns = (table.key ?? ["id", "Id", "ID", "key", "name"])
    .map((name) => ({ name, index: table.columns.findIndex((column) => column.name === name) }))
    .filter(({ index }) => index >= 0)
    .slice(0, table.key?.length ?? 1)
    .map(({ name, index }) => ({ name, entryAt: (row: number) => table.entry(row, index) ?? "" }));
  const isNumbered = columns.length === 0 && placement.container !== undefined;
  return isNumbered ? [{ name: "row", entryAt: (row: number) => String(row + 1) }] : columns;
}
