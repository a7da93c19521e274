import type { CellNote, SourceTable } from "../../table/index.ts";
import { columnNames, columnOfEntries } from "../cells/index.ts";
import type { TextTable } from "../format.ts";
import { checkTableSize } from "../limits.ts";
import { columnLocks, rowLocks } from "../locks.ts";
import { LITERAL_SPELLING, plainColumns, surveyedColumns } from "./columns.ts";
import { duplicateKeys } from "./duplicates.ts";
import { fieldsAt } from "./field-layout.ts";
import type { TablePlacement } from "./placement.ts";
import type { Shape } from "./shape.ts";
import type { SpanTree, TreeNode } from "./span-tree.ts";

export interface TreeTable {
  readonly file: string;
  readonly tree: SpanTree;
  readonly placement: TablePlacement;
  readonly table: SourceTable;
  readonly root: Shape;
  /** For each column, its place in a record. The key and address columns have none. */
  readonly fields: readonly (Shape | undefined)[];
  /** The first column holds the names of the container's properties. */
  readonly isKeyed: boolean;
}

const SCATTERED_RECORD = "A row's fields are set in separate places in the file.";

/** A file's first table `isMain`, and carries the warnings that are about the whole file. */
export function readTreeTable(tree: SpanTree, placement: TablePlacement, isMain = true): TreeTable {
  const { file } = tree;
  const { records, container } = placement;
  checkTableSize(file, records.length, 0);
  const { root, shapes, fieldNames } = fieldsAt(tree, placement);
  const isKeyed = container !== undefined && tree.kind(container) === "object";
  const keyName =
    root.isColumn && shapes.length === 1 ? "name" : fieldNames.includes("id") ? "key" : "id";
  const address = isKeyed
    ? [{ name: keyName, entries: records.map((node) => tree.key(node)!) }]
    : (placement.address ?? []);
  // The records' own fields have first call on a name.
  const names = columnNames([...fieldNames, ...address.map(({ name }) => name)]);
  const leading = address.map(({ entries }, index) => {
    const isFree = isKeyed || (placement.arrays && index < address.length - 1);
    const locked = isFree ? undefined : "It says where the value stands in the file.";
    return columnOfEntries({ name: names[shapes.length + index]!, locked }, entries);
  });

  const entryAt = (row: number, { path, last, count }: Shape) =>
    tree.entry(records.length === 1 && count === 1 ? last : tree.find(records[row]!, path));
  const warnings = [
    ...duplicateKeys(tree, records),
    ...(isMain ? tree.warnings : []).map((message) => ({ message, severity: "warning" as const })),
  ];
  const layout = { tree, placement, root, shapes, names };
  const columns =
    plainColumns(layout) ?? surveyedColumns(layout, (warning) => warnings.push(warning));

  const fields = [...address.map(() => undefined), ...shapes];
  function cellNote(row: number, column: number): CellNote | undefined {
    const [record, shape] = [records[row]!, fields[column]];
    const node = shape && tree.find(record, shape.path);
    if (node !== undefined) return tree.traits.get(node)?.note;
    if (!shape && column >= 0) return undefined;
    if (tree.isScattered(record)) return { text: SCATTERED_RECORD, isLocked: true };
    return tree.syntax.missingNote?.(tree, record, shape?.path ?? []);
  }
  const isValues = records.length > 0 && root.children.size === 0 && root.isColumn;
  const table: SourceTable = {
    part: placement.part,
    rowCount: records.length,
    columns: [...leading, ...columns],
    spelling: LITERAL_SPELLING,
    locks: {
      ...scatteredLocks(tree, records),
      ...tree.syntax.locks?.(tree, placement),
      ...(placement.rowsLocked && rowLocks(placement.rowsLocked)),
      ...(isValues && columnLocks("Each row is a single value.")),
    },
    clearedNote: tree.syntax.clearedNote?.(tree),
    cellNote: tree.traits.size > 0 || tree.syntax.missingNote ? cellNote : undefined,
    key: leading.length > 0 ? leading.map(({ name }) => name) : undefined,
    parent: placement.parent,
    warnings,
    entry(row, column) {
      const shape = fields[column];
      return shape ? entryAt(row, shape) : address[column]?.entries[row];
    },
    rowText: (row) => tree.source(records[row]!),
  };
  return { file, tree, placement, table, root, fields, isKeyed };
}

/** Only the values of a scattered record can be changed, since it has no text to add to or copy. */
function scatteredLocks(tree: SpanTree, records: readonly TreeNode[]): SourceTable["locks"] {
  if (tree.traits.size === 0 || !records.some((node) => tree.isScattered(node))) return undefined;
  return { ...columnLocks(SCATTERED_RECORD), ...rowLocks(SCATTERED_RECORD) };
}

/** Whether a format's table was read from a tree, and so knows the shape of its records. */
export function isTreeTable(table: object | undefined): table is TreeTable & TextTable {
  return table !== undefined && "tree" in table;
}
