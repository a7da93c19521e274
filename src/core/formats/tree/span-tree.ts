import { type CellNote, type Entry, fail, type JsonPath } from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { MAX_TREE_DEPTH, MAX_TREE_VALUES } from "../limits.ts";
import { applySplices, lineAt, type Splice } from "../lines.ts";
import { refuseMergeConflict } from "../merge-conflict.ts";
import type { Around, Syntax } from "./syntax.ts";

/** A value's number in document order. The root is 0. */
export type TreeNode = number;
const KINDS = ["object", "array", "string", "number", "boolean", "null"] as const;
export type NodeKind = (typeof KINDS)[number];
const LAST_CONTAINER = KINDS.indexOf("array");

const [KIND, START, END, MEMBER_START, MEMBER_END, KEY, NEXT, FIELDS] = [0, 1, 2, 3, 4, 5, 6, 7];
/** A guess, which spares most files the copying of a growing array. */
const CHARACTERS_PER_VALUE = 24;
/** An object with more values in it than this is worth indexing, once it is searched twice. */
const WIDE = 64;
const LONG_LIST = 500;

/** What a syntax has to say of a value, beyond its kind and its span. */
export interface NodeTraits {
  /** Where that is not what the text says: `16` for `0x10`. */
  readonly entry?: string | undefined;
  /** A value whose note `isImplied` is not written here, so an edit adds it to its record. */
  readonly note?: CellNote | undefined;
  /** A string that is shown as it is written, and has no say in its column's type. */
  readonly isCode?: boolean | undefined;
  /** A container with no text of its own, whose members may lie among those of others. */
  readonly isScattered?: boolean | undefined;
}

/** The file's tree, and the record there that a text is or imitates, if the table has one. */
export interface RecordOrigin {
  readonly tree: SpanTree;
  readonly node: TreeNode | undefined;
}

/**
 * Where each value stands in a text, whatever its syntax. A parser builds it by calling `name`,
 * `open`, `close` and `value` in the text's order. It is one typed array, so a big file stays affordable.
 */
export class SpanTree {
  readonly syntax: Syntax;
  readonly file: string;
  readonly text: string;
  /** Each property that a later one of the same name overrules, with the object that has both. */
  readonly overruled = new Map<TreeNode, TreeNode>();
  /** Present in the tree of one record's text. */
  readonly origin: RecordOrigin | undefined;
  readonly traits = new Map<TreeNode, NodeTraits>();
  /** What was read although the game may not accept it. */
  readonly warnings: string[] = [];
  private fields: Int32Array;
  private count = 0;
  private readonly keys: string[] = [];
  private readonly keyIds = new Map<string, number>();
  /** By depth and key, the last property that was parsed. */
  private readonly lastProperties: TreeNode[][] = [];
  private searched: { object: TreeNode; byName?: Map<string | undefined, TreeNode> } | undefined;
  /** The children of the containers that have many, which a writer asks for at each row. */
  private longLists: Map<TreeNode, readonly TreeNode[]> | undefined;
  /** By value: its container, and its index there. Only a tree that is asked has them. */
  private places: { parents: Int32Array; indexes: Int32Array } | undefined;
  private readonly unclosed: TreeNode[] = [];
  /** Of the value that comes next, or -1. */
  private nextKey = -1;
  private nextMemberStart = -1;

  /** Throws a `Failure` that names `file` and the line of the first fault. */
  constructor(syntax: Syntax, file: string, text: string, origin?: RecordOrigin) {
    this.syntax = syntax;
    this.file = file;
    this.text = text;
    this.origin = origin;
    this.fields = new Int32Array(FIELDS * Math.ceil((text.length + 1) / CHARACTERS_PER_VALUE));
    if (!origin) refuseMergeConflict(file, text);
    syntax.parse(this, origin !== undefined);
    // Only parsing needs these, which outweigh the rest of a small file's tree.
    this.keyIds.clear();
    this.lastProperties.length = 0;
  }

  get size(): number {
    return this.count;
  }

  /** The tree of another whole file's text, in the same syntax. */
  withText(text: string): SpanTree {
    return new SpanTree(this.syntax, this.file, text);
  }

