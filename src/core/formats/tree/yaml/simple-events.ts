import {
  CHOMPING_MODE,
  COLLECTION_STYLE,
  type Event,
  EVENT_ID,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from "js-yaml";
import { MAX_TREE_DEPTH } from "../../limits.ts";

/** Tabs, control characters, surrogates, byte-order marks and lone carriage returns. */
const UNUSUAL_CHARACTER = /[^\n\r -~\u00a0-\ud7ff\ue000-\ufefe\uff00-\ufffd]|\r(?!\n)/;
const FIRST = String.raw`(?!\.\.\.|[-?,[\]{}&*!|>'"%@\x60](?<!-(?=[\w.])))`;
const words = (letter: string) => new RegExp(`${FIRST}${letter}+(?: +${letter}+)*`, "y");
const [IN_BLOCK, IN_BRACKETS] = [words(/[^ \r\n:#]/.source), words(/[^ \r\n:#,[\]{}]/.source)];
const QUOTED = /"[^"\\\r\n]*"|'[^'\r\n]*'/y;
const POP: Event = { type: EVENT_ID.POP };

/**
 * The events that js-yaml would give for a text of the simplest kind, in a fifth of its time: one
 * document with no anchor or tag, whose every value is on one line. Most games' files are such.
 * Undefined for any other text, valid or not.
 */
export function simpleEvents(text: string): Event[] | undefined {
  if (UNUSUAL_CHARACTER.test(text)) return undefined;
  const scanner = new Scanner(text);
  scanner.skipBlankLines();
  if (scanner.column < 0) return undefined;
  return scanner.block(1) && scanner.column < 0 && scanner.close() ? scanner.events : undefined;
}

/** Each method reads what its name says, or gives false. */
class Scanner {
  readonly events: Event[] = [
    { type: EVENT_ID.DOCUMENT, explicitStart: false, explicitEnd: false, directives: [] },
  ];
  /** Of the next member of a block, or -1 at the end of the text. */
  column = 0;
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
  }

  skipBlankLines(): void {
    const { text } = this;
    for (;;) {
      this.column = this.skipSpaces();
      const next = text[this.at];
      if (next !== "#" && next !== "\r" && next !== "\n" && next !== undefined) return;
      this.at = text.indexOf("\n", this.at) + 1;
      if (this.at === 0) return void (this.column = -1);
    }
  }

  block(depth: number): boolean {
    const { column } = this;
    const isList = this.isDash();
    if (!this.open(isList, COLLECTION_STYLE.BLOCK, depth)) return false;
    do if (!(isList ? this.item(depth) : this.field(column, depth))) return false;
    while (this.column === column && this.isDash() === isList);
    return this.column <= column && this.close();
  }

  close(): boolean {
    return this.events.push(POP) > 0;
  }

  private item(depth: number): boolean {
    this.at++;
    this.column += 1 + this.skipSpaces();
    const [start, count] = [this.at, this.events.length];
    if (!this.isDash() && this.value(IN_BLOCK, depth) && this.lineEnd()) return true;
    [this.at, this.events.length] = [start, count];
    return this.block(depth + 1);
  }

  private field(column: number, depth: number): boolean {
    if (!this.scalar(IN_BLOCK) || !this.skip(":")) return false;
    if (!this.lineEnd())
      return this.skipSpaces() > 0 && this.value(IN_BLOCK, depth) && this.lineEnd();
    const isNested = this.column > column || (this.column === column && this.isDash());
    return isNested ? this.block(depth + 1) : this.addScalar(-1, -1, SCALAR_STYLE.PLAIN);
  }

  private value(plain: RegExp, depth: number): boolean {
    const isList = this.text[this.at] === "[";
    if (!isList && this.text[this.at] !== "{") return this.scalar(plain);
    if (!this.open(isList, COLLECTION_STYLE.FLOW, depth + 1)) return false;
    const closer = isList ? "]" : "}";
    this.at++;
    this.skipSpaces();
    if (this.skip(closer)) return this.close();
    do {
      this.skipSpaces();
      const isNamed = () => this.scalar(IN_BRACKETS) && this.skip(":") && this.skipSpaces() > 0;
      if (!(isList || isNamed()) || !this.value(IN_BRACKETS, depth + 1)) return false;
      this.skipSpaces();
    } while (this.skip(","));
    return this.skip(closer) && this.close();
  }

  private scalar(plain: RegExp): boolean {
    const start = this.at;
    const first = this.text[start];
    const pattern = first === '"' || first === "'" ? QUOTED : plain;
    pattern.lastIndex = start;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    if (pattern === plain) return this.addScalar(start, this.at, SCALAR_STYLE.PLAIN);
    const style = first === '"' ? SCALAR_STYLE.DOUBLE_QUOTED : SCALAR_STYLE.SINGLE_QUOTED;
    return this.addScalar(start + 1, this.at - 1, style);
  }

  /** Moves to the next member, if no more than a comment is left of this line. */
  private lineEnd(): boolean {
    const start = this.at;
    const isSpaced = this.skipSpaces() > 0;
    const next = this.text[this.at] ?? "\n";
    const isEnd = next === "\n" || next === "\r" || (isSpaced && next === "#");
    if (isEnd) this.skipBlankLines();
    else this.at = start;
    return isEnd;
  }

  private isDash(): boolean {
    return this.text[this.at] === "-" && this.text[this.at + 1] === " ";
  }

  private skip(character: string): boolean {
    return this.text[this.at] === character && ++this.at > 0;
  }

  private skipSpaces(): number {
    const start = this.at;
    while (this.text[this.at] === " ") this.at++;
    return this.at - start;
  }

  private open(isList: boolean, style: SequenceEvent["style"], depth: number): boolean {
    const type = isList ? EVENT_ID.SEQUENCE : EVENT_ID.MAPPING;
    const start = this.at;
    this.events.push({
      type,
      start,
      anchorStart: -1,
      anchorEnd: -1,
      tagStart: -1,
      tagEnd: -1,
      style,
    });
    return depth < MAX_TREE_DEPTH;
  }

  private addScalar(valueStart: number, valueEnd: number, style: ScalarEvent["style"]): true {
    this.events.push({
      type: EVENT_ID.SCALAR,
      valueStart,
      valueEnd,
      anchorStart: -1,
      anchorEnd: -1,
      tagStart: -1,
      tagEnd: -1,
      style,
      chomping: CHOMPING_MODE.CLIP,
      indent: -1,
      fast: valueStart >= 0,
    });
    return true;
  }
}
