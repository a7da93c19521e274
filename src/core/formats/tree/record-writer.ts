import {
  type ColumnType,
  entryOf,
  fail,
  indexOfRow,
  type JsonPath,
  type RevisedColumn,
  type RowId,
  type SourceColumn,
} from "../../table/index.ts";
import type { EditedTable } from "../format.ts";
import { applySplices, type Splice } from "../lines.ts";
import { movesColumns } from "../revised.ts";
import { inOrder, orderOf } from "./field-order.ts";
import { setPath } from "./set-path.ts";
import type { Shape } from "./shape.ts";
import { SpanTree, type TreeNode } from "./span-tree.ts";
import type { SyntaxWriter } from "./syntax.ts";
import type { TreeTable } from "./table.ts";

const LITERAL = /^(-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?|true|false)$/;

interface Field {
  readonly column: RevisedColumn;
  readonly isQuoting: boolean;
  readonly shape: Shape | undefined;
  readonly path: JsonPath;
  readonly isRenamed: boolean;
}

/** Writes the text of one record at a time, changing only the values that differ. */
export function recordEditor(saved: TreeTable, edited: EditedTable, writer: SyntaxWriter) {
  const { file, root, table } = saved;
  const { revision, types, fieldPaths, placeholders } = edited;
  const parse = (record: string) => saved.tree.record(record);
  const fields = revision.columns.flatMap((column, index): Field | [] => {
    const [shape, source] = [saved.fields[column.id], table.columns[column.id]];
    if (column.id >= 0 && !shape) return [];
    const keptPath = column.name === source?.name ? shape?.path : undefined;
    const path = keptPath ?? fieldPaths?.get(column.name) ?? pathFor(root, column.name);
    const isQuoting = quotesLiterals(types[index]!, shape, source);
    return { column, shape, path, isQuoting, isRenamed: shape !== undefined && !keptPath };
  });
  const shown = new Set(fields.map(({ shape }) => shape));
  const dropped = saved.fields.flatMap((shape) => (shape && !shown.has(shape) ? [shape.path] : []));
  const order = movesColumns(revision) ? orderOf(fields.map(({ path }) => path)) : undefined;

  /** `base` is the record's saved text, or that of the record that it copies or imitates. */
  function writeRecord(row: RowId, base: string, isImitation: boolean): string {
    const index = indexOfRow(revision, row);
    const longArrays = isImitation ? root.all().filter((shape) => shape.isLong) : [];
    // These go first, since another column may have taken the name of one.
    const tree = parse(removeAll(base, [...dropped, ...longArrays.map(({ path }) => path)], index));
    // Values are replaced all at once. Adding or removing one moves the rest, so each is a step.
    const splices: Splice[] = [];
    const insertions: [Field, string][] = [];
    const removals: JsonPath[] = [];
    for (const field of fields) {
      const { column, shape, path, isRenamed } = field;
      if (row >= 0 && !isRenamed && !column.entries.has(row)) continue;
      let entry = entryOf(revision, row, column);
      if (path.length === 0 && !tree.isContainer(0)) entry ??= null;
      const isTaken =
        !shape && fields.some((other) => other.shape && sameSteps(other.shape.path, path));
      const node = isTaken ? undefined : tree.find(0, shape?.path ?? path);
      if (node !== undefined && tree.isContainer(node)) {
        if (entry === undefined) continue;
        const message = `${column.name} cannot be set to "${entry}" in a record that has several values there.`;
        if (!isImitation) fail({ file }, message);
      }
      const token = entry === undefined ? undefined : tokenFor(entry, field, tree, node);
      if (node !== undefined) {
        const text = token === undefined ? undefined : memberInPlace(tree, node, field, token);
        if (text !== undefined) {
          splices.push({ start: tree.memberStart(node), end: tree.memberEnd(node), text });
          continue;
        }
        removals.push(shape?.path ?? path);
      }
      if (token !== undefined) insertions.push([field, token]);
    }

    let text = removeAll(applySplices(tree.text, splices), removals, index);
    for (const [field, token] of insertions) {
      noteEmptyParents(tree, index, field.path);
      text = insert(text, field, field.path, token);
    }
    return order ? inOrder(parse(text), 0, order, writer) : text;
  }

  /** A member's new text, unless its new name moves it to another parent. */
  function memberInPlace(tree: SpanTree, node: TreeNode, field: Field, token: string) {
    if (!field.isRenamed) return tree.member(node, token);
    const step = field.path.at(-1);
    const isSibling = sameSteps(field.path.slice(0, -1), field.shape!.path.slice(0, -1));
    if (!isSibling || tree.key(node) === undefined || typeof step !== "string") return undefined;
    return writer.member(step, token, tree.around(node));
  }

  /** Looks at each parent of a value that is about to be put into a record. */
  function noteEmptyParents(record: SpanTree, row: number, path: JsonPath): void {
    for (let depth = 1; depth < path.length; depth++) {
      const parentPath = path.slice(0, depth);
      const node = record.find(0, parentPath);
      if (node !== undefined && record.children(node).length > 0) continue;
      placeholders?.note(file, row, parentPath, node === undefined ? "" : record.source(node));
    }
  }

  /** Numbers that a file keeps in quotes stay in quotes, and text never turns into a number. */
  function tokenFor(entry: string | null, field: Field, tree: SpanTree, old: TreeNode | undefined) {
    const replaced = old === undefined ? undefined : tree.source(old);
    if (replaced !== undefined && tree.entry(old) === entry) return replaced;
    if (entry === null) return writer.empty.null;
    const wasQuoted =
      old !== undefined && tree.kind(old) === "string" && LITERAL.test(tree.entry(old)!);
    const isBare = LITERAL.test(entry) && !wasQuoted && !field.isQuoting;
    return isBare ? entry : writer.quote(entry, replaced);
  }

  /** A new property goes where other records have it, and so does each parent that it lacks. */
  function insert(record: string, field: Field, path: JsonPath, token: string): string {
    const tree = parse(record);
    const [parentPath, step] = [path.slice(0, -1), path.at(-1)];
    const kind = typeof step === "number" ? "array" : "object";
    const parent = tree.find(0, parentPath);
    if (parent === undefined)
      return insert(insert(record, field, parentPath, writer.empty[kind]), field, path, token);
    const siblings = tree.children(parent);
    const refuse = (when: string) => fail({ file }, `${field.column.name} cannot be set ${when}.`);
    if (parent === 0 && tree.kind(0) !== kind) refuse("in a row that has no such fields");
    if (typeof step === "number" && step > siblings.length)
      refuse(`while ${[...parentPath, siblings.length].join(".")} is missing. Fill that in first`);
    const depth = parentPath.length;
    const earlier = new Set(
      fields
        .slice(0, fields.indexOf(field))
        .filter((other) => sameSteps(other.path.slice(0, depth), parentPath))
        .map((other) => other.path[depth]),
    );
    const index = siblings.findLastIndex((sibling) => earlier.has(tree.key(sibling))) + 1;
    return setPath(tree, writer, path, token, { insert: true, index });
  }

  /** Later items first, so that an array's earlier indexes still hold. */
  function removeAll(record: string, paths: readonly JsonPath[], index: number): string {
    return paths.reduceRight((text, path) => remove(text, path, index), record);
  }

  /** A parent that is left empty becomes what it once was, or goes if other records do without it. */
  function remove(text: string, path: JsonPath, index: number): string {
    const without = setPath(parse(text), writer, path, undefined);
    const parentPath = path.slice(0, -1);
    if (parentPath.length === 0 || without === text) return without;
    const tree = parse(without);
    if (tree.children(tree.find(0, parentPath)!).length > 0) return without;

    const former = placeholders?.find(file, index, parentPath);
    if (former) return setPath(tree, writer, parentPath, former);
    let shape: Shape | undefined = root;
    for (const step of parentPath) shape = shape?.children.get(step);
    const isOptional = former === "" || (shape && shape.count < root.count);
    return isOptional ? remove(without, parentPath, index) : without;
  }

  /** Whether every record has to be rewritten. */
  const isReshaped = Boolean(order) || dropped.length > 0 || fields.some((each) => each.isRenamed);
  return { isReshaped, writeRecord };
}

/** `stats.hp` goes into `stats` where records have that; any other name is one property. */
function pathFor(root: Shape, name: string): JsonPath {
  const steps = name.split(".");
  const last = steps.pop()!;
  const containers = root
    .all()
    .filter(({ children, longest }) => children.size > 0 || longest >= 0);
  const parent = containers.find(({ path }) => path.join(".") === steps.join("."));
  if (!parent) return [name];
  return [...parent.path, parent.longest >= 0 && /^\d+$/.test(last) ? Number(last) : last];
}

function sameSteps(one: JsonPath, other: JsonPath): boolean {
  return one.length === other.length && one.every((step, index) => step === other[index]);
}

/** Whether a field's numbers, and its true and false, stand in quotes. */
function quotesLiterals(type: ColumnType, shape?: Shape, saved?: SourceColumn): boolean {
  if (!shape || !saved) return type === "text";
  if (shape.strings === 0 || shape.literals > 0) return false;
  if (type === "text") return true;
  // A word in a column of numbers says nothing of how numbers are written.
  return saved.values("text").others?.some((word) => LITERAL.test(String(word))) ?? false;
}