  /** The tree of one record's text, in the same syntax. `node` is the record that it is like. */
  record(text: string, node?: TreeNode): SpanTree {
    return new SpanTree(this.syntax, this.file, text, this.origin ?? { tree: this, node });
  }

  /** Names the value that comes next. Its member starts at `start`. */
  name(name: string, start: number): void {
    const key = this.keyIds.get(name) ?? this.keys.length;
    if (key === this.keys.length) this.keyIds.set(name, this.keys.push(name) - 1);
    const object = this.unclosed.at(-1)!;
    const last = (this.lastProperties[this.unclosed.length] ??= []);
    if ((last[key] ?? 0) > object) this.overruled.set(last[key]!, object);
    last[key] = this.count;
    this.nextKey = key;
    this.nextMemberStart = start;
  }

  /** For an item that starts before its value, at a dash or a tag. */
  startMember(start: number): void {
    this.nextMemberStart = start;
  }

  /** Says more of the value that comes next. */
  describe(traits: NodeTraits): void {
    this.traits.set(this.count, traits);
  }

  open(kind: "object" | "array", start: number): void {
    this.checkDepth(this.unclosed.push(this.add(kind, start)), start);
  }

  checkDepth(depth: number, offset: number): void {
    if (depth <= MAX_TREE_DEPTH) return;
    this.refuse(offset, `the file is nested more than ${MAX_TREE_DEPTH} deep, which is the limit.`);
  }

  /** A member may run on past its value, as it does to a closing tag. */
  close(end: number, memberEnd = end): void {
    this.finish(this.unclosed.pop()!, end, memberEnd);
  }

  value(kind: NodeKind, start: number, end: number, memberEnd = end): void {
    this.finish(this.add(kind, start), end, memberEnd);
  }

  refuse(offset: number, message: string): never {
    fail({ file: this.file, line: lineAt(this.text, offset) }, message);
  }

  warn(offset: number, message: string): void {
    this.warnings.push(`line ${lineAt(this.text, offset)} ${message}`);
  }

  kind(node: TreeNode): NodeKind {
    return KINDS[this.fields[node * FIELDS + KIND]!]!;
  }

  isContainer(node: TreeNode): boolean {
    return this.fields[node * FIELDS + KIND]! <= LAST_CONTAINER;
  }

  isScattered(node: TreeNode): boolean {
    return this.traits.get(node)?.isScattered ?? false;
  }

  isCode(node: TreeNode): boolean {
    return this.traits.get(node)?.isCode ?? false;
  }

  isImplied(node: TreeNode): boolean {
    return this.traits.get(node)?.note?.isImplied ?? false;
  }

  start(node: TreeNode): number {
    return this.fields[node * FIELDS + START]!;
  }

  end(node: TreeNode): number {
    return this.fields[node * FIELDS + END]!;
  }

  /** Where a property's name starts, or else the value. */
  memberStart(node: TreeNode): number {
    return this.fields[node * FIELDS + MEMBER_START]!;
  }

  memberEnd(node: TreeNode): number {
    return this.fields[node * FIELDS + MEMBER_END]!;
  }

  key(node: TreeNode): string | undefined {
    const id = this.fields[node * FIELDS + KEY]!;
    return id < 0 ? undefined : this.keys[id];
  }

  source(node: TreeNode): string {
    return this.text.slice(this.start(node), this.end(node));
  }

  /** What stands around a value in its member, such as its name and a colon. */
  around(node: TreeNode): Around {
    return {
      before: this.text.slice(this.memberStart(node), this.start(node)),
      after: this.text.slice(this.end(node), this.memberEnd(node)),
    };
  }

  /** A member's text, with its own value or another. */
  member(node: TreeNode, value = this.source(node)): string {
    const { before, after } = this.around(node);
    return before + value + after;
  }

  /** The whole text with another value in the place of this one. */
  replacing(node: TreeNode, value: string): string {
    return applySplices(this.text, [this.splice(node, value)]);
  }

  /** Puts another value in the place of this one. An emptied scattered one takes its line with it. */
  splice(node: TreeNode, text: string): Splice {
    const [start, end] = [this.start(node), this.end(node)];
    const isGone = text === "" && this.isScattered(node);
    return { start: isGone ? this.text.slice(0, start).trimEnd().length : start, end, text };
  }

