import { entryOf, groupBy } from "../../../table/index.ts";
import type { EditedTable, TextTable } from "../../format.ts";
import { type Field, fieldsOf } from "../fields.ts";
import { setPath } from "../parser/index.ts";
import { nodeAt, sharingOf } from "../sharing/index.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { TreeTable } from "../table.ts";
import { inBrackets, quote, quoteKey } from "./scalars.ts";

/** Writes what is left once the anchors have their values: no cell that an alias already gives. */
export function writeOwnValues(saved: TreeTable & TextTable, edited: EditedTable) {
  const { tree, table, placement } = saved;
  const { links } = sharingOf(tree);
  const fields = fieldsOf(saved, edited);
  const entries = new Map(fields.map(({ column }) => [column, new Map(column.entries)]));
  for (const field of fields) {
    for (const [row, entry] of field.column.entries) {
      const node = nodeAt(saved, row, field);
      const link = links.get(node ?? -1);
      if (link && (!link.isInherited || entry === tree.entry(node)))
        entries.get(field.column)!.delete(row);
    }
  }

  const templates = new Map(edited.revision.templates);
  const added = edited.revision.rows.filter((row) => row < 0);
  const byText = groupBy(added.length > 0 ? placement.records.keys() : [], (row) =>
    table.rowText(row),
  );
  for (const row of added) {
    const template = templates.get(row);
    // A blank row that imitated its neighbour would inherit what that does.
    if (template === undefined) templates.set(row, " {}");
    const record = placement.records[byText.get(template ?? "")?.[0] ?? -1];
    if (record === undefined) continue;
    const differs = ({ column, path }: Field) =>
      entryOf(edited.revision, row, column) !== tree.entry(tree.find(record, path));
    const copy = unshared(tree, record, fields.filter(differs));
    templates.set(row, copy.text);
    for (const field of fields) {
      if (!differs(field) && copy.find(0, field.path) === undefined)
        entries.get(field.column)!.delete(row);
    }
  }
  const columns = edited.revision.columns.map((column) => ({
    ...column,
    entries: entries.get(column) ?? column.entries,
  }));
  return saved.write!({ ...edited, revision: { ...edited.revision, columns, templates } });
}

/** A copy of a record, in which each shared collection that holds one of these fields is its own. */
function unshared(tree: SpanTree, record: TreeNode, fields: readonly Field[]): SpanTree {
  const { links } = sharingOf(tree);
  const writer = tree.syntax.writerFor(tree.text);
  let copy = tree.record(tree.source(record), record);
  for (const { path } of fields) {
    const parents = path.map((_, depth) => path.slice(0, depth));
    const shared = parents.find((parent) => links.has(tree.find(record, parent) ?? -1));
    if (shared)
      copy = copy.record(setPath(copy, writer, shared, flowText(tree, tree.find(record, shared)!)));
  }
  return copy;
}

function flowText(tree: SpanTree, node: TreeNode): string {
  const kind = tree.kind(node);
  if (kind === "string") return inBrackets(quote(tree.entry(node)!));
  if (!tree.isContainer(node)) return tree.entry(node) ?? "null";
  const members = tree.children(node).map((child) => {
    const key = tree.key(child);
    return (key === undefined ? "" : `${quoteKey(key)}: `) + flowText(tree, child);
  });
  return kind === "array" ? `[${members.join(", ")}]` : `{${members.join(", ")}}`;
}
