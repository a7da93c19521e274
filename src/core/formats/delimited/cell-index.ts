import type { Entry } from "../../table/source.ts";
import type { Layout } from "./layout.ts";
import type { Scan } from "./scan.ts";
import { splitRow, withSingleQuotes } from "./split.ts";

const BLOCK_CELLS = 512;
const [START, END, FIELDS] = [0, 1, 2];

/** Reads cells in any order. A row is split when it is first asked for, and its spans are kept. */
export function cellReader({ text, separator }: Layout, { starts, surveys }: Scan) {
  const stride = surveys.length * FIELDS;
  const blockRows = Math.ceil(BLOCK_CELLS / Math.max(1, surveys.length));
  /** Starts count from 1, so that 0 is a missing cell. A quoted cell's end is negated. */
  const blocks = new Map<number, Int32Array>();
  return (row: number, position: number): Entry => {
    const block = Math.floor(row / blockRows);
    let spans = blocks.get(block);
    if (!spans) blocks.set(block, (spans = new Int32Array(blockRows * stride)));
    const base = (row % blockRows) * stride;
    if (spans[base + START] === 0) {
      for (const [at, { start, end, isQuoted }] of splitRow(
        text,
        starts[row]!,
        separator,
      ).cells.entries()) {
        spans[base + at * FIELDS + START] = start + 1;
        spans[base + at * FIELDS + END] = isQuoted ? -end : end;
      }
    }
    const start = spans[base + position * FIELDS + START]! - 1;
    const end = spans[base + position * FIELDS + END]!;
    if (start < 0) return undefined;
    return end < 0 ? withSingleQuotes(text.slice(start + 1, -end - 1)) : text.slice(start, end);
  };
}
