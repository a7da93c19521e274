import { visit } from "jsonc-parser";
import { fail, type JsonPath } from "../../table/problem.ts";
import type { Entry } from "../../table/source.ts";
import { formatCount } from "../../text/format.ts";
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from "../limits.ts";
import { lineAt } from "../lines.ts";
import { syntaxMessage, withEscapesMasked } from "./syntax.ts";

/** A value's number in document order. The root is 0. */
export type JsonNode = number;
export type JsonKind = "object" | "array" | "string" | "number" | "boolean" | "null";

const [START, END, KEY_START, KEY, NEXT, FIELDS] = [0, 1, 2, 3, 4, 5];
/** An object with more values in it than this is worth indexing, once it is searched twice. */
const WIDE = 64;

/** Where each value stands in a JSON text. It is one typed array, so a big file stays affordable. */
export class JsonTree {
  readonly text: string;
  /** A value to a line. The root is then an array that has no brackets. */
  readonly isLines: boolean;
  /** Each property that a later one of the same name overrules, with the object that has both. */
  readonly overruled = new Map<JsonNode, JsonNode>();
  private fields = new Int32Array(FIELDS * 16);
  private count = 0;
  private readonly keys: string[] = [];
  private readonly keyIds = new Map<string, number>();
  /** By depth and key, the last property that was parsed. */
  private readonly lastProperties: JsonNode[][] = [];
  private searched: { object: JsonNode; byName?: Map<string | undefined, JsonNode> } | undefined;

  /** Throws a `Failure` that names `file` and the line of the first fault. */
  constructor(file: string, text: string, isLines = false) {
    this.text = text;
    this.isLines = isLines;
    if (!isLines) {
      this.parse(file, text, 0);
      return;
    }
    const root = this.add(0, -1, -1);
    for (const line of text.matchAll(/[^\r\n]+/g)) this.parse(file, line[0], line.index);
    this.finish(root, text.length);
  }

  kind(node: JsonNode): JsonKind {
    if (node === 0 && this.isLines) return "array";
    switch (this.text[this.start(node)]) {
      case "{":
        return "object";
      case "[":
        return "array";
      case '"':
        return "string";
      case "t":
      case "f":
        return "boolean";
      case "n":
        return "null";
      default:
        return "number";
    }
  }

  isContainer(node: JsonNode): boolean {
    const kind = this.kind(node);
    return kind === "object" || kind === "array";
  }

  start(node: JsonNode): number {
    return this.fields[node * FIELDS + START]!;
  }

  end(node: JsonNode): number {
    return this.fields[node * FIELDS + END]!;
  }

  /** Where a property's name starts, or else the value. */
  memberStart(node: JsonNode): number {
    const start = this.fields[node * FIELDS + KEY_START]!;
    return start < 0 ? this.start(node) : start;
  }

  key(node: JsonNode): string | undefined {
    const id = this.fields[node * FIELDS + KEY]!;
    return id < 0 ? undefined : this.keys[id];
  }

  source(node: JsonNode): string {
    return this.text.slice(this.start(node), this.end(node));
  }

  /** Undefined for an object or array, which is no cell. */
  entry(node: JsonNode | undefined): Entry {
    if (node === undefined || this.isContainer(node)) return undefined;
    const source = this.source(node);
    if (source.startsWith('"'))
      return source.includes("\\") ? String(JSON.parse(source)) : source.slice(1, -1);
    return source === "null" ? null : source;
  }

  children(node: JsonNode): JsonNode[] {
    const children: JsonNode[] = [];
    const last = this.next(node);
    for (let child = node + 1; child < last; child = this.next(child)) children.push(child);
    return children;
  }

  /** Of two properties with one name the last counts, as it does for the game. */
  find(from: JsonNode, path: JsonPath): JsonNode | undefined {
    let node: JsonNode | undefined = from;
    for (const step of path) {
      const isIndex = typeof step === "number";
      if (node === undefined || this.kind(node) !== (isIndex ? "array" : "object"))
        return undefined;
      node = isIndex ? this.children(node)[step] : this.property(node, step);
    }
    return node;
  }

  private property(object: JsonNode, name: string): JsonNode | undefined {
    const children = () => this.children(object);
    if (this.searched?.object === object) {
      this.searched.byName ??= new Map(children().map((child) => [this.key(child), child]));
      return this.searched.byName.get(name);
    }
    if (this.next(object) - object > WIDE) this.searched = { object };
    return children().findLast((child) => this.key(child) === name);
  }

  private next(node: JsonNode): JsonNode {
    return this.fields[node * FIELDS + NEXT]!;
  }

  private add(start: number, keyStart: number, key: number): JsonNode {
    const at = this.count * FIELDS;
    if (at === this.fields.length) {
      const grown = new Int32Array(at * 2);
      grown.set(this.fields);
      this.fields = grown;
    }
    this.fields[at + START] = start;
    this.fields[at + KEY_START] = keyStart;
    this.fields[at + KEY] = key;
    return this.count++;
  }

  private finish(node: JsonNode, end: number): void {
    this.fields[node * FIELDS + END] = end;
    this.fields[node * FIELDS + NEXT] = this.count;
  }

  private parse(file: string, source: string, base: number): void {
    const open: JsonNode[] = [];
    let [keyStart, key] = [-1, -1];
    const refuse = (offset: number, message: string) =>
      fail({ file, line: lineAt(this.text, base + offset) }, message);
    const add = (offset: number) => {
      const node = this.add(base + offset, keyStart, key);
      if (node === MAX_JSON_VALUES)
        refuse(offset, `the JSON has more than ${formatCount(node)} values, which is the limit.`);
      keyStart = key = -1;
      return node;
    };
    const begin = (offset: number) => {
      if (open.push(add(offset)) > MAX_JSON_DEPTH) {
        refuse(offset, `the JSON is nested more than ${MAX_JSON_DEPTH} deep, which is the limit.`);
      }
    };
    const end = (offset: number) => this.finish(open.pop()!, base + offset + 1);
    const masked = withEscapesMasked(source);
    const isMasked = masked !== source;
    visit(
      masked,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty: (found, offset, length) => {
          const name =
            isMasked && found.includes("__")
              ? String(JSON.parse(source.slice(offset, offset + length)))
              : found;
          keyStart = base + offset;
          key = this.keyIds.get(name) ?? this.keys.length;
          if (key === this.keys.length) this.keyIds.set(name, this.keys.push(name) - 1);
          const [object, last] = [open.at(-1)!, (this.lastProperties[open.length] ??= [])];
          if ((last[key] ?? 0) > object) this.overruled.set(last[key]!, object);
          last[key] = this.count;
        },
        onLiteralValue: (_, offset, length) => this.finish(add(offset), base + offset + length),
        onError: (code, offset, length) =>
          refuse(
            offset,
            syntaxMessage(code, source.slice(offset, offset + Math.min(length, 30)), this.isLines),
          ),
      },
      { allowTrailingComma: true, allowEmptyContent: this.isLines },
    );
  }
}
