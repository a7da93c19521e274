import type { AST } from "toml-eslint-parser";
import { getOrMake } from "../../../table/index.ts";
import { pastMatch } from "../../lines.ts";
import { addOutline, checkOutlineSize, type Outline, scattered } from "../outline.ts";
import { treeParser } from "../parser/index.ts";
import type { SpanTree } from "../span-tree.ts";
import { FIELDS_STAY } from "../untyped.ts";
import { nameOf, statementsIn } from "./statements.ts";
import { headingPath, tomlWriter } from "./writer.ts";

/** The library's own tree takes some hundreds of bytes for each value. */
const MOST_MEGABYTES = 4;
const COMMENT = /(?:[ \t]*#.*)?/y;
/** What makes a record that is one value into a file. */
const STAND_IN = "a = ";

function parse(tree: SpanTree): void {
  checkOutlineSize(tree, MOST_MEGABYTES);
  const { text, origin } = tree;
  // A section's text starts with the end of its heading's line.
  const isValue = origin !== undefined && origin.node !== 0 && /^\S/.test(text);
  const shift = isValue ? STAND_IN.length : 0;
  const statements = statementsIn(tree, isValue ? STAND_IN + text : text);
  const indexes = new Map<Outline, Map<string | undefined, Outline>>();

  const lineEnd = (end: number) => pastMatch(COMMENT, text, end);

  function memberOf(table: Outline, key: string, make = (): Outline => scattered("object", key)) {
    return getOrMake(
      getOrMake(indexes, table, () => new Map()),
      key,
      () => {
        const member = make();
        table.children!.push(member);
        return member;
      },
    );
  }

  function valueOf(node: AST.TOMLContentNode, depth: number): Outline {
    const span = { start: node.range[0] - shift, end: node.range[1] - shift };
    tree.checkDepth(depth, span.start);
    if (node.type === "TOMLArray")
      return {
        ...span,
        kind: "array",
        children: node.elements.map((each) => valueOf(each, depth + 1)),
      };
    if (node.type === "TOMLInlineTable") {
      const table: Outline = { ...span, kind: "object", children: [] };
      for (const pair of node.body) addPair(table, pair, depth, pair.range[1] - shift);
      return table;
    }
    const source = text.slice(span.start, span.end);
    const described = (entry: string, usual: string) => (entry === usual ? undefined : { entry });
    switch (node.kind) {
      case "string":
        return { ...span, kind: "string", traits: described(node.value, source.slice(1, -1)) };
      case "boolean":
        return { ...span, kind: "boolean" };
      case "integer":
        return {
          ...span,
          kind: "number",
          traits: described(String(node.bigint), source.replace("+", "")),
        };
      case "float":
        if (!Number.isFinite(node.value))
          return { ...span, kind: "string", traits: { isCode: true } };
        return { ...span, kind: "number", traits: described(source.replaceAll("_", ""), source) };
      default:
        return { ...span, kind: "string", traits: { entry: source } };
    }
  }

  function addPair(table: Outline, pair: AST.TOMLKeyValue, depth: number, memberEnd: number) {
    const names = pair.key.keys.map(nameOf);
    const key = names.pop()!;
    const parent = names.reduce((outer, name) => memberOf(outer, name), table);
    const member = { key, memberStart: pair.range[0] - shift, memberEnd };
    parent.children!.push({ ...valueOf(pair.value, depth + 1), ...member });
  }

  if (isValue) {
    const [pair] = statements;
    if (pair?.type === "TOMLKeyValue") addOutline(tree, valueOf(pair.value, 1));
    return;
  }

  const root: Outline = { kind: "object", start: 0, end: text.length, children: [] };
  /** A record's own headings start with the names of those that it stands under. */
  const skipped = headingPath(tree, 0).length;
  let enclosing: Outline[] = [];
  for (const statement of statements) {
    if (statement.type === "TOMLKeyValue") {
      addPair(root, statement, 1, lineEnd(statement.range[1]));
      continue;
    }
    const names = statement.key.keys.map(nameOf).slice(skipped);
    const key = names.pop() ?? "";
    const chain = [root];
    for (const name of names) {
      const member = memberOf(chain.at(-1)!, name);
      chain.push(member.kind === "array" ? member.children!.at(-1)! : member);
    }
    const isItem = statement.kind === "array";
    const start = lineEnd(text.indexOf("]", statement.key.range[1]) + (isItem ? 2 : 1));
    const heading: Outline = {
      kind: "object",
      memberStart: statement.range[0],
      start,
      end: start,
      children: [],
    };
    const member = memberOf(chain.at(-1)!, key, () =>
      isItem ? scattered("array", key) : { ...heading, key },
    );
    const section = isItem ? heading : member;
    if (isItem) member.children!.push(section);
    for (const pair of statement.body) addPair(section, pair, 1, lineEnd(pair.range[1]));
    const end = lineEnd(Math.max(start, statement.range[1]));
    for (const table of [...chain.slice(1), section]) {
      // A section that is taken up again after others has no one stretch of text.
      if (table !== section && !enclosing.includes(table)) table.traits = { isScattered: true };
      if (!table.traits) table.end = end;
    }
    enclosing = [...chain, section];
  }
  addOutline(tree, root);
}

export const tomlParser = treeParser({
  parse,
  unquote: (source) => source.slice(1, -1),
  writerFor: tomlWriter,
  locks: () => FIELDS_STAY,
  lacksNull: true,
});
