import type { Entry } from "../../table/index.ts";
import type { Layout } from "./layout.ts";
import type { Scan } from "./scan.ts";
import { RowSplitter, unquoted } from "./split.ts";

const BLOCK_CELLS = 512;
const MAX_INT16 = 32_767;
const [START, END, FIELDS] = [0, 1, 2];

/** Reads cells in any order. A row is split when it is first asked for, and its spans are kept. */
export function cellReader(layout: Layout, { starts, surveys }: Scan) {
  const { text, quotes } = layout;
  const splitter = new RowSplitter(text, layout);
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
      splitter.read(starts[row]!);
      for (let at = 0; at < splitter.count; at++) {
        const end = splitter.ends[at]! - origin;
        spans[base + at * FIELDS + START] = splitter.starts[at]! - origin + 1;
        spans[base + at * FIELDS + END] = splitter.quoted[at] ? -end : end;
      }
    }
    const start = spans[base + position * FIELDS + START]! - 1;
    const end = spans[base + position * FIELDS + END]!;
    if (start < 0) return undefined;
    return end < 0
      ? unquoted(text.slice(origin + start, origin - end), quotes)
      : text.slice(origin + start, origin + end);
  };
}
