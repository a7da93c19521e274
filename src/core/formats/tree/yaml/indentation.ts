import { memoize } from "../../../table/index.ts";
import { lineStartAt, pastMatch } from "../../lines.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";

/** Blanks, comments, an anchor and a tag. */
const PROPERTIES = /(?:\s+|#[^\r\n]*|[&!]\S*)*/y;
/** A mapping or list that starts on the line of its dash. */
const COMPACT = /^[ \t]*(?:-\s|(?:"[^"\r\n]*"|'[^'\r\n]*'|[^\s"'[{&!#|>][^\r\n#]*?):(?:\s|$))/;
/** A line whose value is on the lines below. */
const OPEN_LINE = /(:|\s[|>][-+\d]*|\s[&!]\S+)\s*(#.*)?$/;
const LATER_LINE = /[\r\n]( *)(?=[^\s#])/g;
const USUAL_STEP = 2;

/** Where a record stands that has no neighbour: after a dash at the margin. */
export const AFTER_DASH = 1;

export function isCompact(value: string): boolean {
  return COMPACT.test(value);
}

/** Where a collection's first bracket, dash or name stands. */
export function bodyStart(tree: SpanTree, node: TreeNode): number {
  return pastMatch(PROPERTIES, tree.text, tree.start(node));
}

/** The column of an offset in the file, even in the text of one record. */
export function columnOf(tree: SpanTree, offset: number): number {
  const start = lineStartAt(tree.text, offset);
  return offset - start + (start === 0 ? startColumn(tree) : 0);
}

export const startColumn = memoize(({ origin, text }: SpanTree): number => {
  if (!origin) return 0;
  const { tree, node } = origin;
  return columnFitting(text, node === undefined ? AFTER_DASH : columnOf(tree, tree.start(node)));
});

/** The column where a value's text starts, as its later lines show it. Where they cannot, `likely`. */
export function columnFitting(value: string, likely: number): number {
  if (!isCompact(value)) return likely;
  const lines = Array.from(value.matchAll(LATER_LINE), ([, indent]) => indent!.length);
  if (lines.length === 0) return likely;
  const least = lines.reduce((one, other) => Math.min(one, other));
  const blanks = value.length - value.trimStart().length;
  const [first = "", second = ""] = value.split(/\s*[\r\n]\s*/, 2);
  const hasSibling = lines[0]! > least || (!OPEN_LINE.test(first) && isCompact(second));
  if (hasSibling) return Math.max(0, least - blanks);
  return likely + blanks <= least ? likely : Math.max(0, least - blanks - USUAL_STEP);
}

/** Moves every line but the first to the right, or to the left. */
export function shifted(value: string, by: number): string {
  if (by === 0) return value;
  return value.replace(/(?<=[\r\n]) *(?=[^\r\n])/g, ({ length }) =>
    " ".repeat(Math.max(0, length + by)),
  );
}
