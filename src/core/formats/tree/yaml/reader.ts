import {
  type AliasEvent,
  COLLECTION_STYLE,
  type Event,
  EVENT_ID,
  getScalarValue,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from "js-yaml";
import { pastMatch } from "../../lines.ts";
import type { SpanTree } from "../span-tree.ts";
import { aliasesOf, type Use } from "./aliases.ts";
import { eventsOf } from "./events.ts";
import { decimalOf, plainKind } from "./scalars.ts";

const [TAB, LF, CR, SPACE, HASH, COMMA, COLON] = [9, 10, 13, 32, 35, 44, 58];
const COMMENT = /[ \t]+#[^\r\n]*/y;
const BLANKS_TO_LINE_END = /[ \t]*(?=[\r\n]|$)/y;
const NO_COLON = {
  text: "This name has no colon after it. Add one in a text editor.",
  isLocked: true,
};

/** What a value stands in: nothing, a list or mapping of lines, or brackets. */
type Context = "document" | "block" | "flow";

/**
 * Adds a stretch of YAML to a tree. The events say where most values start, and the reader finds
 * the dashes, colons, brackets and ends. In a block, a collection's span starts right after its
 * dash or colon, so that it can turn from `[]` into lines and back.
 */
export class YamlReader {
  readonly events: readonly Event[];
  /** The next event. */
  index = 0;
  /** In `input`, the end of what has been read. */
  cursor = 0;
  private readonly tree: SpanTree;
  private readonly input: string;
  /** What turns an offset in `input` into one in the tree's text. */
  private readonly shift: number;

  constructor(tree: SpanTree, input: string, shift: number) {
    this.tree = tree;
    this.input = input;
    this.shift = shift;
    this.events = eventsOf(input, (offset, message) => this.refuse(offset, message));
  }

  /** Adds the value whose first event is next. */
  value(context: Context): void {
    const event = this.events[this.index++]!;
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, context);
    if (event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return;
    const node = this.tree.size;
    const anchor = event.anchorStart < 0 ? undefined : this.anchorOf(event);
    if (anchor !== undefined) aliasesOf(this.tree).anchors.delete(anchor);
    if (event.type === EVENT_ID.SCALAR) this.scalar(event, context);
    else this.collection(event, context);
    if (anchor !== undefined) aliasesOf(this.tree).anchors.set(anchor, node);
  }

  /** The offset of the next token, past blanks and comments, and commas if `inFlow`. */
  nextToken(from = this.cursor, inFlow = false): number {
    const { input } = this;
    for (let at = from, inComment = false; ; at++) {
      const code = input.charCodeAt(at);
      if (code === LF || code === CR) inComment = false;
      else if (code === HASH) inComment = true;
      else if (at >= input.length) return at;
      else if (!inComment && code !== SPACE && code !== TAB && !(inFlow && code === COMMA))
        return at;
    }
  }

  private collection(event: MappingEvent | SequenceEvent, context: Context): void {
    const { tree, input, shift } = this;
    const isMapping = event.type === EVENT_ID.MAPPING;
    const inFlow = event.style === COLLECTION_STYLE.FLOW;
    // `[a: 1]` holds a mapping that has no braces.
    const hasBrackets = inFlow && (!isMapping || input[event.start] === "{");
    if (inFlow && !hasBrackets) tree.describe({ isScattered: true });
    const start = context === "block" ? this.cursor : this.nextToken(this.cursor, true);
    tree.open(isMapping ? "object" : "array", start + shift);
    this.cursor = event.start + Number(hasBrackets);
    if (isMapping) this.fields(inFlow);
    else this.items(inFlow);
    this.index++;
    if (hasBrackets) this.cursor = this.nextToken(this.cursor, true) + 1;
    const end = this.cursor;
    tree.close(end + shift, this.endMember(end, context));
  }

  private items(inFlow: boolean): void {
    while (this.events[this.index]!.type !== EVENT_ID.POP) {
      const start = this.nextToken(this.cursor, inFlow);
      this.tree.startMember(start + this.shift);
      this.cursor = inFlow ? start : start + 1;
      this.value(inFlow ? "flow" : "block");
    }
  }

  private fields(inFlow: boolean): void {
    const { tree, events, input } = this;
    const context = inFlow ? "flow" : "block";
    const keys: string[] = [];
    let merged: Use[] | undefined;
    while (events[this.index]!.type !== EVENT_ID.POP) {
      const start = this.nextToken(this.cursor, inFlow);
      const key = this.key(start);
      const colon = input.charCodeAt(this.cursor) === COLON ? this.cursor : this.nextToken();
      const hasColon = input.charCodeAt(colon) === COLON;
      if (hasColon) this.cursor = colon + 1;
      const uses = key === "<<" && input[start] === "<" && !tree.origin && this.mergedAnchors();
      if (uses) {
        merged = [...(merged ?? []), ...uses];
        this.endMember(this.cursor, context);
        continue;
      }
      keys.push(key);
      tree.name(key, start + this.shift);
      if (!hasColon) tree.describe({ note: NO_COLON });
      this.value(context);
    }
    if (merged) aliasesOf(tree).merge(merged, new Set(keys));
  }

  private key(start: number): string {
    const event = this.events[this.index++]!;
    if (event.type === EVENT_ID.SCALAR) {
      this.cursor = Math.max(start, event.valueEnd + Number(isQuoted(event)));
      return getScalarValue(this.input, event);
    }
    if (event.type !== EVENT_ID.ALIAS)
      this.refuse(start, "a list or mapping is used as a name here, which no column can show.");
    this.cursor = event.anchorEnd;
    const target = aliasesOf(this.tree).anchors.get(this.anchorOf(event));
    return this.tree.entry(target) ?? `*${this.anchorOf(event)}`;
  }

  /** Reads the `*a` or `[*a, *b]` after a merge key. Anything else makes it an ordinary name. */
  private mergedAnchors(): Use[] | undefined {
    const first = this.events[this.index]!;
    const isList = first.type === EVENT_ID.SEQUENCE;
    const aliases: AliasEvent[] = [];
    let next = this.index + Number(isList);
    for (let event = this.events[next]; event?.type === EVENT_ID.ALIAS; event = this.events[next]) {
      aliases.push(event);
      next++;
      if (!isList) break;
    }
    if (aliases.length === 0 || (isList && this.events[next++]!.type !== EVENT_ID.POP))
      return undefined;
    this.index = next;
    this.cursor = aliases.at(-1)!.anchorEnd;
    if (isList && first.style === COLLECTION_STYLE.FLOW)
      this.cursor = this.nextToken(this.cursor, true) + 1;
    return aliases.map((alias) =>
      aliasesOf(this.tree).use(this.anchorOf(alias), this.spanOf(alias)),
    );
  }

  /** In the text of one record, an alias of a collection is an empty one, which cannot be filled. */
  private alias(event: AliasEvent, context: Context): void {
    const { tree } = this;
    const [anchor, span] = [this.anchorOf(event), this.spanOf(event)];
    const memberEnd = this.endMember(event.anchorEnd, context);
    if (!tree.origin) return aliasesOf(tree).expand(aliasesOf(tree).use(anchor, span), memberEnd);
    const anchorTree = aliasesOf(tree).anchors.has(anchor) ? tree : tree.origin.tree;
    const target = aliasesOf(anchorTree).anchors.get(anchor);
    tree.describe({ entry: anchorTree.entry(target) ?? undefined });
    tree.value(
      target === undefined ? "object" : anchorTree.kind(target),
      span.start,
      span.end,
      memberEnd,
    );
  }

  private scalar(event: ScalarEvent, context: Context): void {
    const { tree, input, shift } = this;
    let { valueStart: start, valueEnd: end } = event;
    const isPlain = event.style === SCALAR_STYLE.PLAIN;
    if (isQuoted(event)) [start, end] = [start - 1, end + 1];
    else if (start < 0 || !isPlain) {
      const from = Math.max(this.cursor, event.anchorEnd, event.tagEnd);
      start = isPlain ? pastMatch(BLANKS_TO_LINE_END, this.input, from) : this.nextToken(from);
      end = isPlain ? start : start + input.slice(start, end).trimEnd().length;
      end = pastMatch(BLANKS_TO_LINE_END, this.input, end);
    }
    const isTaggedText =
      event.tagStart >= 0 && input.slice(event.tagStart, event.tagEnd) === "!!str";
    const source = isPlain ? input.slice(start, end) : "";
    const kind = isPlain && !isTaggedText ? plainKind(source) : "string";
    if (kind === "string" && !event.fast) tree.describe({ entry: getScalarValue(input, event) });
    else if (kind === "number" && source.length > 2 && decimalOf(source))
      tree.describe({ entry: decimalOf(source) });
    tree.value(kind, start + shift, end + shift, this.endMember(end, context));
  }

  /** Moves past a value. In a block, a comment on the rest of its line belongs to it. */
  private endMember(end: number, context: Context): number {
    const mayComment = context === "block" && this.input.charCodeAt(end) !== LF;
    this.cursor = mayComment ? pastMatch(COMMENT, this.input, end) : end;
    return this.cursor + this.shift;
  }

  private anchorOf({ anchorStart, anchorEnd }: Pick<AliasEvent, "anchorStart" | "anchorEnd">) {
    return this.input.slice(anchorStart, anchorEnd);
  }

  private spanOf({ anchorStart, anchorEnd }: AliasEvent) {
    return { start: anchorStart - 1 + this.shift, end: anchorEnd + this.shift };
  }

  private refuse(offset: number, message: string): never {
    return this.tree.refuse(offset + this.shift, message);
  }
}

function isQuoted({ style }: ScalarEvent): boolean {
  return style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED;
}
