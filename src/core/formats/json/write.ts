import type { RowId } from "../../table/edit.ts";
import { fail } from "../../table/problem.ts";
import { entryOf } from "../../table/revision.ts";
import type { EditedTable } from "../document.ts";
import { NAME_TOKEN } from "../json-path.ts";
import { applySplices, spliceRows } from "../lines.ts";
import { editedRows } from "../read-back.ts";
import { arraysOfRows } from "./items.ts";
import { type Member, withMembers } from "./members.ts";
import { RecordWriter } from "./record-writer.ts";
import { type JsonStyle, styleOf } from "./style.ts";
import type { JsonTable } from "./table.ts";
import type { JsonNode } from "./tree.ts";

export function writeJson(saved: JsonTable, edited: EditedTable): string {
  const { tree, site, table, file } = saved;
  const { records, container } = site;
  const { revision } = edited;
  const style = styleOf(tree.text);
  const writer = new RecordWriter(saved, edited, style);
  const touched = editedRows(revision);
  const keys = saved.isKeyed ? revisedKeys(saved, edited) : undefined;

  /** A row's new text, with its key if it has one; undefined when it has not changed. */
  function rewrite(row: RowId, index: number): string | undefined {
    if (!writer.isReshaped && !touched.has(row)) return undefined;
    const template = row < 0 ? revision.templates.get(row) : table.rowText(row);
    const neighbour = records[Math.min(Math.max(0, index - 1), records.length - 1)];
    const base = template ?? (neighbour === undefined ? "{}" : tree.source(neighbour));
    const record = writer.write(row, base, template === undefined);
    const node = records[row];
    const name =
      node === undefined ? "" : tree.text.slice(tree.memberStart(node), tree.start(node));
    if (!keys || (node !== undefined && keys[index] === tree.key(node))) return name + record;
    const key = writer.quote(keys[index]!);
    return (name ? name.replace(NAME_TOKEN, () => key) : key + style.colon) + record;
  }

  if (tree.isLines && container === 0) return spliceLines(saved, revision.rows, rewrite);
  const members: Member[] = Array.from(revision.rows, (row, index) => ({
    node: records[row],
    text: rewrite(row, index),
  }));
  const isReordered =
    members.length !== records.length || members.some(({ node }, index) => node !== records[index]);
  const changesHomes = revision.columns.some(
    ({ id, entries }) => id >= 0 && !saved.fields[id] && entries.size > 0,
  );
  if (site.arrays && (isReordered || changesHomes))
    return withItems(saved, arraysOfRows(saved, revision), members, style);
  if (!isReordered) {
    const splices = members.flatMap(({ node, text }) =>
      text === undefined ? [] : { start: tree.memberStart(node!), end: tree.end(node!), text },
    );
    return applySplices(tree.text, splices);
  }
  if (container === undefined)
    fail({ file }, `rows cannot be added, removed or moved. ${site.rowsLocked}`);
  const all = withNonRows(tree.children(container), records, members);
  const text = withMembers(tree, container, all, { ...style, isInline: style.space === "" });
  return applySplices(tree.text, [
    { start: tree.start(container), end: tree.end(container), text },
  ]);
}

/** Rewrites the arrays of a long table whose items have changed. `homes` has each member's array. */
function withItems(
  { tree, site }: JsonTable,
  homes: readonly JsonNode[],
  members: readonly Member[],
  style: JsonStyle,
): string {
  let next = 0;
  const splices = [...(site.arrays?.values() ?? [])].flatMap((array) => {
    const first = next;
    while (homes[next] === array) next++;
    const [items, old] = [members.slice(first, next), tree.children(array)];
    const isSame = ({ node, text }: Member, index: number) =>
      node === old[index] && text === undefined;
    if (items.length === old.length && items.every(isSame)) return [];
    const isInline = style.isInline || style.space === "";
    const text = withMembers(tree, array, items, { ...style, isInline });
    return { start: tree.start(array), end: tree.end(array), text };
  });
  return applySplices(tree.text, splices);
}

/** In JSON Lines a row runs to the end of its line, so that a comment there goes with it. */
function spliceLines(
  { tree, site }: JsonTable,
  rows: Int32Array,
  rewrite: (row: RowId, index: number) => string | undefined,
): string {
  const { text } = tree;
  const starts = site.records.map((node) => tree.start(node));
  const restOfLine = /[^\r\n]*/y;
  const rests = site.records.map((node) => {
    restOfLine.lastIndex = tree.end(node);
    return restOfLine.exec(text)![0];
  });
  const ends = site.records.map((node, row) => tree.end(node) + rests[row]!.length);
  return spliceRows(text, { starts, ends, home: text.length }, rows, (row, index) =>
    rewrite(row, index)?.concat(rests[row] ?? ""),
  );
}

/** Members that are no rows keep their index, since a game may count on it. */
function withNonRows(
  children: readonly JsonNode[],
  records: readonly JsonNode[],
  rows: readonly Member[],
): Member[] {
  const isRow = new Set(records);
  let next = 0;
  const members = children.flatMap((node) => (isRow.has(node) ? (rows[next++] ?? []) : { node }));
  return members.concat(rows.slice(next));
}

function revisedKeys({ file, table }: JsonTable, { revision }: EditedTable): string[] {
  const { name } = table.columns[0]!;
  const column = revision.columns.find(({ id }) => id === 0);
  if (column?.name !== name)
    fail({ file }, `the column ${name} holds the file's keys, and cannot be removed or renamed.`);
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
