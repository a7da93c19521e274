import type { Entry } from "../../table/source.ts";
import type { Layout } from "./layout.ts";
import type { Scan } from "./scan.ts";
import { splitRow, withSingleQuotes } from "./split.ts";

const BLOCK_CELLS = 512;
const MAX_INT16 = 32_767;
const [START, END, FIELDS] = [0, 1, 2];

/** Reads cells in any order. A row is split when it is first asked for, and its spans are kept. */
export function cellReader({ text, separator }: Layout, { starts, surveys }: Scan) {
  const stride = surveys.length * FIELDS;
  const blockRows = Math.ceil(BLOCK_CELLS / Math.max(1, surveys.length));
  /** Offsets within a block. Starts count from 1, so that 0 is a missing cell; a quoted end is negated. */
  const blocks = new Map<number, Int16Array | Int32Array>();
  return (row: number, position: number): Entry => {
    const block = Math.floor(row / blockRows);
    const origin = starts[block * blockRows]!;
    let spans = blocks.get(block);
    if (!spans) {
      const length = (starts[(block + 1) * blockRows] || text.length) - origin;
      spans = new (length < MAX_INT16 ? Int16Array : Int32Array)(blockRows * stride);
      blocks.set(block, spans);
    }
    const base = (row % blockRows) * stride;
    if (spans[base + START] === 0) {
      for (const [at, { start, end, isQuoted }] of splitRow(
        text,
        starts[row]!,
        separator,
      ).cells.entries()) {
        spans[base + at * FIELDS + START] = start - origin + 1;
        spans[base + at * FIELDS + END] = isQuoted ? origin - end : end - origin;
      }
    }
    const start = spans[base + position * FIELDS + START]! - 1;
    const end = spans[base + position * FIELDS + END]!;
    if (start < 0) return undefined;
    return end < 0
      ? withSingleQuotes(text.slice(origin + start + 1, origin - end - 1))
      : text.slice(origin + start, origin + end);
  };
}
