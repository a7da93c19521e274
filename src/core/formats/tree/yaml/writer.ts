import { fail } from "../../../table/index.ts";
import { lineEndNear } from "../../lines.ts";
import { HASH_COMMENTS, listText } from "../json/index.ts";
import { withLines } from "../parser/index.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { Parent, Member, SyntaxWriter } from "../syntax.ts";
import { aliasesOf } from "./aliases.ts";
import { hasDocuments, withDocuments } from "./documents.ts";
import {
  AFTER_DASH,
  bodyStart,
  columnFitting,
  columnOf,
  isCompact,
  shifted,
} from "./indentation.ts";
import { inBrackets, literal, quote, quoteKey } from "./scalars.ts";

const SAMPLE_LENGTH = 20_000;
const KEY = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|.*?(?=\s*:(?:\s|$)))/;

/** How a file is laid out, for where a new value has no neighbour to follow. */
function styleOf(text: string) {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const stepIn = (pattern: RegExp) => pattern.exec(sample)?.[2]?.length;
  const step = stepIn(/^( *)\w[^\r\n#]*:[ \t]*[\r\n]+\1( +)\w/m) ?? 2;
  return {
    newline: lineEndNear(text),
    step,
    /** How far a list's dashes stand to the right of its name. */
    dashStep: stepIn(/^( *)\w[^\r\n#]*:[ \t]*[\r\n]+\1( *)- /m) ?? step,
    padding: /[:-] \{ /.test(sample) ? " " : "",
    hasInlineLists: /: \[[^\]]/.test(sample),
    quote: /[:-] (["'])/.exec(sample)?.[1],
    null: /: (~|null)\s/.exec(sample)?.[1] ?? "null",
  };
}

/** `known` is what is known of the style, whatever the text shows. */
export function yamlWriter(
  text: string,
  known: Partial<ReturnType<typeof styleOf>> = {},
): SyntaxWriter & Required<Pick<SyntaxWriter, "replace" | "indent">> {
  const style = { ...styleOf(text), ...known };
  const lineAt = (column: number) => style.newline + " ".repeat(column);

  /** A value may take the place of nothing at all, right after a colon. */
  function fitted(token: string, tree: SpanTree, node: TreeNode): string {
    const value = isInFlow(tree, node) ? inBrackets(token.trimStart()) : token;
    const before = tree.text[tree.start(node) - 1] ?? " ";
    const isTight = /[^\s[{,]/.test(before) && /^\S/.test(value) && !/^\S/.test(tree.source(node));
    return isTight ? ` ${value}` : value;
  }

  /** The column of a block's members, and what stands before the first if it is empty now. */
  function placeIn({ tree, container }: Parent): { column: number; lead: string } {
    const [first] = tree.children(container);
    if (first !== undefined) return { column: columnOf(tree, tree.memberStart(first)), lead: "" };
    const holder = container === 0 && tree.origin ? tree.origin : { tree, node: container };
    if (holder.node === undefined) return { column: AFTER_DASH + 1, lead: " " };
    const own = columnOf(holder.tree, holder.tree.memberStart(holder.node));
    const hasProperties = /\S/.test(
      tree.text.slice(tree.start(container), bodyStart(tree, container)),
    );
    if (holder.tree.key(holder.node) !== undefined) {
      const column = own + (tree.kind(container) === "array" ? style.dashStep : style.step);
      return { column, lead: lineAt(column) };
    }
    const isItem = holder.tree.around(holder.node).before.startsWith("-");
    const column = isItem ? own + 2 : 0;
    return { column, lead: hasProperties ? lineAt(column) : isItem ? " " : "" };
  }

  /** A new value after its dash or colon. Lines that were indented for another place are moved. */
  function placed(value: string, parent: Parent, column: number, isItem: boolean): string {
    const spaced = withoutUsedAnchors(/^\s|^$/.test(value) ? value : ` ${value}`, parent.tree);
    if (!isCompact(spaced)) return spaced;
    const isFirst = parent.tree.children(parent.container).length === 0;
    const from = columnFitting(spaced, isFirst ? AFTER_DASH : column + 1);
    if (isItem) return shifted(spaced, column + 1 - from);
    const [body, to] = [spaced.trimStart(), column + style.step];
    return lineAt(to) + shifted(body, to - from - (spaced.length - body.length));
  }

  function withBlock(parent: Parent, members: readonly Member[]): string {
    const { tree, container } = parent;
    const { column, lead } = placeIn(parent);
    const isList = tree.kind(container) === "array";
    const lines = members.map((member) =>
      isList && member.node === undefined
        ? { text: `-${placed(member.text!, parent, column, true)}` }
        : member,
    );
    const head = tree.text.slice(tree.start(container), bodyStart(tree, container));
    if (tree.children(container).length === 0)
      return head.trimEnd() + lead + lines.map((line) => line.text).join(lineAt(column));
    const written = withLines(tree, container, lines, lineAt(column));
    const [properties] = /^(?:[ \t]*[&!]\S*)*/.exec(written)!;
    const comments = written.slice(properties.length).replace(/^#/, " #");
    // Members that no column shows, such as Unity's bookkeeping, keep a block from being empty.
    if (members.length > 0 || /^\s*[^\s#]/m.test(comments)) return written;
    const isSpaced = head !== "" || tree.start(container) > 0;
    const isMargin = column === 0 && tree.key(container) === undefined && !properties;
    return `${properties}${isSpaced && !isMargin ? " " : ""}${isList ? "[]" : "{}"}${comments}`;
  }

  function withFlow({ tree, container }: Parent, members: readonly Member[]): string {
    const list = {
      start: bodyStart(tree, container),
      end: tree.end(container),
      children: tree.children(container),
      isObject: tree.kind(container) === "object",
    };
    const layout = { ...style, step: " ".repeat(style.step), colon: ": ", space: " " };
    const own = members.map((member) =>
      member.node === undefined
        ? { text: withoutUsedAnchors(member.text!.trimStart(), tree) }
        : member,
    );
    const written = listText(tree, list, own, {
      ...layout,
      isInline: true,
      comments: HASH_COMMENTS,
    });
    return tree.text.slice(tree.start(container), list.start) + written;
  }

  return {
    empty: { null: style.null, object: "{}", array: "[]" },
    quote: (value, replaced) => quote(value, replaced, style.quote),
    literal,
    replace: (tree, node, token) => tree.member(node, fitted(token, tree, node)),
    indent: fitted,
    member(key, value, replaced, parent) {
      if (replaced)
        return replaced.before.replace(KEY, (old) => quoteKey(key, old)) + value + replaced.after;
      if (takesFlow(parent)) return `${quoteKey(key)}: ${value.trimStart()}`;
      return `${quoteKey(key)}:${placed(value, parent, placeIn(parent).column, false)}`;
    },
    withMembers(tree, container, members, role) {
      const parent = { tree, container };
      if (container === 0 && hasDocuments(tree)) return withDocuments(tree, members, style.newline);
      if (tree.text[tree.start(container)] === "*") {
        const message = `a field cannot be added to ${tree.source(container)}, which is written in another place.`;
        fail({ file: tree.file }, message);
      }
      const isNewList =
        role === "fields" && tree.kind(container) === "array" && isBracketed(tree, container);
      const isFlow = takesFlow(parent) || (isNewList && style.hasInlineLists);
      return isFlow ? withFlow(parent, members) : withBlock(parent, members);
    },
  };
}

function isBracketed(tree: SpanTree, node: TreeNode): boolean {
  const isCollection = tree.isContainer(node) && !(node === 0 && hasDocuments(tree));
  return isCollection && /[[{]/.test(tree.text[bodyStart(tree, node)] ?? "");
}

/** Whether a value stands between brackets. */
function isInFlow(tree: SpanTree, node: TreeNode): boolean {
  const { origin } = tree;
  if (origin?.node !== undefined && isInFlow(origin.tree, origin.node)) return true;
  if (node === 0) return false;
  const parent = tree.parent(node);
  return isBracketed(tree, parent) || tree.isScattered(parent);
}

/** An empty `[]` or `{}` is filled with lines, unless it is in brackets or its neighbours have them. */
function takesFlow({ tree, container }: Parent): boolean {
  if (!isBracketed(tree, container)) return false;
  if (tree.children(container).length > 0 || isInFlow(tree, container)) return true;
  const { origin } = tree;
  if (container > 0 || origin?.node === undefined) return false;
  return isBracketed(origin.tree, origin.node) && origin.tree.children(origin.node).length > 0;
}

/** A copy that kept an anchor would take over its aliases, and some loaders refuse a name twice. */
function withoutUsedAnchors(value: string, tree: SpanTree): string {
  const { anchors } = aliasesOf(tree);
  if (anchors.size === 0) return value;
  return value.replace(/(?<=^|[:\-,[])[ \t]*&([^\s,[\]{}]+)/g, (whole, name: string) =>
    anchors.has(name) ? "" : whole,
  );
}
