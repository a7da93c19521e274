import {
  entryOf,
  fail,
  pristine,
  type Revision,
  type RowId,
  type Steps,
} from "../../../table/index.ts";
import type { EditedTable } from "../../format.ts";
import { applySplices, matchAt, spliceRows, unmovedRows } from "../../lines.ts";
import { editedRows, keptColumn, mapRowsInSteps } from "../../revised.ts";
import { arraysOfRows } from "./items.ts";
import { recordEditor } from "./record-writer.ts";
import { replaceValues } from "./replace-values.ts";
import type { TreeNode } from "../span-tree.ts";
import type { Member, SyntaxWriter } from "../syntax.ts";
import type { TreeTable } from "../table.ts";

export function* writeTree(saved: TreeTable, edited: EditedTable): Steps<string> {
  const { tree, file } = saved;
  const writer = tree.syntax.writerFor(tree.text);
  const { text, rest } = replaceValues(saved, edited, writer);
  if (isUnedited(rest.revision)) return text;
  const replaced = text === tree.text ? tree : tree.withText(text);
  // The table's nodes are numbers, which hold only while the tree has as many.
  if (replaced.size !== tree.size)
    fail({ file }, "not saved, because one edit changes how the file is read. Save it by itself.");
  return yield* restructure({ ...saved, tree: replaced }, rest, writer);
}

function isUnedited({ source, rows, columns }: Revision): boolean {
  const saved = pristine(source);
  return (
    rows.length === saved.rows.length &&
    rows.every((row, index) => row === index) &&
    columns.length === saved.columns.length &&
    columns.every(
      ({ id, name, entries }, index) =>
        id === index && name === saved.columns[id]!.name && entries.size === 0,
    )
  );
}

/** Adds, removes, renames and moves fields and rows, by rewriting each record that needs it. */
function* restructure(saved: TreeTable, edited: EditedTable, writer: SyntaxWriter): Steps<string> {
  const { tree, placement, file } = saved;
  const { records, container } = placement;
  const { revision } = edited;
  const lists = [container ?? [], ...(placement.arrays?.values() ?? [])].flat();
  if (revision.rows.length === 0 && lists.every((list) => tree.isScattered(list)))
    fail({ file }, "the table must keep a row, because the file has no way to write it with none.");
  const { isReshaped, writeRecord } = recordEditor(saved, edited, writer);
  const touched = editedRows(revision);
  const keys = saved.isKeyed ? revisedKeys(file, revision) : undefined;
  const rowArrays = placement.arrays && arraysOfRows(saved, revision);

  /** A row's new text, with its key if it has one. */
  function rewrite(row: RowId, index: number): string {
    const node = records[row];
    if (node !== undefined && tree.isScattered(node))
      fail(
        { file },
        `row ${index + 1} cannot gain or lose a field, because its fields are set in separate places in the file.`,
      );
    const template = node === undefined ? revision.templates.get(row) : tree.source(node);
    const neighbour = records[Math.min(Math.max(0, index - 1), records.length - 1)];
    const base =
      template ?? (neighbour === undefined ? writer.empty.object : tree.source(neighbour));
    const record = writeRecord(row, base, template === undefined, node ?? neighbour);
    const key = keys?.[index];
    const parent = { tree, container: rowArrays?.[index] ?? container ?? 0 };
    if (node === undefined && key === undefined) return writer.item?.(record, parent) ?? record;
    if (node === undefined) return writer.member(key!, record, undefined, parent);
    const isRenamed = key !== undefined && key !== tree.key(node);
    return isRenamed
      ? writer.member(key, record, tree.around(node), parent)
      : tree.member(node, record);
  }

  const texts = yield* mapRowsInSteps(revision, (row) => isReshaped || touched.has(row), rewrite);
  if (tree.syntax.isLines && container === 0) return spliceLines(saved, revision.rows, texts);
  const members: Member[] = Array.from(revision.rows, (row, index) => ({
    node: records[row],
    text: texts[index],
  }));
  const isReordered =
    members.length !== records.length || members.some(({ node }, index) => node !== records[index]);
  const changesArrays = revision.columns.some(
    ({ id, entries }) => id >= 0 && !saved.fields[id] && entries.size > 0,
  );
  if (rowArrays && (isReordered || changesArrays))
    return withItems(saved, rowArrays, members, writer);
  if (!isReordered) {
    const splices = members.flatMap(({ node, text }) =>
      text === undefined
        ? []
        : { start: tree.memberStart(node!), end: tree.memberEnd(node!), text },
    );
    return applySplices(tree.text, splices);
  }
  if (container === undefined)
    fail({ file }, `rows cannot be added, removed or moved. ${placement.rowsLocked}`);
  const all = (saved.isKeyed ? withOtherMembers : withNonRows)(
    tree.children(container),
    records,
    members,
  );
  return tree.replacing(container, writer.withMembers(tree, container, all, "rows"));
}

