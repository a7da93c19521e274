import type { ColumnType, SourceColumn, Spelling } from "../../../table/index.ts";
import type { TreeTable } from "../table.ts";
import { resourceIndexOf } from "./build-tree.ts";

const COLUMN_TYPES = new Map<string | undefined, ColumnType>([
  ["int", "integer"],
  ["float", "number"],
  ["bool", "boolean"],
]);

/** A table's columns with the types and notes that its scripts give them. */
export function scriptedColumns({ tree, table, fields, placement }: TreeTable): SourceColumn[] {
  const nodes = resourceIndexOf(tree);
  return table.columns.map((column, id) => {
    const path = fields[id]?.path;
    if (!path) return column;
    const record = placement.records.find((each) => tree.find(each, path) !== undefined) ?? 0;
    const field = nodes.fields.get(tree.find(record, path) ?? -1);
    const type = COLUMN_TYPES.get(field?.type);
    // Godot writes 2.0 as 2 in a vector, whose numbers are floats either way.
    const isInVector = nodes.vectors.has(tree.find(record, path.slice(0, -1)) ?? -1);
    const spelling = floatSpelling(
      column.spelling,
      isInVector ? "never" : field?.type === "float" ? "new" : "kept",
    );
    return { ...column, spelling, note: field?.note, ...(type && { type, isTyped: true }) };
  });
}

/** `2` is a whole number to Godot, and divides as one, so a float keeps its point. */
function floatSpelling(spelling: Spelling, point: "never" | "kept" | "new"): Spelling {
  return {
    parse: (entry, type) => spelling.parse(entry, type),
    notation: (type, previous) => spelling.notation(type, previous),
    spell(value, type, previous) {
      const entry = spelling.spell(value, type, previous);
      if (!entry || type === "text") return entry;
      if (point === "never")
        return entry.replace(/^(-?\d+)\.0$/, previous?.endsWith(".0") ? "$&" : "$1");
      const isFloat = previous ? previous.includes(".") : point === "new";
      return isFloat ? entry.replace(/^-?\d+$/, "$&.0") : entry;
    },
  };
}
