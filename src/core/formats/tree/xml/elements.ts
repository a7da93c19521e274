import { SaxesParser } from "saxes";
import type { Span } from "../../lines.ts";
import type { SpanTree } from "../span-tree.ts";

export interface XmlElement extends Span {
  readonly tag: string;
  readonly attributes: readonly Attribute[];
  readonly children: XmlElement[];
  /** Between its tags. An element that closes itself has an empty span before its slash. */
  content: Span;
  end: number;
  hasText: boolean;
}

/** Its span leaves out the quotes. */
interface Attribute extends Span {
  readonly name: string;
  readonly nameStart: number;
}

const ATTRIBUTE = /(?<=[\s"'])([^\s="'<]+)\s*=\s*("[^"]*"|'[^']*')/g;
/** Faults that games' own readers put up with, and that leave no doubt of what is meant. */
const TOLERATED =
  /only one root|malformed comment|declaration|version number|^disallowed character\.|no whitespace between|duplicate attribute|in char data/;

/** The elements of a text, within one that stands for the whole of it. */
export function readElements(tree: SpanTree): XmlElement {
  const { text } = tree;
  const whole = { start: 0, end: text.length };
  const open: XmlElement[] = [
    { ...whole, tag: "", attributes: [], children: [], content: whole, hasText: false },
  ];
  const parser = new SaxesParser({ xmlns: false, position: false });
  const lastOpening = () => text.lastIndexOf("<", parser.position - 1);
  let [start, closed] = [0, open[0]!];

  parser.on("opentagstart", () => (start = lastOpening()));
  parser.on("opentag", ({ name: tag }) => {
    const end = parser.position;
    const attributes = Array.from(text.slice(start, end).matchAll(ATTRIBUTE), (match) => {
      const [nameStart, quoted] = [start + match.index, match[2]!];
      const valueEnd = nameStart + match[0].length - 1;
      return { name: match[1]!, nameStart, start: valueEnd - quoted.length + 2, end: valueEnd };
    });
    const element = {
      tag,
      start,
      end,
      attributes,
      children: [],
      content: { start: end, end },
      hasText: false,
    };
    open.at(-1)!.children.push(element);
    tree.checkDepth(open.push(element) - 1, start);
  });
  parser.on("closetag", ({ isSelfClosing }) => {
    closed = open.pop()!;
    closed.end = parser.position;
    const end = isSelfClosing ? closed.end - 2 : lastOpening();
    closed.content = { start: Math.min(closed.content.start, end), end };
  });
  parser.on("text", (content) => (open.at(-1)!.hasText ||= content.trim() !== ""));
  parser.on("cdata", () => (open.at(-1)!.hasText = true));
  parser.on("error", ({ message }) => {
    if (TOLERATED.test(message)) return;
    const unclosed = message.startsWith("unclosed")
      ? open.at(-1)
      : message.startsWith("unexpected close") && closed;
    if (unclosed)
      tree.refuse(unclosed.start, `not valid XML: <${unclosed.tag}> has no closing tag.`);
    tree.refuse(Math.max(0, parser.position - 1), `not valid XML: ${message.replace(/\.?$/, ".")}`);
  });
  // The parser only finds the elements. Entities are read apart, and comments may end in a rule of dashes.
  parser.write(text.replace(/&|(?<!<!-?)-(?=-->)/g, "_")).close();
  return open[0]!;
}