/** Rewrites the arrays of a long table whose items have changed. `rowArrays` has each member's array. */
function withItems(
  { tree, placement }: TreeTable,
  rowArrays: readonly TreeNode[],
  members: readonly Member[],
  writer: SyntaxWriter,
): string {
  let next = 0;
  const splices = [...(placement.arrays?.values() ?? [])].flatMap((array) => {
    const first = next;
    while (rowArrays[next] === array) next++;
    const [items, old] = [members.slice(first, next), tree.children(array)];
    const isSame = ({ node, text }: Member, index: number) =>
      node === old[index] && text === undefined;
    if (items.length === old.length && items.every(isSame)) return [];
    return tree.splice(array, writer.withMembers(tree, array, items, "items"));
  });
  return applySplices(tree.text, splices);
}

/** With a value to a line, a row runs to the end of its line, so that a comment there goes with it. */
function spliceLines(
  { tree, placement }: TreeTable,
  rows: Int32Array,
  texts: readonly (string | undefined)[],
): string {
  const { text } = tree;
  const starts = placement.records.map((node) => tree.start(node));
  const rests = placement.records.map((node) => matchAt(/[^\r\n]*/y, text, tree.end(node))!);
  const ends = placement.records.map((node, row) => tree.end(node) + rests[row]!.length);
  const lines = texts.map((each, index) => each?.concat(rests[rows[index]!] ?? ""));
  return spliceRows(text, { starts, ends, emptyAt: text.length }, rows, lines);
}

/** In an object, the members that are no rows stay where they are, and so do as many rows as can. */
function withOtherMembers(
  children: readonly TreeNode[],
  records: readonly TreeNode[],
  rows: readonly Member[],
): Member[] {
  const places = new Map(records.map((node, row) => [node, row]));
  const ids = Int32Array.from(rows, ({ node }) => places.get(node ?? -1) ?? -1);
  const stays = unmovedRows(ids, records.length);
  let next = 0;
  const members = children.flatMap((node): Member | Member[] => {
    const row = places.get(node);
    if (row === undefined) return { node };
    if (!stays[row]) return [];
    const first = next;
    next = ids.indexOf(row, first) + 1;
    while (next < ids.length && !stays[ids[next]!]) next++;
    return rows.slice(first, next);
  });
  return members.concat(rows.slice(next));
}

/** In an array, members that are no rows keep their index, since a game may count on it. */
function withNonRows(
  children: readonly TreeNode[],
  records: readonly TreeNode[],
  rows: readonly Member[],
): Member[] {
  const isRow = new Set(records);
  let next = 0;
  const members = children.flatMap((node) => (isRow.has(node) ? (rows[next++] ?? []) : { node }));
  return members.concat(rows.slice(next));
}

function revisedKeys(file: string, revision: Revision): string[] {
  const column = keptColumn(file, revision, 0, "holds the file's keys");
  const { name } = column;
  const rowByKey = new Map<string, RowId>();
  return Array.from(revision.rows, (row, index) => {
    const key = entryOf(revision, row, column) ?? "";
    const isNew = (id: RowId) => id < 0 || column.entries.has(id);
    if (key === "" && isNew(row))
      fail({ file }, `row ${index + 1} needs its ${name}, which is its key in the file.`);
    const twin = rowByKey.get(key);
    if (twin !== undefined && (isNew(row) || isNew(twin))) {
      fail(
        { file },
        `two rows have the ${name} "${key}", and the game would see only one. Change one of them.`,
      );
    }
    rowByKey.set(key, row);
    return key;
  });
}
