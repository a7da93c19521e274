import type { RowId } from "../../table/edit.ts";
import { fail, type JsonPath } from "../../table/problem.ts";
import { entryOf, indexOfRow, type RevisedColumn } from "../../table/revision.ts";
import type { EditedTable } from "../document.ts";
import { NAME_TOKEN, setJsonPath } from "../json-path.ts";
import { applySplices, type Splice } from "../lines.ts";
import { movesColumns } from "../read-back.ts";
import { inOrder, orderOf } from "./field-order.ts";
import type { Shape } from "./shape.ts";
import type { JsonStyle } from "./style.ts";
import type { JsonTable } from "./table.ts";
import { isBare, quoterFor, quotesLiterals } from "./tokens.ts";
import { type JsonNode, JsonTree } from "./tree.ts";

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
  readonly quote: ReturnType<typeof quoterFor>;
  private readonly saved: JsonTable;
  private readonly edited: EditedTable;
  private readonly style: JsonStyle;
  private readonly fields: Field[];
  private readonly dropped: JsonPath[];
  /** Only when columns have moved. */
  private readonly order: Shape | undefined;

  constructor(saved: JsonTable, edited: EditedTable, style: JsonStyle) {
    this.style = style;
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
    this.quote = quoterFor(saved.tree.text);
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
    const tree = new JsonTree(file, kept);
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
      this.edited.placeholders?.note(file, index, tree, field.path);
      text = this.insert(text, field, field.path, token);
    }
    return this.order ? inOrder(new JsonTree(file, text), 0, this.order, this.style) : text;
  }

  private planChange(
    plan: Plan,
    tree: JsonTree,
    node: JsonNode,
    field: Field,
    token: string | undefined,
  ): void {
    const { path, isRenamed } = field;
    const savedPath = field.shape?.path ?? path;
    const [start, step] = [tree.memberStart(node), path.at(-1)];
    const name = NAME_TOKEN.exec(tree.text.slice(start, tree.start(node)))?.[0];
    const isSibling =
      name && typeof step === "string" && sameSteps(path.slice(0, -1), savedPath.slice(0, -1));
    if (token === undefined || (isRenamed && !isSibling)) {
      plan.removals.push(savedPath);
      if (token !== undefined) plan.insertions.push([field, token]);
      return;
    }
    if (isRenamed && isSibling)
      plan.splices.push({ start, end: start + name.length, text: this.quote(step) });
    plan.splices.push({ start: tree.start(node), end: tree.end(node), text: token });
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

  private token(entry: string | null, field: Field, tree: JsonTree, old: JsonNode | undefined) {
    const replaced = old === undefined ? undefined : tree.source(old);
    if (replaced !== undefined && tree.entry(old) === entry) return replaced;
    if (entry === null) return "null";
    return isBare(entry, replaced, field.isQuoting) ? entry : this.quote(entry, replaced);
  }

  /** A new property goes where other records have it, and so does each parent that it lacks. */
  private insert(record: string, field: Field, path: JsonPath, token: string): string {
    const { file } = this.saved;
    const tree = new JsonTree(file, record);
    const parentPath = path.slice(0, -1);
    const parent = tree.find(0, parentPath);
    if (parent === undefined) {
      const empty = typeof path.at(-1) === "number" ? "[]" : "{}";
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
    const style = { ...this.style, isInline: this.style.isInline || !/[\r\n]/.test(record) };
    return setJsonPath(record, path, token, { insert: true, index, style, file });
  }

  /** Later items first, so that an array's earlier indexes still hold. */
  private removeAll(record: string, paths: readonly JsonPath[], index: number): string {
    return paths.reduceRight((text, path) => this.remove(text, path, index), record);
  }

  /** A parent that is left empty becomes what it once was, or goes if other records do without it. */
  private remove(text: string, path: JsonPath, index: number): string {
    const { file, root } = this.saved;
    const options = { insert: false, style: this.style, file };
    const without = setJsonPath(text, path, undefined, options);
    const parentPath = path.slice(0, -1);
    if (parentPath.length === 0 || without === text) return without;
    const tree = new JsonTree(file, without);
    if (tree.children(tree.find(0, parentPath)!).length > 0) return without;

    const former = this.edited.placeholders?.find(file, index, parentPath);
    if (former) return setJsonPath(without, parentPath, former, options);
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
