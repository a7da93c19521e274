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

/** Values are replaced all at once. Adding or removing one moves the rest, so each is a step. */
interface Plan {
  readonly splices: Splice[];
  readonly insertions: [Field, string][];
  readonly removals: JsonPath[];
}

/** Writes the text of one record at a time, changing only the values that differ. */
export class RecordWriter {
  /** Whether every record has to be rewritten. */
  readonly isReshaped: boolean;
  private readonly saved: TreeTable;
  private readonly edited: EditedTable;
  private readonly writer: SyntaxWriter;
  private readonly fields: Field[];
  private readonly dropped: JsonPath[];
  /** Only when columns have moved. */
  private readonly order: Shape | undefined;

  constructor(saved: TreeTable, edited: EditedTable, writer: SyntaxWriter) {
    this.writer = writer;
    this.saved = saved;
    this.edited = edited;
    const { revision, types } = edited;
    this.fields = revision.columns.flatMap((column, index) => {
      const shape = saved.fields[column.id];
      if (column.id >= 0 && !shape) return [];
      const keepsName = column.name === saved.table.columns[column.id]?.name;
      return {
        column,
        isQuoting: quotesLiterals(types[index]!, shape, saved.table.columns[column.id]),
        isRenamed: shape !== undefined && !keepsName,
        shape,
        path:
          shape && keepsName
            ? shape.path
            : (edited.fieldPaths?.get(column.name) ?? this.pathFor(column.name)),
      };
    });
    const kept = new Set(this.fields.map(({ shape }) => shape));
    this.dropped = saved.fields.flatMap((shape) => (shape && !kept.has(shape) ? [shape.path] : []));

    this.order = movesColumns(revision) ? orderOf(this.fields.map(({ path }) => path)) : undefined;
    this.isReshaped =
      this.order !== undefined ||
      this.dropped.length > 0 ||
      this.fields.some((field) => field.isRenamed);
  }

  /** `base` is the record's saved text, or that of the record that it copies or imitates. */
  write(row: RowId, base: string, isImitation = false): string {
    const { file, root } = this.saved;
    const index = indexOfRow(this.edited.revision, row);
    const longArrays = isImitation ? root.all().filter((shape) => shape.isLong) : [];
    // These go first, since another column may have taken the name of one.
    const kept = this.removeAll(
      base,
      [...this.dropped, ...longArrays.map(({ path }) => path)],
      index,
    );
    const tree = this.saved.tree.record(kept);
    const plan: Plan = { splices: [], insertions: [], removals: [] };
    for (const field of this.fields) {
      const { column, shape, path, isRenamed } = field;
      if (row >= 0 && !isRenamed && !column.entries.has(row)) continue;
      let entry = entryOf(this.edited.revision, row, column);
      if (path.length === 0 && !tree.isContainer(0)) entry ??= null;
      const isTaken =
        !shape && this.fields.some((other) => other.shape && sameSteps(other.shape.path, path));
      const node = isTaken ? undefined : tree.find(0, shape?.path ?? path);
      if (node !== undefined && tree.isContainer(node)) {
        if (entry === undefined) continue;
        if (!isImitation) {
          fail(
            { file },
            `${column.name} cannot be set to "${entry}" in a record that has several values there.`,
          );
        }
      }
      const token = entry === undefined ? undefined : this.token(entry, field, tree, node);
      if (node !== undefined) this.planChange(plan, tree, node, field, token);
      else if (token !== undefined) plan.insertions.push([field, token]);
    }

    let text = this.removeAll(applySplices(kept, plan.splices), plan.removals, index);
    for (const [field, token] of plan.insertions) {
      this.noteEmptyParents(tree, index, field.path);
      text = this.insert(text, field, field.path, token);
    }
    return this.order ? inOrder(this.saved.tree.record(text), 0, this.order, this.writer) : text;
  }

  private planChange(
    plan: Plan,
    tree: SpanTree,
    node: TreeNode,
    field: Field,
    token: string | undefined,
  ): void {
    const { path, isRenamed } = field;
    const savedPath = field.shape?.path ?? path;
    const step = path.at(-1);
    const isSibling =
      tree.key(node) !== undefined &&
      typeof step === "string" &&
      sameSteps(path.slice(0, -1), savedPath.slice(0, -1));
    if (token === undefined || (isRenamed && !isSibling)) {
      plan.removals.push(savedPath);
      if (token !== undefined) plan.insertions.push([field, token]);
      return;
    }
    const text =
      isRenamed && isSibling
        ? this.writer.member(step, token, tree.around(node))
        : tree.member(node, token);
    plan.splices.push({ start: tree.memberStart(node), end: tree.memberEnd(node), text });
  }

