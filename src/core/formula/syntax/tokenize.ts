import type { Span } from "./formula-error.ts";
import { WORD } from "./syntax.ts";

const PATTERNS = [
  ["number", /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?/y],
  ["word", new RegExp(WORD.source, "uy")],
  ["text", /"(?:[^"]|"")*"(?!")/y],
  ["bracketed", /\[(?:[^\]]|\]\])*\](?!\])/y],
  ["unclosed", /["[].*/sy],
  ["symbol", /<>|<=|>=|==|!=|&&|\|\||\*\*|\S/uy],
] as const;

/** After a name, `.0` is a step into a nested field rather than a number. */
const AFTER_NAME = [["symbol", /\./y], ...PATTERNS] as const;
const AFTER_DOT = [["word", /[\p{L}\p{M}\p{N}_]+/uy], ...PATTERNS] as const;

export interface Token extends Span {
  readonly kind: (typeof PATTERNS)[number][0];
  readonly text: string;
}

export function isName(token: Token | undefined): boolean {
  return token?.kind === "word" || token?.kind === "bracketed";
}

/** What a word, a name in brackets or a text in quotes stands for. */
export function unquote({ kind, text }: Token): string {
  if (kind === "text") return text.slice(1, -1).replaceAll('""', '"');
  return kind === "bracketed" ? text.slice(1, -1).replaceAll("]]", "]") : text;
}

/** Accepts any text, so that the editor can colour and complete a formula that is half typed. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < source.length;) {
    const previous = tokens.at(-1);
    const patterns = isName(previous) ? AFTER_NAME : previous?.text === "." ? AFTER_DOT : PATTERNS;
    let end = start + 1;
    for (const [kind, pattern] of patterns) {
      pattern.lastIndex = start;
      if (!pattern.test(source)) continue;
      end = pattern.lastIndex;
      tokens.push({ kind, text: source.slice(start, end), start, end });
      break;
    }
    start = end;
  }
  return tokens;
}
