import { entryOf, fail, indexOfRow, type JsonPath, type RowId } from "../../../table/index.ts";
import type { EditedTable } from "../../format.ts";
import { applySplices, type Splice } from "../../lines.ts";
import { movesColumns } from "../../revised.ts";
import { inOrder, orderOf } from "./field-order.ts";
import { type Field, fieldsOf, tokenFor, valueSplice } from "../fields.ts";
import { setPath } from "./set-path.ts";
import type { Shape } from "../shape.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { SyntaxWriter } from "../syntax.ts";
import type { TreeTable } from "../table.ts";

/** Writes the text of one record at a time, changing only the values that differ. */
export function recordEditor(saved: TreeTable, edited: EditedTable, writer: SyntaxWriter) {
  const { file, root } = saved;
  const { revision, placeholders } = edited;
  /** The saved record that the one being written is, or is like. */
  let model: TreeNode | undefined;
  const parse = (record: string) => saved.tree.record(record, model);
  const fields = fieldsOf(saved, edited);
  const shown = new Set(fields.map(({ shape }) => shape));
  const dropped = saved.fields.flatMap((shape) => (shape && !shown.has(shape) ? [shape.path] : []));
  const code = saved.fields.findIndex((shape) => shape && shape.code > 0 && !shown.has(shape));
  if (code >= 0)
    fail(
      { file },
      `the column ${saved.table.columns[code]!.name} has code in it, so it cannot be removed here.`,
    );
  const order = movesColumns(revision) ? orderOf(fields.map(({ path }) => path)) : undefined;

  /** `base` is the record's saved text, or that of the record that it copies or imitates. */
  function writeRecord(row: RowId, base: string, isImitation: boolean, like?: TreeNode): string {
    model = like;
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
      const token = entry === undefined ? undefined : tokenFor(writer, entry, field, tree, node);
      if (node !== undefined) {
        const splice = token === undefined ? undefined : memberInPlace(tree, node, field, token);
        if (splice) {
          splices.push(splice);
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
    if (!field.isRenamed) return valueSplice(writer, tree, node, token);
    const step = field.path.at(-1);
    const isSibling = sameSteps(field.path.slice(0, -1), field.shape!.path.slice(0, -1));
    if (!isSibling || tree.key(node) === undefined || typeof step !== "string") return undefined;
    const parent = { tree, container: tree.find(0, field.path.slice(0, -1))! };
    const text = writer.member(step, token, tree.around(node), parent);
    return { start: tree.memberStart(node), end: tree.memberEnd(node), text };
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

  /** A new property goes where other records have it, and so does each parent that it lacks. */
  function insert(record: string, field: Field, path: JsonPath, token: string): string {
    const tree = parse(record);
    const [parentPath, step] = [path.slice(0, -1), path.at(-1)];
    const kind = typeof step === "number" ? "array" : "object";
    const parent = tree.find(0, parentPath);
    const added = addWithParents(tree, field, path, token);
    if (added !== undefined) return added;
    if (parent === undefined)
      return insert(insert(record, field, parentPath, writer.empty[kind]), field, path, token);
    const siblings = tree.children(parent);
    const refuse = (when: string) => fail({ file }, `${field.column.name} cannot be set ${when}.`);
    if (parent === 0 && tree.kind(0) !== kind) refuse("in a row that has no such fields");
    if (typeof step === "number" && step > siblings.length)
      refuse(`while ${[...parentPath, siblings.length].join(".")} is missing. Fill that in first`);
    const index = placeAmong(tree, parent, parentPath, field);
    return setPath(tree, writer, path, token, { insert: true, index });
  }

  /** Undefined unless the syntax has its own way, and the path fits what the record has. */
  function addWithParents(tree: SpanTree, field: Field, path: JsonPath, token: string) {
    if (!writer.add) return undefined;
    const depth = path.findLastIndex((_, at) => tree.find(0, path.slice(0, at)) !== undefined);
    const [parentPath, steps] = [path.slice(0, depth), path.slice(depth)];
    const container = tree.find(0, parentPath)!;
    const isItem = typeof steps[0] === "number";
    const count = tree.children(container).length;
    const fits = count === 0 || tree.kind(container) === (isItem ? "array" : "object");
    if (!tree.isContainer(container) || !fits) return undefined;
    const leavesGap = steps.some((step, at) => typeof step === "number" && step > (at ? 0 : count));
    if (leavesGap)
      fail(
        { file },
        `${field.column.name} cannot be set while an earlier item is missing. Fill that in first.`,
      );
    const index = isItem ? Number(steps[0]) : placeAmong(tree, container, parentPath, field);
    return writer.add({ tree, container }, steps, token, index);
  }

  /** A new property follows the last of those that it follows in the table. */
  function placeAmong(tree: SpanTree, parent: TreeNode, parentPath: JsonPath, field: Field) {
    const depth = parentPath.length;
    const earlier = new Set(
      fields
        .slice(0, fields.indexOf(field))
        .filter((other) => sameSteps(other.path.slice(0, depth), parentPath))
        .map((other) => other.path[depth]),
    );
    return tree.children(parent).findLastIndex((sibling) => earlier.has(tree.key(sibling))) + 1;
  }

  /** Later items first, so that an array's earlier indexes still hold. */
  function removeAll(record: string, paths: readonly JsonPath[], index: number): string {
    return paths.reduceRight((text, path) => remove(text, path, index), record);
  }

  function remove(text: string, path: JsonPath, index: number): string {
    const without = setPath(parse(text), writer, path, undefined);
    return without === text ? text : removeEmptied(without, path, index);
  }

  /** A parent that is left empty becomes what it once was, or goes if other records do without it. */
  function removeEmptied(without: string, path: JsonPath, index: number): string {
    const parentPath = path.slice(0, -1);
    if (parentPath.length === 0) return without;
    const tree = parse(without);
    const parent = tree.find(0, parentPath);
    // A scattered parent goes with its last member.
    if (parent === undefined) return removeEmptied(without, parentPath, index);
    if (tree.children(parent).length > 0) return without;

    const former = placeholders?.find(file, index, parentPath);
    if (former) return setPath(tree, writer, parentPath, former);
    // Without it, the later items of its array would move up.
    const step = parentPath.at(-1);
    if (typeof step === "number" && tree.find(0, parentPath.with(-1, step + 1)) !== undefined)
      return without;
    let shape: Shape | undefined = root;
    for (const step of parentPath) shape = shape?.children.get(step);
    const isOptional = former === "" || (shape && shape.count < root.count);
    return isOptional ? remove(without, parentPath, index) : without;
  }

  /** Whether every record has to be rewritten. */
  const isReshaped = Boolean(order) || dropped.length > 0 || fields.some((each) => each.isRenamed);
  return { isReshaped, writeRecord };
}

function sameSteps(one: JsonPath, other: JsonPath): boolean {
  return one.length === other.length && one.every((step, index) => step === other[index]);
}
