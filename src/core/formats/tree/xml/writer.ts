import { fail, type JsonPath } from "../../../table/index.ts";
import { applySplices, lineEndNear } from "../../lines.ts";
import { indentAt } from "../json/index.ts";
import { withLines } from "../parser/index.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { Parent, Member, SyntaxWriter } from "../syntax.ts";
import { type ElementKind, TEXT_KEY } from "./kinds.ts";

export const rootKinds = new WeakMap<SpanTree, ElementKind>();

export function kindAt(tree: SpanTree, node: TreeNode): ElementKind {
  return rootKinds.get(tree)!.at(tree.pathTo(node));
}

const NAME = /^[\p{L}_][\p{L}\p{N}_.:-]*$/u;
const OPENING_NAME = /^(<?)[^\s=/>]+/;
const CLOSING_NAME = /<\/[^\s<>]+(?=\s*>$)/;
/** An opening tag, up to the blanks before its end. */
const OPENING_TAG = /^<(?:"[^"]*"|'[^']*'|[^"'])*?(?=\s*\/?>)/;
const CDATA = "<![CDATA[";
const ESCAPES: Partial<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&apos;",
};

const isElement = (value: string) => /^<[^!]/.test(value);
const escape = (character: string) => ESCAPES[character] ?? `&#${character.codePointAt(0)};`;

function isAttribute(tree: SpanTree, node: TreeNode): boolean {
  return !tree.isContainer(node) && /^[^<]/.test(tree.around(node).before);
}

/** Text within an attribute, where a line end or a tab would be read as a space. */
function inQuotes(token: string, quote: string): string {
  return token
    .replaceAll(quote, escape(quote))
    .replace(/\r?\n|\t/g, (blank) => escape(blank.at(-1)!));
}

/** The indent of a node's line, which for a record's first line only its file shows. */
function marginOf(tree: SpanTree, node: TreeNode): string {
  const { text, origin } = tree;
  const start = tree.memberStart(node);
  if (origin?.node === undefined || text.lastIndexOf("\n", start) >= 0)
    return indentAt(text, start);
  return marginOf(origin.tree, origin.node);
}

/** An element's text with these members. Its attributes can only be kept or dropped. */
function withMembers(
  tree: SpanTree,
  container: TreeNode,
  members: readonly Member[],
  lead?: string,
) {
  const children = tree.children(container).filter((node) => !tree.isImplied(node));
  const isInside = (node?: TreeNode) => node === undefined || !isAttribute(tree, node);
  const inside = members.filter(({ node }) => isInside(node));
  const element = withLines(tree, container, inside, lead, children.filter(isInside));
  const kept = new Set(members.map(({ node }) => node));
  const base = tree.start(container);
  const dropped = children
    .filter((node) => !isInside(node) && !kept.has(node))
    .map((node) => {
      const start = element.slice(0, tree.memberStart(node) - base).trimEnd().length;
      return { start, end: tree.memberEnd(node) - base, text: "" };
    });
  return applySplices(element, dropped);
}

