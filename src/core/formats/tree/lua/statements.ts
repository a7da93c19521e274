import { pastMatch, type Span } from "../../lines.ts";
import type { SpanTree } from "../span-tree.ts";
import { type Expression, expressionReader } from "./expressions.ts";
import { Tokens } from "./tokens.ts";

/** Where a statement stands: it always runs, runs under a condition or in a loop, or is called. */
type Scope = "file" | "block" | "function";

/** A statement that may hold data. Its span takes in a comment on its last line. */
export interface Statement extends Span {
  readonly kind: "local" | "assignment" | "return" | "call";
  /** What is assigned to. */
  readonly target: readonly string[];
  readonly expression: Expression;
  readonly scope: Scope;
}

const REST_OF_LINE = /(?:[ \t]*;)?(?:[ \t]*--(?!\[=*\[).*)?/y;
const BLOCK_ENDS = new Set(["end", "else", "elseif", "until", ";", ""]);

/** The value that a whole text is. */
export function readExpression(tree: SpanTree): Expression {
  return luaReader(tree, () => undefined).expression();
}

/**
 * Reports a file's assignments, returns and calls in order. Other code is passed over with only its
 * blocks and brackets matched, so the dialects of Lua all read alike.
 */
export function readStatements(tree: SpanTree, report: (statement: Statement) => void): void {
  luaReader(tree, report).block("", 0);
}

function luaReader(tree: SpanTree, report: (statement: Statement) => void) {
  const tokens = new Tokens(tree);
  const expression = expressionReader(tree, tokens, functionBody);
  /** A function that is a table's field is behaviour, and holds no data. */
  let scope: Scope | "field" = "file";
  let depth = 0;

  function within(inner: typeof scope, closing: string, start: number): void {
    const outer = scope;
    if (outer !== "field" && (outer !== "function" || inner === "field")) scope = inner;
    tree.checkDepth(++depth, start);
    block(closing, start);
    depth--;
    scope = outer;
  }

  function functionBody(isField: boolean): void {
    const start = tokens.previousEnd - "function".length;
    while (!tokens.is("(") && !tokens.is("")) tokens.next();
    tokens.skip();
    if (tokens.is(":")) skipType();
    within(isField ? "field" : "function", "end", start);
  }

  /** Luau's types and Lua 5.4's `<const>`, which are taken to end with their line. */
  function skipType(): void {
    do tokens.skip();
    while (!tokens.startsLine() && !/^(=|;|return|local|end|)$/.test(tokens.text));
  }

  function block(closing: string, opening: number): void {
    while (!tokens.take(closing)) {
      if (tokens.is("")) tokens.refuse(`its closing "${closing}" is missing`, opening);
      if (/^(end|until|[)\]}])$/.test(tokens.text)) tokens.refuse("it closes nothing");
      statement();
    }
  }

  function statement(): void {
    const { start, previous } = tokens;
    function found(kind: Statement["kind"], target: Statement["target"], value: Expression): void {
      const end = pastMatch(REST_OF_LINE, tree.text, tokens.previousEnd);
      if (scope !== "field") report({ kind, target, expression: value, scope, start, end });
    }

    if (tokens.take("function")) functionBody(false);
    else if (tokens.take("do") || tokens.take("if")) within("block", "end", start);
    else if (tokens.take("repeat")) within("block", "until", start);
    else if (tokens.take("return")) {
      if (!BLOCK_ENDS.has(tokens.text)) found("return", [], expression());
    } else if (tokens.is("local") && !tokens.isFollowedBy(/function\b/y)) {
      tokens.next();
      const name = tokens.text;
      tokens.next();
      if (tokens.is(":") || tokens.is("<")) skipType();
      if (tokens.take("=")) found("local", [name], expression());
    } else if (tokens.is("type") && tokens.isFollowedBy(/\w+\s*[=<]/y)) {
      skipType();
      if (tokens.is("=")) skipType();
    } else if (tokens.type === "name") {
      const first = expression();
      // In `a, b = 1, 2` and `for i = 1, 9` the first value is not that of the last name.
      const isSingle = previous !== "," && previous !== "for";
      if (first.parameters) found("call", first.path ?? [], first);
      else if (first.path && isSingle && tokens.take("="))
        found("assignment", first.path, expression());
    } else tokens.skip();
  }

  return { expression, block };
}
