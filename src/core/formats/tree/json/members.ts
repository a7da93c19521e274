import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { Member } from "../syntax.ts";
import { indentAt, type JsonStyle } from "./style.ts";

/** What stands around a saved member. */
interface Surroundings {
  /** Comments on the lines above, with the line ends before them. */
  readonly above: string;
  /** The line end and indent, or the space, just before it. */
  readonly space: string;
  readonly beforeComma: string;
  /** A comment on the rest of its line. */
  readonly beside: string;
}

const COMMENT = String.raw`\/\/[^\r\n]*|\/\*[^]*?\*\/`;
const COMMENT_OR_COMMA = new RegExp(`${COMMENT}|,`, "g");
const REST_OF_LINE = /^(?:[ \t]*\/\*(?:(?!\*\/).)*\*\/)*[ \t]*(?:\/\/[^\r\n]*)?(?=[\r\n])/;

function commaIn(gap: string): number {
  for (const match of gap.matchAll(COMMENT_OR_COMMA)) if (match[0] === ",") return match.index;
  return -1;
}

function splitSpace(gap: string): [string, string] {
  const blank = gap.slice(gap.trimEnd().length);
  const space = /(\r\n?|\n)?[ \t]*$/.exec(blank)![0];
  return [gap.slice(0, gap.length - space.length), space];
}

/** Takes apart the text between a container's members. */
function dissect(tree: SpanTree, container: TreeNode) {
  const children = tree.children(container);
  const gapFrom = (start: number, next: TreeNode | undefined) =>
    tree.text.slice(start, next === undefined ? tree.end(container) - 1 : tree.memberStart(next));
  const inside = gapFrom(tree.start(container) + 1, children[0]);
  const opening = REST_OF_LINE.exec(inside)?.[0] ?? "";
  const saved = new Map<TreeNode, Surroundings>();
  let rest = inside.slice(opening.length);
  let endsWithComma = false;
  children.forEach((child, index) => {
    const [above, space] = splitSpace(rest);
    const gap = gapFrom(tree.end(child), children[index + 1]);
    const comma = commaIn(gap);
    const beside = REST_OF_LINE.exec(gap.slice(comma + 1))?.[0] ?? "";
    saved.set(child, { above, space, beforeComma: gap.slice(0, Math.max(0, comma)), beside });
    rest = gap.slice(comma + 1 + beside.length);
    endsWithComma = comma >= 0;
  });
  return { opening, saved, closing: rest, endsWithComma };
}

/** The comments of removed members, by the next member that stays; undefined stands for the end. */
function orphanedComments(
  saved: ReadonlyMap<TreeNode, Surroundings>,
  members: readonly Member[],
): Map<TreeNode | undefined, string> {
  const kept = new Set(members.map((member) => member.node));
  const heirs = new Map<TreeNode | undefined, string>();
  let orphans = "";
  for (const [child, { above, space, beforeComma, beside }] of saved) {
    if (kept.has(child)) {
      if (orphans) heirs.set(child, orphans);
      orphans = "";
    } else {
      const comment = beforeComma.trim() + beside.trim();
      orphans += (above.trim() ? above : "") + (comment ? (space || " ") + comment : "");
    }
  }
  return heirs.set(undefined, orphans);
}

/**
 * The text of an object or array with these members. Comments travel with a member that moves and
 * outlive one that is removed; commas and spacing follow the members that were there.
 */
export function withMembers(
  tree: SpanTree,
  container: TreeNode,
  members: readonly Member[],
  style: JsonStyle,
): string {
  const isObject = tree.kind(container) === "object";
  const { opening, saved, endsWithComma, closing: savedClosing } = dissect(tree, container);
  const orphans = orphanedComments(saved, members);
  const spaces = [...saved.values()].map(({ space }) => space);
  let closing = savedClosing;
  if (members.length === 0 && (opening + orphans.get(undefined) + closing).trim() === "")
    closing = "";
  else if (saved.size === 0) {
    const isOpen = !style.isInline || /[\r\n]/.test(closing);
    const padding = isObject ? style.padding : "";
    const margin = isOpen ? style.newline + indentAt(tree.text, tree.start(container)) : padding;
    spaces.push(isOpen ? margin + style.step : margin);
    closing = closing.trimEnd() + margin;
  }
  const [firstSpace = "", ...laterSpaces] = spaces;
  const usualSpace = laterSpaces.at(-1) ?? (firstSpace || style.space);

  let written = isObject ? "{" : "[";
  let isInComment = false;
  /** Nothing may end up on the line of a `//` comment. */
  function add(piece: string): void {
    if (piece === "") return;
    written += isInComment && !/^[ \t]*[\r\n]/.test(piece) ? style.newline + piece : piece;
    isInComment = false;
  }
  function addComments(piece = ""): void {
    add(piece);
    if (piece) isInComment = /\/\/[^\r\n]*$/.test(piece);
  }

  addComments(opening);
  members.forEach(({ node, text }, index) => {
    const around = node === undefined ? undefined : saved.get(node);
    if (around) addComments(orphans.get(node));
    addComments(around?.above);
    const wasFirst = node === container + 1;
    add(index === 0 ? firstSpace : around && !wasFirst ? around.space : usualSpace);
    add(text ?? tree.member(node!));
    addComments(around?.beforeComma);
    if (index < members.length - 1 || endsWithComma) add(",");
    addComments(around?.beside);
  });
  addComments(orphans.get(undefined));
  add(closing + (isObject ? "}" : "]"));
  return written;
}
