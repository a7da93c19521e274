import type { JsonPath } from "../../table/problem.ts";
import { checkTableSize } from "../limits.ts";
import type { Site } from "./site.ts";
import type { Shape } from "./shape.ts";
import type { JsonTable } from "./table.ts";
import type { JsonNode } from "./tree.ts";

/** The arrays in a table's records, by the part that opens each as a long table. */
export function nestedArrays({ root, site }: JsonTable): Map<string, JsonPath> {
  const isOutermost = ({ path, longest }: Shape) =>
    longest > 0 && path.length > 0 && path.every((step) => typeof step === "string");
  const arrays = root.all().filter(isOutermost);
  return new Map(arrays.map(({ path }) => [[site.part, ...path].filter(Boolean).join("."), path]));
}

/** A row for each item of a nested array, named by its parent's key and its index at each depth. */
export function nestedSite(parent: JsonTable, part: string, path: JsonPath): Site {
  const { tree, site, table, file } = parent;
  const records: JsonNode[] = [];
  const parents: number[] = [];
  const indexes: string[][] = [];
  const trail: number[] = [];

  function collect(node: JsonNode, row: number): void {
    if (tree.kind(node) !== "array") {
      trail.forEach((index, depth) => ((indexes[depth] ??= [])[records.length] = String(index)));
      parents.push(row);
      checkTableSize(file, records.push(node), 0);
      return;
    }
    tree.children(node).forEach((child, index) => {
      trail.push(index);
      collect(child, row);
      trail.pop();
    });
  }
  site.records.forEach((record, row) => {
    const array = tree.find(record, path);
    if (array !== undefined && tree.kind(array) === "array") collect(array, row);
  });

  const keyColumns = (table.key ?? ["id", "Id", "ID", "key", "name"])
    .map((name) => table.columns.findIndex((column) => column.name === name))
    .filter((column) => column >= 0)
    .slice(0, table.key?.length ?? 1);
  const address = keyColumns.map((column) => {
    const keys = site.records.map((_, row) => table.entry(row, column) ?? "");
    return { name: table.columns[column]!.name, entries: parents.map((row) => keys[row]!) };
  });
  if (address.length === 0 && site.container !== undefined) {
    address.push({ name: "row", entries: parents.map((row) => String(row + 1)) });
  }
  for (const entries of indexes)
    address.push({ name: "index", entries: Array.from(records, (_, row) => entries[row] ?? "") });
  return {
    part,
    records,
    address,
    rowsLocked: "Its rows are the items of arrays in another table.",
  };
}