  /** Undefined for an object or array, which is no cell. */
  entry(node: TreeNode | undefined): Entry {
    if (node === undefined || this.isContainer(node)) return undefined;
    const kind = this.kind(node);
    if (kind === "null") return null;
    const traits = this.traits.size > 0 ? this.traits.get(node) : undefined;
    if (traits?.entry !== undefined || traits?.isCode) return traits.entry ?? this.source(node);
    return kind === "string" ? this.syntax.unquote(this.source(node)) : this.source(node);
  }

  children(node: TreeNode): readonly TreeNode[] {
    const known = this.longLists?.get(node);
    if (known) return known;
    const children: TreeNode[] = [];
    const last = this.next(node);
    for (let child = node + 1; child < last; child = this.next(child)) children.push(child);
    if (children.length > LONG_LIST) (this.longLists ??= new Map()).set(node, children);
    return children;
  }

  /** Of two properties with one name the last counts, as it does for the game. */
  find(from: TreeNode, path: JsonPath): TreeNode | undefined {
    let node: TreeNode | undefined = from;
    for (const step of path) {
      const isIndex = typeof step === "number";
      if (node === undefined || this.kind(node) !== (isIndex ? "array" : "object"))
        return undefined;
      node = isIndex ? this.children(node)[step] : this.property(node, step);
    }
    return node;
  }

  /** The same for any two trees that differ only in their values and spans. */
  structure(): string {
    const codes: number[] = [];
    for (let node = 0, at = 0; node < this.count; node++, at += FIELDS) {
      const kind = this.isCode(node) ? KINDS.length : this.fields[at + KIND]!;
      codes.push(kind, this.fields[at + KEY]! + 1, this.next(node));
    }
    return JSON.stringify(this.keys) + String.fromCharCode(...codes);
  }

  /** The steps from the root to a value. */
  pathTo(node: TreeNode): JsonPath {
    const path: (string | number)[] = [];
    for (let at = node; at > 0; at = this.parent(at))
      path.push(this.key(at) ?? this.placesOfAll().indexes[at]!);
    return path.reverse();
  }

  /** The container that holds a value other than the root. */
  parent(node: TreeNode): TreeNode {
    return this.placesOfAll().parents[node]!;
  }

  private placesOfAll() {
    if (this.places) return this.places;
    const [parents, indexes] = [new Int32Array(this.count), new Int32Array(this.count)];
    for (let node = 0; node < this.count; node++) {
      for (let child = node + 1, index = 0; child < this.next(node); child = this.next(child)) {
        parents[child] = node;
        indexes[child] = index++;
      }
    }
    return (this.places = { parents, indexes });
  }

  private property(object: TreeNode, name: string): TreeNode | undefined {
    const children = () => this.children(object);
    if (this.searched?.object === object) {
      this.searched.byName ??= new Map(children().map((child) => [this.key(child), child]));
      return this.searched.byName.get(name);
    }
    if (this.next(object) - object > WIDE) this.searched = { object };
    return children().findLast((child) => this.key(child) === name);
  }

  private next(node: TreeNode): TreeNode {
    return this.fields[node * FIELDS + NEXT]!;
  }

  private add(kind: NodeKind, start: number): TreeNode {
    if (this.count === MAX_TREE_VALUES)
      this.refuse(
        start,
        `the file has more than ${formatCount(this.count)} values, which is the limit.`,
      );
    const at = this.count * FIELDS;
    if (at === this.fields.length) {
      const grown = new Int32Array(at * 2);
      grown.set(this.fields);
      this.fields = grown;
    }
    this.fields[at + KIND] = KINDS.indexOf(kind);
    this.fields[at + START] = start;
    this.fields[at + MEMBER_START] = this.nextMemberStart < 0 ? start : this.nextMemberStart;
    this.fields[at + KEY] = this.nextKey;
    this.nextKey = this.nextMemberStart = -1;
    return this.count++;
  }

  private finish(node: TreeNode, end: number, memberEnd: number): void {
    this.fields[node * FIELDS + END] = end;
    this.fields[node * FIELDS + MEMBER_END] = memberEnd;
    this.fields[node * FIELDS + NEXT] = this.count;
  }
}
