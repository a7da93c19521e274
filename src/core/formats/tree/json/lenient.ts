import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { Syntax, SyntaxWriter } from "../syntax.ts";
import { NUMBER, parseLenient, unquoteLenient } from "./lenient-parse.ts";
import { BLOCK_COMMENT, commentSyntax, withMembers } from "./members.ts";
import { knownJsonTables } from "./not-tables.ts";
import { styleOfBare } from "./style.ts";

const COMMENTS = commentSyntax("//|#", BLOCK_COMMENT);
const LITERAL = new RegExp(`^(${NUMBER}|true|false)$`);
const NAME = /^("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^:]*[^:\s])/;
/** What no lenient reader takes for anything but text: no bracket, comment, escape or line end. */
const PLAIN_TEXT = /^(?![\s"',:])(?!.*(?:\/[/*]|[\s,]$))[^[\]{}#\\\p{Cc}]+$/u;
const ENDS_IN_BARE_TEXT = new RegExp(
  String.raw`(?<!["'\]}]|(?:^|[\s:])(?:${NUMBER}|true|false|null))$`,
);

export const LENIENT_SYNTAX: Syntax = {
  parse: (tree) => parseLenient(tree, false),
  unquote: unquoteLenient,
  writerFor: lenientWriter,
  allowsRepeats: true,
  knownTables: knownJsonTables,
};

export const HJSON_SYNTAX: Syntax = {
  ...LENIENT_SYNTAX,
  parse: (tree) => parseLenient(tree, true),
};

function quote(value: string, replaced = ""): string {
  const quoted = JSON.stringify(value);
  if (replaced.startsWith("'''") && /^\S(.*[^\s'])?$/.test(value) && !value.includes("'''"))
    return `'''${value}'''`;
  return /^'(?!'')/.test(replaced) && !/['"]/.test(value) ? `'${quoted.slice(1, -1)}'` : quoted;
}

/** A text with no quotes gives way to another, where that can be read in only one way. */
function replace(tree: SpanTree, node: TreeNode, token: string): string {
  const isBare = tree.kind(node) === "string" && !/^["']/.test(tree.source(node));
  const value = unquoteLenient(token);
  const [head = ""] = value.split(",");
  const mayHaveCommas = tree.key(node) !== undefined && !value.includes(":");
  const isPlain =
    PLAIN_TEXT.test(value) &&
    !LITERAL.test(head.trim()) &&
    head.trim() !== "null" &&
    (head === value || mayHaveCommas);
  return tree.member(node, isBare && isPlain ? value : token);
}

function lenientWriter(text: string): SyntaxWriter {
  const style = styleOfBare(text, ":");
  const hasBareNames = /^[ \t{]*[\w$-]+[ \t]*:/m.test(text);
  const comma = /["\d\]}],[ \t]*[\r\n]/.test(text) ? "," : "";
  const nameOf = (key: string, isBare: boolean) =>
    isBare && /^[\p{L}\d_$][\p{L}\d_$.-]*$/u.test(key) ? key : JSON.stringify(key);
  return {
    empty: { null: "null", object: "{}", array: "[]" },
    quote,
    literal: (entry) => (LITERAL.test(entry) ? entry : undefined),
    replace,
    member(key, value, replaced) {
      if (!replaced) return nameOf(key, hasBareNames) + style.colon + value;
      return replaced.before.replace(NAME, (old) => nameOf(key, !/^["']/.test(old))) + value;
    },
    withMembers(tree, container, members) {
      const hasBrackets = /^[{[]/.test(tree.source(container));
      return withMembers(tree, container, members, {
        ...style,
        comma,
        comments: COMMENTS,
        space: hasBrackets ? style.space : style.newline,
        endsLine: (member) => ENDS_IN_BARE_TEXT.test(member),
      });
    },
  };
}
