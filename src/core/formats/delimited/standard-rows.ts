import Papa from "papaparse";
import { lineEndNear } from "../lines.ts";
import type { Dialect } from "./split.ts";

const SPACE = 32;

/**
 * Papa reads quoted text for as long as it keeps to RFC 4180, as most does. It stops before a row
 * that does not, or that reaches `to`, and this gives that row's start.
 */
export function readStandardRows(
  text: string,
  from: number,
  to: number,
  { separator, quotes, trailing }: Dialect,
  visit: (values: readonly string[], start: number, end: number) => void,
): number {
  const window = text.slice(from, to);
  if (quotes !== "doubled" || trailing || !window.includes('"')) return from;
  const newline = lineEndNear(window) === "\r" ? "\r" : "\n";
  const hasOtherLineEnd = (newline === "\r" ? /\n/ : /\r[^\n]/).test(window);
  // Papa drops a leading U+FEFF, which would shift its offsets.
  if (hasOtherLineEnd || window.startsWith("\uFEFF")) return from;
  let start = 0;
  Papa.parse<string[]>(window, {
    delimiter: separator,
    newline,
    fastMode: false,
    step({ data: values, errors, meta: { cursor } }, parser) {
      if (errors.length > 0 || cursor >= window.length) return parser.abort();
      let end = cursor - 1;
      if (end > start && window[end - 1] === "\r" && newline === "\n") {
        end--;
        if (values.at(-1)!.endsWith("\r")) values.push(values.pop()!.slice(0, -1));
      }
      if (values.some(hasPadding)) return parser.abort();
      visit(values, from + start, from + end);
      start = cursor;
    },
  });
  return from + start;
}

/** Papa does not say whether such spaces were inside quotes. */
function hasPadding(value: string): boolean {
  return (
    value !== "" && (value.charCodeAt(0) <= SPACE || value.charCodeAt(value.length - 1) <= SPACE)
  );
}
