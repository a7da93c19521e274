import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import type { NodeKind, SpanTree } from "../span-tree.ts";

/** Past this length one string could hold millions of escapes. */
const LONG_TEXT = 4_000_000;

export function parseJsonLines(tree: SpanTree): void {
  tree.open("array", 0);
  for (const line of tree.text.matchAll(/[^\r\n]+/g)) parseJson(tree, line[0], line.index, true);
  tree.close(tree.text.length);
}

/** Adds the value that `source` holds, which stands at `base` in the tree's text. */
export function parseJson(tree: SpanTree, source = tree.text, base = 0, isLine = false): void {
  const masked = withEscapesMasked(source);
  const isMasked = masked !== source;
  const close = (offset: number) => tree.close(base + offset + 1);
  visit(
    masked,
    {
      onObjectBegin: (offset) => tree.open("object", base + offset),
      onArrayBegin: (offset) => tree.open("array", base + offset),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, offset, length) {
        const wasMasked = isMasked && name.includes("__");
        const key = wasMasked ? tree.syntax.unquote(source.slice(offset, offset + length)) : name;
        tree.name(key, base + offset);
      },
      onLiteralValue: (value: unknown, offset, length) =>
        tree.value(kindOf(value), base + offset, base + offset + length),
      onError(code, offset, length) {
        const found = source.slice(offset, offset + Math.min(length, 30));
        tree.refuse(base + offset, syntaxMessage(code, found, isLine));
      },
    },
    { allowTrailingComma: true, allowEmptyContent: isLine },
  );
}

function kindOf(value: unknown): NodeKind {
  const type = typeof value;
  return type === "string" || type === "number" || type === "boolean" ? type : "null";
}

/**
 * The same text to a parser that only needs offsets. The library spends 32 bytes of memory on each
 * escape of a string, so in a long text they become plain characters.
 */
function withEscapesMasked(text: string): string {
  if (text.length < LONG_TEXT || !text.includes("\\")) return text;
  return text.replace(/(?:[^\\]{1,999}|\\(?:u.{4}|.)){1,999}/gs, (stretch) =>
    stretch.split(/\\(?:["\\/bfnrt]|u(?=[\da-fA-F]{4}))/).join("__"),
  );
}

export const REMOVE_FENCE = "remove the ``` lines around it";
const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "a name in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected:
    "there is more after the first value; a file with a record to a line is named .jsonl",
  UnexpectedEndOfComment: "a comment does not close",
  UnexpectedEndOfString: "a text does not close on its line",
  InvalidCharacter: "a text holds a tab or control character that is not escaped",
  InvalidEscapeCharacter: "a backslash in a text must be written twice",
};

function syntaxMessage(code: ParseErrorCode, found: string, isLines: boolean): string {
  if (found.startsWith("```")) return `not valid JSON: ${REMOVE_FENCE}.`;
  if (found.startsWith("#")) return "not valid JSON: a comment starts with //, not #.";
  if (isLines && found === "" && printParseErrorCode(code).startsWith("Close"))
    return "a record does not end on its line. A file of ordinary JSON is named .json.";
  const fault =
    FAULTS[printParseErrorCode(code)] ??
    "this is no number, text in double quotes, true, false or null";
  const token = found.trim().replace(/^(?!")(.+)$/s, '"$1"');
  return `not valid JSON at ${token || "the end"}: ${fault}.`;
}
