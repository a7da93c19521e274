import type { Span } from "../../lines.ts";
import { MERGE_CONFLICT } from "../../merge-conflict.ts";
import type { SpanTree } from "../span-tree.ts";

/** A `name = value` line. Its span takes in a comment after the value. */
interface Pair extends Span {
  readonly name: string;
  readonly value: Span;
}

/** The lines before the first heading are a section with no name. */
export interface Section extends Span {
  readonly name?: string;
  readonly headingEnd: number;
  readonly pairs: Pair[];
  end: number;
}

const HEADING = /^\[([^\]]+)\](?=\s*(?:$|[;#]|\/\/))/;
const PAIR = /^([^=:]+)[=:][ \t]*/;
const QUOTED = /^".*?"(?=\s*(?:$|[;#]|\/\/))/;
const NUMBER_BEFORE_COMMENT = /^[-+]?[\d.]+[%f]?(?=\s*(?:;(?![\d.;-]*$)|\/\/)|\s+#)/;
const LONG_QUOTE = '"""';

/** A value's text, from the rest of its line. */
export function valueIn(rest: string): string {
  const value = QUOTED.exec(rest) ?? NUMBER_BEFORE_COMMENT.exec(rest);
  return value?.[0] ?? rest.slice(0, rest.search(/(?:^|\s);|$/)).trimEnd();
}

export function unquoteIni(source: string): string {
  return /^".*"$/.test(source) ? source.slice(1, -1) : source;
}

export function readSections(tree: SpanTree): Section[] {
  const { text } = tree;
  const sections: Section[] = [{ start: 0, headingEnd: 0, end: 0, pairs: [] }];
  const strays: number[] = [];
  const lines = /\S.*/g;
  for (let match = lines.exec(text); match; match = lines.exec(text)) {
    const [line, start] = [match[0].trimEnd(), match.index];
    if (/^([;#]|\/\/)/.test(line)) continue;
    let end = start + line.length;
    const name = HEADING.exec(line)?.[1]!.trim();
    if (name?.startsWith("/") && sections.some((each) => each.name === name.slice(1)))
      tree.refuse(start, `[${name}] closes a section, and nested sections cannot be read.`);
    if (name !== undefined) {
      sections.push({ name, start, headingEnd: end, end, pairs: [] });
      continue;
    }
    if (/^(<{7}|={7}$|>{7})/.test(line)) tree.refuse(start, MERGE_CONFLICT);
    if (/^\[[^\]=]*$/.test(line))
      tree.refuse(start, "not valid INI: a heading's closing ] is missing.");
    // A name may hold a colon where an equals sign follows it closely.
    const pair = /^([^=\s]+\s*)=[ \t]*/.exec(line) ?? PAIR.exec(line);
    if (!pair) {
      strays.push(start);
      continue;
    }
    const at = start + pair[0].length;
    let valueEnd = at + valueIn(line.slice(pair[0].length)).length;
    const closing = text.startsWith(LONG_QUOTE, at) ? text.indexOf(LONG_QUOTE, at + 3) : -1;
    if (closing >= end) lines.lastIndex = valueEnd = end = closing + LONG_QUOTE.length;
    const section = sections.at(-1)!;
    section.pairs.push({
      name: pair[1]!.trimEnd(),
      start,
      end,
      value: { start: at, end: valueEnd },
    });
    section.end = end;
  }
  const others = strays.length > 1 ? `, like ${strays.length - 1} more,` : "";
  if (strays[0] !== undefined)
    tree.warn(
      strays[0],
      `is neither a [heading] nor a name and a value, so it${others} is in no table. It stays in the file.`,
    );
  return sections;
}
