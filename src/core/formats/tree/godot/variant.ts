import { MAX_TREE_DEPTH } from "../../limits.ts";
import type { Span } from "../../lines.ts";

/** A value as Godot writes it. Its span takes in a type, as in `Array[int]([1])`. */
export interface Variant extends Span {
  /** A `word` is such as `inf`. A `call` is such as `Vector2(1, 2)`, and has its arguments as items. */
  readonly kind:
    "number" | "boolean" | "null" | "string" | "word" | "array" | "dictionary" | "call";
  /** The span of a collection's brackets, and else of the whole value. */
  readonly inner: Span;
  readonly items: readonly Variant[];
  /** For an item of a dictionary. */
  readonly key?: Variant | undefined;
  /** Of a call, or of a typed collection. */
  readonly type?: string | undefined;
}

const BLANKS = /(?:\s+|;[^\r\n]*)*/y;
const NUMBER = /-?\d+(\.\d*)?([eE][-+]?\d+)?(?![\w.])/y;
const WORD = /-?[A-Za-z_]\w*/y;
const STRING_START = /[&^@]?"/y;
const WORDS = new Map<string, Variant["kind"]>([
  ["true", "boolean"],
  ["false", "boolean"],
  ["null", "null"],
  ["nil", "null"],
  ...["inf", "-inf", "inf_neg", "nan"].map((word) => [word, "word"] as const),
]);
const ESCAPES: Readonly<Record<string, string>> = { b: "\b", t: "\t", n: "\n", f: "\f", r: "\r" };

/** Reads the values of Godot's text formats, which are alike in versions 3 and 4. */
export class VariantReader {
  at = 0;
  readonly text: string;
  readonly refuse: (offset: number, fault: string) => never;

  constructor(text: string, refuse: (offset: number, fault: string) => never) {
    this.text = text;
    this.refuse = refuse;
  }

  /** Moves past blanks and comments, and gives the character there. It is empty at the end. */
  peek(): string {
    this.take(BLANKS);
    return this.text.charAt(this.at);
  }

  /** Moves past what a sticky pattern matches here. */
  take(pattern: RegExp): string | undefined {
    const start = (pattern.lastIndex = this.at);
    return pattern.test(this.text)
      ? this.text.slice(start, (this.at = pattern.lastIndex))
      : undefined;
  }

  expect(character: string): void {
    if (this.peek() !== character) this.refuse(this.at, `a ${character} is missing`);
    this.at++;
  }

  value(depth = 0): Variant {
    const next = this.peek();
    const start = this.at;
    if (depth > MAX_TREE_DEPTH) this.refuse(start, `it is nested more than ${MAX_TREE_DEPTH} deep`);
    if (next === "[") return this.made("array", start, this.items("]", depth));
    if (next === "{") return this.made("dictionary", start, this.items("}", depth));
    if (this.take(NUMBER)) return this.made("number", start);
    if (this.take(STRING_START)) return this.string(start);
    const word = this.take(WORD) ?? this.refuse(start, "a value is missing");
    const kind = WORDS.get(word);
    if (kind) return this.made(kind, start);
    const isTyped = this.text[this.at] === "[" && /^(Array|Dictionary)$/.test(word);
    if (isTyped) this.take(/\[[^\]\r\n]*\]/y);
    if (this.peek() !== "(") this.refuse(start, `${word} is no value. A text needs double quotes`);
    const opening = this.at;
    const call = this.made(
      "call",
      opening,
      word === "Object" ? this.object(depth) : this.items(")", depth),
    );
    return { ...((isTyped && call.items[0]) || call), start, end: call.end, type: word };
  }

  private string(start: number): Variant {
    for (const { text } = this; text[this.at] !== '"'; this.at += text[this.at] === "\\" ? 2 : 1)
      if (this.at >= text.length) this.refuse(start, "a text does not close");
    this.at++;
    return this.made("string", start);
  }

  /** Reads from an opening bracket to past its closing one. */
  private items(closer: string, depth: number): Variant[] {
    const items: Variant[] = [];
    for (this.at++; this.peek() !== closer;) {
      const first = this.value(depth + 1);
      if (closer === "}") this.expect(":");
      items.push(closer === "}" ? { ...this.value(depth + 1), key: first } : first);
      if (this.peek() === ",") this.at++;
      else if (this.peek() !== closer)
        this.refuse(items.at(-1)!.end, `a comma or ${closer} is missing`);
    }
    this.at++;
    return items;
  }

  /** `Object(InputEventKey, "keycode": 65)`, whose properties no column shows. */
  private object(depth: number): Variant[] {
    this.at++;
    this.peek();
    this.take(WORD);
    while (this.peek() !== ")") {
      if (!this.take(/[,:]/y)) this.value(depth + 1);
    }
    this.at++;
    return [];
  }

  private made(kind: Variant["kind"], start: number, items: readonly Variant[] = []): Variant {
    return { kind, start, end: this.at, inner: { start, end: this.at }, items };
  }
}

/** A string's content. A line end in it is one character, whatever the file's. */
export function unquote(source: string): string {
  return source
    .slice(source.indexOf('"') + 1, -1)
    .replace(/\r\n|\\(u[\da-fA-F]{4}|U(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[^])/g, (_, code = "n") => {
      const escape = String(code);
      return escape.length > 1
        ? String.fromCodePoint(parseInt(escape.slice(1), 16))
        : (ESCAPES[escape] ?? escape);
    });
}

export function quote(value: string, newline = "\n"): string {
  return `"${value.replace(/["\\]/g, "\\$&").replaceAll("\r", "\\r").replaceAll("\n", newline)}"`;
}
