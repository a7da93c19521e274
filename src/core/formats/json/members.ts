import { lineEndNear } from "../lines.ts";
import type { JsonNode, JsonTree } from "./tree.ts";

/** A member of an object or array being rewritten: a saved one, a changed one or a new one. */
export interface Member {
  readonly node?: JsonNode | undefined;
  /** With its name, in an object. The saved text unless stated. */
  readonly text?: string | undefined;
}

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

/** The indent of the line that holds an offset. */
export function indentAt(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return /^[ \t]*/.exec(text.slice(start, offset))![0];
}

/** One level of a text's indentation. */
export function indentStep(text: string): string {
  return /[\r\n]([ \t]+)["{[]/.exec(text)?.[1] ?? "  ";
}

/**
 * The text of an object or array with these members. Comments travel with a member that moves and
 * outlive one that is removed; commas and spacing follow the members that were there.
 */
export function withMembers(
  tree: JsonTree,
  container: JsonNode,
  members: readonly Member[],
  isInline = false,
): string {
  const { text } = tree;
  const [start, end] = [tree.start(container), tree.end(container) - 1];
  const children = tree.children(container);
  const saved = new Map<JsonNode, Surroundings>();

  const inside = text.slice(start + 1, children.length > 0 ? tree.memberStart(children[0]!) : end);
  const opening = REST_OF_LINE.exec(inside)?.[0] ?? "";
  let rest = inside.slice(opening.length);
  let endsWithComma = false;
  children.forEach((child, index) => {
    const [above, space] = splitSpace(rest);
    const next = children[index + 1];
    const gap = text.slice(tree.end(child), next === undefined ? end : tree.memberStart(next));
    const comma = commaIn(gap);
    const beside = REST_OF_LINE.exec(gap.slice(comma + 1))?.[0] ?? "";
    saved.set(child, { above, space, beforeComma: gap.slice(0, Math.max(0, comma)), beside });
    rest = gap.slice(comma + 1 + beside.length);
    endsWithComma = comma >= 0;
  });

  const newline = lineEndNear(text, start);
  let spaces = [...saved.values()].map(({ space }) => space);
  if (children.length === 0 && members.length > 0) {
    const indent = newline + indentAt(text, start);
    const isOpen = !isInline || /[\r\n]/.test(inside);
    spaces = [isOpen ? indent + indentStep(text) : inside.trim() ? " " : inside];
    rest = rest.trimEnd() + (isOpen ? indent : spaces[0]);
  }
  const firstSpace = spaces[0] ?? "";
  const usualSpace =
    spaces.slice(1).at(-1) ??
    (firstSpace || (/":[^ ]|,["\d{[]/.test(text.slice(0, 2000)) ? "" : " "));

  // The comments of removed members go before the next member that stays.
  const kept = new Set(members.map((member) => member.node));
  const inherited = new Map<JsonNode, string>();
  let orphans = "";
  for (const [child, { above, space, beforeComma, beside }] of saved) {
    if (kept.has(child)) {
      if (orphans) inherited.set(child, orphans);
      orphans = "";
    } else {
      const comment = beforeComma.trim() + beside.trim();
      orphans += (above.trim() ? above : "") + (comment ? (space || " ") + comment : "");
    }
  }

  const pieces = [text.charAt(start), opening];
  let isInComment = opening.includes("//");
  const append = (piece: string) => {
    if (piece === "") return;
    if (isInComment && !/^[ \t]*[\r\n]/.test(piece)) pieces.push(newline);
    pieces.push(piece);
    isInComment = false;
  };
  const appendComments = (piece: string) => {
    append(piece);
    if (piece) isInComment = /\/\/[^\r\n]*$/.test(piece);
  };
  members.forEach(({ node, text: changed }, index) => {
    const around = node === undefined ? undefined : saved.get(node);
    if (node !== undefined) appendComments(inherited.get(node) ?? "");
    appendComments(around?.above ?? "");
    append(index === 0 ? firstSpace : around && node !== children[0] ? around.space : usualSpace);
    append(changed ?? text.slice(tree.memberStart(node!), tree.end(node!)));
    appendComments(around?.beforeComma ?? "");
    if (index < members.length - 1 || endsWithComma) append(",");
    appendComments(around?.beside ?? "");
  });
  appendComments(orphans);
  const isBare = members.length === 0 && (opening + orphans + rest).trim() === "";
  if (isBare && children.length > 0) return text.charAt(start) + text.charAt(end);
  append(rest);
  append(text.charAt(end));
  return pieces.join("");
}
