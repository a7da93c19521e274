import { lineEndNear, lineStartAt, type Span, unmovedRows } from "../../lines.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { Member } from "../syntax.ts";

/** A stretch of a member's text. A scattered member has several. */
interface Piece extends Span {
  /** The member's place among the container's saved ones. */
  readonly owner: number;
}

/** The spans that make up a member, less those that stand outside `within`. */
function spansOf(tree: SpanTree, node: TreeNode, within: Span): Span[] {
  if (tree.isScattered(node))
    return tree.children(node).flatMap((child) => spansOf(tree, child, within));
  const [start, end] = [tree.memberStart(node), tree.memberEnd(node)];
  return start >= within.start && end <= within.end && !tree.isImplied(node)
    ? [{ start, end }]
    : [];
}

/**
 * The text of a container whose members stand on lines, with no commas. As many as possible stay
 * where they are, and so does all that lies between them. `lead` goes before the first member of an
 * empty container, and between members where none shows the way. `children` are the saved members
 * that stand on lines, where not all do.
 */
export function withLines(
  tree: SpanTree,
  container: TreeNode,
  members: readonly Member[],
  lead?: string,
  children = tree.children(container),
): string {
  const { text } = tree;
  const whole = { start: tree.start(container), end: tree.end(container) };
  const spans = children.map((child) => spansOf(tree, child, whole));
  const pieces = spans
    .flatMap((own, owner) => own.map((span): Piece => ({ ...span, owner })))
    .sort((one, other) => one.start - other.start);
  const places = new Map(children.map((child, index) => [child, index]));
  const owners = Int32Array.from(members, ({ node }) => places.get(node ?? -1) ?? -1);
  const textsOf = (at: number): string[] => {
    const own = members[at]!.text;
    return own === undefined
      ? spans[owners[at]!]!.map(({ start, end }) => text.slice(start, end))
      : [own];
  };
  const stays = unmovedRows(
    owners.map((owner, at) => (textsOf(at).length === spans[owner]?.length ? owner : -1)),
    children.length,
  );

  /** By owner: a staying member's texts, and the members that come to follow it. -1 is the start. */
  const staying = new Map<number, string[]>();
  const following = new Map<number, string[]>();
  let anchor = -1;
  owners.forEach((owner, at) => {
    if (stays[owner] && spans[owner]!.length > 0) staying.set((anchor = owner), textsOf(at));
    else if (following.has(anchor)) following.get(anchor)!.push(...textsOf(at));
    else following.set(anchor, textsOf(at));
  });

  const first = pieces[0];
  if (!first) return filled(text.slice(whole.start, whole.end), following.get(-1), lead);
  const usual = usualGap(text, pieces, lead);
  let written = following.get(-1)?.join(usual) ?? "";
  const append = (gap: string, piece: string) => (written += written === "" ? piece : gap + piece);
  let copied = first.start;
  for (const { start, end, owner } of pieces) {
    const between = text.slice(copied, start);
    const foreign = between.trimEnd();
    if (foreign) written += written === "" ? foreign.trimStart() : foreign;
    copied = end;
    const own = staying.get(owner);
    if (!own) continue;
    append(start === first.start ? usual : between.slice(foreign.length), own.shift()!);
    if (own.length === 0) for (const each of following.get(owner) ?? []) append(usual, each);
  }
  const head = text.slice(whole.start, first.start);
  return (written === "" ? head.trimEnd() : head) + written + text.slice(copied, whole.end);
}

/** New members go after the last word of an empty container, such as a heading or a comment. */
function filled(empty: string, texts: readonly string[] = [], lead = lineEndNear(empty)): string {
  const head = empty.trimEnd();
  return head + texts.map((each) => lead + each).join("") + empty.slice(head.length);
}

/** The line ends after the last member but one, and the last one's indent. */
function usualGap(text: string, pieces: readonly Piece[], lead: string | undefined): string {
  const [previous, last] = [pieces.at(-2), pieces.at(-1)!];
  const before = text.slice(lineStartAt(text, last.start), last.start);
  const indent = before.replace(/\S/g, " ");
  const newline = lineEndNear(text, last.end);
  if (!previous) return lead ?? newline + indent;
  const gap = text.slice(previous.end, last.start);
  if (!/[\r\n]/.test(gap)) return gap.trim() === "" ? gap : newline + indent;
  return (/^[ \t]*(\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/.test(gap) ? newline + newline : newline) + indent;
}