  /** Looks at each parent of a value that is about to be put into a record. */
  private noteEmptyParents(record: SpanTree, row: number, path: JsonPath): void {
    for (let depth = 1; depth < path.length; depth++) {
      const parentPath = path.slice(0, depth);
      const node = record.find(0, parentPath);
      if (node !== undefined && record.children(node).length > 0) continue;
      const text = node === undefined ? "" : record.source(node);
      this.edited.placeholders?.note(record.file, row, parentPath, text);
    }
  }

  /** `stats.hp` goes into `stats` where records have that; any other name is one property. */
  private pathFor(name: string): JsonPath {
    const steps = name.split(".");
    const parent = this.saved.root
      .all()
      .find(
        ({ path, children, longest }) =>
          (children.size > 0 || longest >= 0) && path.join(".") === steps.slice(0, -1).join("."),
      );
    const last = steps.at(-1)!;
    if (!parent) return [name];
    return [...parent.path, parent.longest >= 0 && /^\d+$/.test(last) ? Number(last) : last];
  }

  /** Numbers that a file keeps in quotes stay in quotes, and text never turns into a number. */
  private token(entry: string | null, field: Field, tree: SpanTree, old: TreeNode | undefined) {
    const replaced = old === undefined ? undefined : tree.source(old);
    if (replaced !== undefined && tree.entry(old) === entry) return replaced;
    if (entry === null) return this.writer.empty.null;
    const wasQuoted =
      old !== undefined && tree.kind(old) === "string" && LITERAL.test(tree.entry(old)!);
    const isBare = LITERAL.test(entry) && !wasQuoted && !field.isQuoting;
    return isBare ? entry : this.writer.quote(entry, replaced);
  }

  /** A new property goes where other records have it, and so does each parent that it lacks. */
  private insert(record: string, field: Field, path: JsonPath, token: string): string {
    const { file } = this.saved;
    const tree = this.saved.tree.record(record);
    const parentPath = path.slice(0, -1);
    const parent = tree.find(0, parentPath);
    if (parent === undefined) {
      const empty = this.writer.empty[typeof path.at(-1) === "number" ? "array" : "object"];
      return this.insert(this.insert(record, field, parentPath, empty), field, path, token);
    }
    const siblings = tree.children(parent);
    const step = path.at(-1);
    if (parent === 0 && tree.kind(0) !== (typeof step === "number" ? "array" : "object"))
      fail({ file }, `${field.column.name} cannot be set in a row that has no such fields.`);
    if (typeof step === "number" && step > siblings.length) {
      fail(
        { file },
        `${field.column.name} cannot be set while ${[...parentPath, siblings.length].join(".")} is missing. Fill that in first.`,
      );
    }
    const depth = parentPath.length;
    const earlier = new Set(
      this.fields
        .slice(0, this.fields.indexOf(field))
        .filter((other) => sameSteps(other.path.slice(0, depth), parentPath))
        .map((other) => other.path[depth]),
    );
    const index = siblings.findLastIndex((sibling) => earlier.has(tree.key(sibling))) + 1;
    return setPath(tree, this.writer, path, token, { insert: true, index });
  }

  /** Later items first, so that an array's earlier indexes still hold. */
  private removeAll(record: string, paths: readonly JsonPath[], index: number): string {
    return paths.reduceRight((text, path) => this.remove(text, path, index), record);
  }

  /** A parent that is left empty becomes what it once was, or goes if other records do without it. */
  private remove(text: string, path: JsonPath, index: number): string {
    const { file, root } = this.saved;
    const without = setPath(this.saved.tree.record(text), this.writer, path, undefined);
    const parentPath = path.slice(0, -1);
    if (parentPath.length === 0 || without === text) return without;
    const tree = this.saved.tree.record(without);
    if (tree.children(tree.find(0, parentPath)!).length > 0) return without;

    const former = this.edited.placeholders?.find(file, index, parentPath);
    if (former) return setPath(tree, this.writer, parentPath, former);
    const shape = parentPath.reduce<Shape | undefined>(
      (above, step) => above?.children.get(step),
      root,
    );
    const isOptional = former === "" || (shape && shape.count < root.count);
    return isOptional ? this.remove(without, parentPath, index) : without;
  }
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
