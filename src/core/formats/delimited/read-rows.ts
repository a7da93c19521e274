import Papa from "papaparse";
import { lineEndNear, pastLineEnd } from "../lines.ts";
import type { Separator } from "../reading.ts";
import { cellValues, rowsFrom } from "./split.ts";

const SPACE = 32;
/** Papa is given this many characters at a time, which bounds its memory whatever a cell holds. */
const WINDOW = 1 << 16;

type RowVisitor = (
  values: readonly string[],
  start: number,
  end: number,
  openQuote?: number,
) => void;

/**
 * Visits a window's worth of rows, and gives the start of the next. Papa reads them for as long as
 * they keep to the standard, as most do.
 */
export function readSomeRows(
  text: string,
  from: number,
  separator: Separator,
  visit: RowVisitor,
): number {
  let start = readStandardRows(text, from, separator, visit);
  for (const row of rowsFrom(text, start, separator)) {
    visit(cellValues(row), row.start, row.end, row.openQuote);
    start = pastLineEnd(text, row.end);
    if (start >= from + WINDOW) break;
  }
  return start;
}

/** Stops before a row that is irregular or runs out of the window, and gives that row's start. */
function readStandardRows(
  text: string,
  from: number,
  separator: Separator,
  visit: RowVisitor,
): number {
  const window = text.slice(from, from + WINDOW);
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
