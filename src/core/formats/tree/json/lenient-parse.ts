import { matchAt } from "../../lines.ts";
import type { NodeKind, SpanTree } from "../span-tree.ts";
import { REMOVE_FENCE } from "./parse.ts";

const BLANK = /\s+|(?:#|\/\/).*|\/\*[^]*?\*\//y;
const BARE_NAME = /[^\s,:[\]{}"'][^\r\n,:[\]{}]*/y;
export const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`;
const LITERAL = new RegExp(
  String.raw`(?:${NUMBER}|true|false|null)(?=[ \t]*(?:[,\]}#\r\n]|\/[/*]|$)|[ \t]+"[^"\r\n]*"[ \t]*:)`,
  "y",
);
/** What follows a comma that ends a bare text: the line's end, a comment or another member. */
const AFTER_COMMA = /[ \t]*(?:[\r\n}]|$|\/[/*]|#\s)/y;
const NEXT_NAME = /[ \t]*(?:"[^"\r\n]*"|[\w$-]+)[ \t]*:/y;
const COMMA_IN_NUMBER =
  "a comma ends a number. Write decimals with a point, and no mark for thousands";
const ESCAPES: Partial<Record<string, string>> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

/** A string's content, whether it is in double quotes, single ones or none. */
export function unquoteLenient(source: string): string {
  if (!/^["']/.test(source)) return source;
  return source
    .slice(1, -1)
    .replace(/\\(?:u([\da-fA-F]{4})|(["'\\/bfnrt]))/g, (_, code?: string, letter: string = "") =>
      code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
    );
}

/** Where a value stands, which decides what ends a text that has no quotes. */
type Context = "array" | "inline" | "line";

/**
 * Reads HJSON, and JSON as libGDX and Mindustry do: commas, quotes and the outer braces may be left
 * out. A file that is otherwise strict gets a warning, since most games would refuse it.
 */
export function parseLenient(tree: SpanTree, isHjson: boolean): void {
  const { text, origin } = tree;
  let at = 0;
  let [quotedNames, bareNames] = [0, 0];
  /** The first thing that strict JSON forbids. */
  let deviation: { offset: number; what: string } | undefined;
  const allow = (what: string, offset = at) => (deviation ??= { offset, what });

  const match = (pattern: RegExp, offset = at) => matchAt(pattern, text, offset);

  /** Whether a line ended. */
  function skipBlanks(): boolean {
    const start = at;
    for (let blank = match(BLANK); blank; blank = match(BLANK)) {
      if (blank.startsWith("#")) allow("has a comment that starts with #");
      at += blank.length;
    }
    if (text.startsWith("/*", at)) refuse("a comment does not close");
    return /[\r\n]/.test(text.slice(start, at));
  }

  function refuse(fault: string, offset = at): never {
    const found = match(/.{0,30}/y, offset)!.trim();
    const invalid = `not valid ${isHjson ? "HJSON" : "JSON"}`;
    if (found.startsWith("```")) tree.refuse(offset, `${invalid}: ${REMOVE_FENCE}.`);
    tree.refuse(offset, `${invalid} at ${found ? `"${found}"` : "the end"}: ${fault}.`);
  }

  function quotedEnd(): number {
    const quote = text[at];
    if (quote === "'") allow("has a text in single quotes");
    for (let end = at + 1; end < text.length; end++) {
      if (text[end] === quote) return end + 1;
      if (text[end] === "\\") end++;
      else if (text[end] === "\n") allow("has a line break inside a text", end);
    }
    return refuse("a text does not close");
  }

  function bareEnd(context: Context): number {
    const isLoose = context !== "line" || !isHjson;
    let [end, depth] = [at, 0];
    for (; end < text.length; end++) {
      const character = text[end]!;
      if (character === "\n" || character === "\r") break;
      if (character === "[" || character === "{") depth++;
      else if ((character === "]" || character === "}") && --depth < 0 && isLoose) break;
      else if (character === "," && depth <= 0) {
        if (context === "array" || match(AFTER_COMMA, end + 1) !== undefined) break;
        if (isLoose && match(NEXT_NAME, end + 1)) break;
      } else if (character === "/" && !isHjson && match(/(?<=\s)\/[/*]/y, end)) break;
    }
    return at + text.slice(at, end).trimEnd().length;
  }

  /** Its lines lose the indent of the opening quotes, and the line ends just inside the quotes. */
  function longTextEnd(): number {
    const close = text.indexOf("'''", at + 3);
    if (close < 0) refuse("a text in ''' does not close");
    allow("has a text in '''");
    const column = at - text.lastIndexOf("\n", at) - 1;
    const lines = text
      .slice(at + 3, close)
      .replaceAll("\r", "")
      .split("\n");
    const unindented = lines.map((line, index) =>
      index === 0 ? line.trimStart() : line.slice(Math.min(column, line.search(/\S|$/))),
    );
    if (lines.length > 1 && unindented[0] === "") unindented.shift();
    tree.describe({ entry: unindented.join("\n").replace(/\n$/, "") });
    return close + 3;
  }

  function value(context: Context): void {
    const first = text[at];
    if (first === "{" || first === "[") return members(first === "{" ? "}" : "]");
    if (first === undefined || ",:]}".includes(first)) refuse("a value is missing");
    const literal = match(LITERAL);
    let end: number;
    if (literal) end = at + literal.length;
    else if (text.startsWith("'''", at)) end = longTextEnd();
    else if (first === '"' || first === "'") end = quotedEnd();
    else {
      allow("has a text with no quotes");
      end = bareEnd(context);
    }
    tree.value(literal ? kindOf(literal) : "string", at, end);
    at = end;
  }

  function name(): void {
    const start = at;
    const isQuoted = text[at] === '"' || text[at] === "'";
    at = isQuoted ? quotedEnd() : at + (match(BARE_NAME) ?? refuse("a name is missing")).length;
    if (isQuoted) quotedNames++;
    else bareNames++;
    if (!isQuoted) allow("has a name with no quotes", start);
    tree.name(unquoteLenient(text.slice(start, at).trimEnd()), start);
    skipBlanks();
    if (text[at] !== ":") {
      const number = /[\d.]+,\d+$/.exec(
        text.slice(Math.max(0, start - 30), start) + match(/\d*/y, start),
      );
      if (number) refuse(COMMA_IN_NUMBER, start - number[0].indexOf(",") - 1);
      refuse("a colon is missing", start);
    }
    at++;
    if (skipBlanks() && match(/[\w$-]+:\s/y))
      tree.warn(start, "has no value after its colon, so the next line is read as its text.");
  }

  /** With no closing bracket, they are the members of a file that has no outer braces. */
  function members(closing?: "}" | "]"): void {
    const start = closing ? at++ : 0;
    tree.open(closing === "]" ? "array" : "object", start);
    const isInline = !skipBlanks() && closing !== undefined;
    while (text[at] !== closing) {
      if (at === text.length) refuse(`its closing ${closing} is missing`, start);
      if (closing !== "]") name();
      value(closing === "]" ? "array" : isInline ? "inline" : "line");
      skipBlanks();
      if (text[at] === ",") at++;
      else if (text[at] !== closing) allow("lacks the comma that should come before it");
      skipBlanks();
    }
    tree.close(closing ? ++at : at);
  }

  if (!origin && text.trim() === "") tree.warnings.push("the file is empty.");
  skipBlanks();
  const isValue = origin !== undefined && origin.node !== 0;
  if (isValue || text[at] === "{" || text[at] === "[") value("line");
  else {
    allow("is outside any braces");
    members();
  }
  skipBlanks();
  if (at < text.length) refuse("there is more after the first value");
  if (deviation && !isHjson && quotedNames >= bareNames)
    tree.warn(
      deviation.offset,
      `${deviation.what}. Unciv and Mindustry accept that, but it is not JSON, and most games would refuse the file.`,
    );
}

function kindOf(literal: string): NodeKind {
  if (literal === "null") return "null";
  return literal === "true" || literal === "false" ? "boolean" : "number";
}
