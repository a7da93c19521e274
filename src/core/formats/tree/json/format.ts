import { fail, Failure, orFailure } from "../../../table/index.ts";
import type { Format, Parser } from "../../format.ts";
import { tablesIn, treeParser } from "../parser/index.ts";
import { SpanTree } from "../span-tree.ts";
import type { Syntax, SyntaxWriter } from "../syntax.ts";
import { quoterFor } from "./escapes.ts";
import { HJSON_SYNTAX, LENIENT_SYNTAX } from "./lenient.ts";
import { withMembers } from "./members.ts";
import { isToolPath, knownJsonTables } from "./not-tables.ts";
import { parseJson, parseJsonLines } from "./parse.ts";
import { indentAt, indented, styleOf } from "./style.ts";

export const NAME_TOKEN = /^"(?:[^"\\]|\\.)*"/;

const JSON_SYNTAX: Syntax = {
  parse: (tree) => parseJson(tree),
  unquote: (source) => (source.includes("\\") ? String(JSON.parse(source)) : source.slice(1, -1)),
  writerFor: (text) => jsonWriter(text, quoterFor(text), true),
  knownTables: knownJsonTables,
};

const hjsonParser = treeParser(HJSON_SYNTAX);
const linesParser = treeParser({
  ...JSON_SYNTAX,
  isLines: true,
  parse: (tree, isRecord) => (isRecord ? parseJson(tree) : parseJsonLines(tree)),
});

const parser: Parser = {
  parse(file, text, reading) {
    if (/\.(jsonl|ndjson)$/i.test(file)) return linesParser.parse(file, text, reading);
    if (text.trim() === "")
      fail({ file }, "the file is empty. A table with no rows is written [].");
    if (/\.hjson$/i.test(file)) return hjsonParser.parse(file, text, reading);
    const strict = orFailure(() => new JsonTree(file, text));
    if (!(strict instanceof Failure)) return tablesIn(strict, reading);
    const lenient = orFailure(() => new SpanTree(LENIENT_SYNTAX, file, text));
    if (!(lenient instanceof Failure)) return tablesIn(lenient, reading);
    // In a file with bare names, the first fault by the strict rules is not the one to mend.
    throw /^[ \t{]*[a-z_]\w*[ \t]*:/im.test(text) ? lenient : strict;
  },
  // Unity games often keep JSON in a `.txt`. A log with an object to a line is not that.
  recognises: (text, { separator }) =>
    separator === undefined &&
    /^\s*(\[\s*)?\{\s*"/.test(text) &&
    /[\]}]$/.test(text.trimEnd()) &&
    !/\}\r?\n\{/.test(text),
};

export const jsonFormat: Format = {
  name: "json",
  extensions: ["json", "jsonc", "jsonl", "ndjson", "cdb", "txt"],
  parser,
  isToolFile: isToolPath,
  newFile: () => ({ text: "[]\n", namesColumns: false }),
};

export const hjsonFormat: Format = {
  name: "hjson",
  extensions: ["hjson"],
  parser: hjsonParser,
  // Only games use it, so every file is worth parsing.
  search: { test: () => true },
  isToolFile: (path) => /(^|\/)(mod|plugin)\.hjson$/i.test(path),
};

/** The spans of a JSON text that is no table file, such as `workbench.json`. */
export class JsonTree extends SpanTree {
  constructor(file: string, text: string) {
    super(JSON_SYNTAX, file, text);
  }
}

/** Unless it `mayInline`, an empty object or array is always filled with a member to a line. */
export function jsonWriter(
  text: string,
  quote: SyntaxWriter["quote"],
  mayInline: boolean,
): SyntaxWriter {
  const style = styleOf(text);
  const isCompact = style.space === "";
  return {
    empty: { null: "null", object: "{}", array: "[]" },
    quote,
    member: (key, value, replaced) =>
      (replaced?.before.replace(NAME_TOKEN, () => quote(key)) ?? quote(key) + style.colon) + value,
    withMembers(tree, container, members, role) {
      const isInline = {
        fields: mayInline && (style.isInline || !/[\r\n]/.test(tree.text)),
        rows: isCompact,
        items: isCompact || style.isInline,
      }[role];
      return withMembers(tree, container, members, { ...style, isInline });
    },
    indent: (value, tree, node) =>
      indented(value, indentAt(tree.text, tree.memberStart(node)), style),
  };
}