export function xmlWriter(text: string): SyntaxWriter {
  const newline = lineEndNear(text);
  const step = /[\r\n]([ \t]+)</.exec(text)?.[1] ?? "  ";
  const usualQuote = /<\w[^<>=]*=\s*(["'])/.exec(text)?.[1] ?? '"';
  const selfClosing = /["']\/>/.test(text) ? "/>" : " />";
  const isNarrow = /^<\?xml[^>]*encoding\s*=\s*.(iso-8859-1|(us-)?ascii)\b(?!\d)/i.test(text);

  function checked(name: string, { file }: SpanTree): string {
    if (NAME.test(name)) return name;
    return fail(
      { file },
      `"${name}" cannot be a name in XML. Start it with a letter, and use no spaces or signs.`,
    );
  }

  const attribute = (name: string, token: string) =>
    `${name}=${usualQuote}${inQuotes(token, usualQuote)}${usualQuote}`;

  function add({ tree, container }: Parent, steps: JsonPath, token: string, index: number): string {
    const kind = kindAt(tree, container);
    const source = tree.source(container);
    const prefersAttributes =
      kind.hasAsAttribute("") ?? kindAt(tree, 0).hasAsAttribute("") ?? false;
    const namesOf = (path: JsonPath) => path.filter((each) => typeof each === "string");
    const isForAttribute = (owner: ElementKind, path: JsonPath) =>
      path.length === 1 &&
      path[0] !== TEXT_KEY &&
      (owner.hasAsAttribute(String(path[0])) ?? prefersAttributes);

    /** A new element of that kind, which holds the value at `path`. */
    function element(own: ElementKind, path: JsonPath, margin: string): string {
      const tag = checked(own.tag, tree);
      const below = typeof path[0] === "number" ? path.slice(1) : path;
      const [name] = namesOf(below);
      if (name === undefined || name === TEXT_KEY) return `<${tag}>${token}</${tag}>`;
      if (isForAttribute(own, below))
        return `<${tag} ${attribute(checked(name, tree), token)}${selfClosing}`;
      const inner = element(own.at([name]), below.slice(1), margin + step);
      return `<${tag}>${newline}${margin}${step}${inner}${newline}${margin}</${tag}>`;
    }

    const children = tree.children(container);
    const members = children.map((node): Member => ({ node }));
    const margin = marginOf(tree, container);
    if (tree.kind(container) === "array") {
      const items = members.toSpliced(index, 0, { text: element(kind, steps, margin) });
      return tree.replacing(container, withMembers(tree, container, items, newline + margin));
    }
    const opening = kind.tag === "" ? "" : OPENING_TAG.exec(source)![0];
    const name = String(steps[0]);
    if (isForAttribute(kind, steps)) {
      const previous = children.slice(0, index).findLast((node) => isAttribute(tree, node));
      const at =
        previous === undefined ? opening.length : tree.memberEnd(previous) - tree.start(container);
      const gap = /(\r?\n[ \t]*)[^\s=]+\s*=\s*("[^"]*"|'[^']*')$/.exec(opening)?.[1] ?? " ";
      const added = gap + attribute(checked(name, tree), token);
      return tree.replacing(container, source.slice(0, at) + added + source.slice(at));
    }

    const first = children.find((node) => !isAttribute(tree, node));
    const indent =
      first === undefined || marginOf(tree, first) === margin
        ? margin + step
        : marginOf(tree, first);
    const added = name === TEXT_KEY ? token : element(kind.at([name]), steps.slice(1), indent);
    if (first !== undefined) {
      const lead = source.includes("\n") ? newline + indent : "";
      return tree.replacing(
        container,
        withMembers(tree, container, members.toSpliced(index, 0, { text: added }), lead),
      );
    }
    const closing = CLOSING_NAME.exec(source);
    const head = closing ? source.slice(0, closing.index).trimEnd() : `${opening}>`;
    const content = name === TEXT_KEY ? added : newline + indent + added + newline + margin;
    return tree.replacing(
      container,
      `${head}${content}</${OPENING_NAME.exec(opening)![0].slice(1)}>`,
    );
  }

  const retagged = (element: string, tag: string) =>
    element.replace(OPENING_NAME, `$1${tag}`).replace(CLOSING_NAME, `</${tag}`);

  return {
    empty: { null: "", object: "<item/>", array: "" },
    quote(value, replaced = "") {
      const lines = (each: string) => each.replaceAll("\n", newline);
      if (replaced.startsWith(CDATA) && !value.includes("\r"))
        return `${CDATA}${lines(value).replaceAll("]]>", `]]]]>${CDATA}>`)}]]>`;
      return value.replace(/[&<>"'\r\n]|^\s|\s$|\P{ASCII}/gu, (character, at: number) => {
        const isEdge = /\s/.test(character) && (at === 0 || at === value.length - 1);
        if (
          isEdge ||
          /[&<\r]/.test(character) ||
          (isNarrow && character > "~" && !text.includes(character))
        )
          return escape(character);
        if (character === "\n") return replaced.includes("\n") ? newline : escape(character);
        const isEscaped =
          character === ">"
            ? !replaced.includes(">") || value.endsWith("]]", at)
            : replaced.includes(escape(character));
        return isEscaped ? escape(character) : character;
      });
    },
    literal: () => undefined,
    replace(tree, node, token) {
      if (/[^\P{Cc}\t\r\n\u007F-\u009F]/u.test(token))
        fail({ file: tree.file }, "XML cannot hold a control character. Remove it from the text.");
      const { before, after } = tree.around(node);
      if (isAttribute(tree, node)) return before + inQuotes(token, after) + after;
      if (after !== "/>") return before + token + after;
      return `${before.trimEnd()}>${token}</${OPENING_NAME.exec(before)![0].slice(1)}>`;
    },
    member(key, value, replaced, { tree }) {
      const tag = checked(key, tree);
      if (isElement(value) || !replaced)
        return retagged(isElement(value) ? value : `<a>${value}</a>`, tag);
      const { before, after } = replaced;
      if (!before.startsWith("<")) return retagged(before, tag) + inQuotes(value, after) + after;
      return retagged(after === "/>" && value ? `<a>${value}</a>` : before + value + after, tag);
    },
    item(value, { tree, container }) {
      const { tag } = kindAt(tree, container);
      return isElement(value) ? value : `<${tag}>${value}</${tag}>`;
    },
    add,
    withMembers: (tree, container, members) => withMembers(tree, container, members),
  };
}
