import { matchAt } from "../../lines.ts";
import type { SpanTree } from "../span-tree.ts";

type TokenType = "name" | "keyword" | "number" | "string" | "symbol" | "end";

const BLANK = /\s+|--(?!\[=*\[).*|^#!.*/y;
const LONG_OPENING = /(?:--)?\[(=*)\[/y;
const WORD = /[\p{L}_][\p{L}\p{N}_]*/uy;
const NUMBER = /0[xX][\w.]*(?:(?<=[pP])[-+]\d+)?|(?:\d[\d_]*\.?|\.\d)(?:[eE][-+]\d|\w)*/y;
/** With the assignments and operators that Luau, PICO-8 and Garry's Mod add. */
const SYMBOL = /\.\.[.=]?|::|->|&&|\|\||<<|>>|\/\/=?|[-+*/%^<>=~!]=|[^]/y;
const KEYWORDS = new Set(
  "and break do else elseif end false for function if in local nil not or repeat return then true until while".split(
    " ",
  ),
);
const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }));

export function isLuaName(text: string): boolean {
  return /^[a-z_]\w*$/i.test(text) && !KEYWORDS.has(text) && text !== "goto";
}

/** A cursor over the tokens of a tree's text, which passes over comments. */
export class Tokens {
  type: TokenType = "end";
  text = "";
  start = 0;
  /** The token before this one, and where it ended. */
  previous = "";
  previousEnd = 0;
  private readonly tree: SpanTree;

  constructor(tree: SpanTree) {
    this.tree = tree;
    this.next();
  }

  next(): void {
    [this.previous, this.previousEnd] = [this.text, this.start + this.text.length];
    this.start = this.pastBlanks(this.previousEnd);
    const { text } = this.tree;
    const first = text.charAt(this.start);
    const isQuote = first === '"' || first === "'" || first === "`";
    const stringEnd = isQuote ? this.quotedEnd() : first === "[" ? this.longEnd(this.start) : 0;
    if (first === "") return this.become("end", "");
    if (stringEnd) return this.become("string", text.slice(this.start, stringEnd));
    const number = this.match(NUMBER, this.start);
    if (number) return this.become("number", number);
    const word = this.match(WORD, this.start);
    if (word) return this.become(KEYWORDS.has(word) ? "keyword" : "name", word);
    this.become("symbol", this.match(SYMBOL, this.start)!);
  }

  is(text: string): boolean {
    return this.text === text;
  }

  /** Moves past the token if it is this one. */
  take(text: string): boolean {
    if (!this.is(text)) return false;
    this.next();
    return true;
  }

  expect(text: string): void {
    if (!this.take(text)) this.refuse(`"${text}" is missing`);
  }

  /** Whether the text after this token starts so. */
  isFollowedBy(pattern: RegExp): boolean {
    return this.match(pattern, this.pastBlanks(this.start + this.text.length)) !== undefined;
  }

  startsLine(): boolean {
    return /[\r\n]/.test(this.tree.text.slice(this.previousEnd, this.start));
  }

  /** Moves past a token, and if it is an opening bracket, past all that it holds. */
  skip(): void {
    const [opening, start, closing] = [this.text, this.start, CLOSERS.get(this.text)];
    this.next();
    for (let depth = closing ? 1 : 0; depth > 0; this.next()) {
      if (this.is("")) this.refuse(`its closing ${closing} is missing`, start);
      depth += Number(this.is(opening)) - Number(this.text === closing);
    }
  }

  refuse(fault: string, offset = this.start): never {
    const found = this.match(/.{0,30}/y, offset)?.trim();
    this.tree.refuse(offset, `not valid Lua at ${found ? `"${found}"` : "the end"}: ${fault}.`);
  }

  private become(type: TokenType, text: string): void {
    this.type = type;
    this.text = text;
  }

  private match(pattern: RegExp, offset: number): string | undefined {
    return matchAt(pattern, this.tree.text, offset);
  }

  private pastBlanks(offset: number): number {
    for (let at = offset; ;) {
      const blank = this.match(BLANK, at);
      if (blank) at += blank.length;
      else if (this.tree.text.startsWith("--", at)) at = this.longEnd(at);
      else return at;
    }
  }

  /** The end of a text or comment in long brackets, or 0 if none starts there. */
  private longEnd(start: number): number {
    const opening = this.match(LONG_OPENING, start);
    if (!opening) return 0;
    const closing = opening.replace("--", "").replaceAll("[", "]");
    const at = this.tree.text.indexOf(closing, start + opening.length);
    return at < 0 ? this.refuse(`its closing ${closing} is missing`, start) : at + closing.length;
  }

  private quotedEnd(): number {
    const { text } = this.tree;
    for (let at = this.start + 1; at < text.length && text[at] !== "\n"; at++) {
      if (text[at] === text[this.start]) return at + 1;
      if (text[at] === "\\") at += this.match(/z\s*|\r\n|[^]/y, at + 1)?.length ?? 0;
    }
    return this.refuse("a text does not close on its line");
  }
}
