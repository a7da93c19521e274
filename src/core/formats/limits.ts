import { fail } from "../table/index.ts";
import { formatCount } from "../text/index.ts";

export const MAX_FILE_BYTES = 100 * 1024 * 1024;
export const MAX_ROWS = 1_000_000;
export const MAX_COLUMNS = 5_000;
/** Rows times columns. */
const MAX_CELLS = 50_000_000;
/** A missing cell costs memory and no text, so past this many a table must be partly filled. */
const MAX_SPARSE_CELLS = 5_000_000;
const CELLS_PER_CHARACTER = 2;
export const MAX_TREE_DEPTH = 200;
export const MAX_TREE_VALUES = 16_000_000;

export function checkFileSize(file: string, byteCount: number): void {
  if (byteCount <= MAX_FILE_BYTES) return;
  const megabytes = (bytes: number) => `${Math.ceil(bytes / 1024 / 1024)} MB`;
  fail(
    { file },
    `the file is ${megabytes(byteCount)}, and the limit is ${megabytes(MAX_FILE_BYTES)}. Split it into smaller files.`,
  );
}

/** The most cells of a table whose text has this length. */
export function mostCells(textLength: number): number {
  return Math.min(MAX_CELLS, Math.max(MAX_SPARSE_CELLS, textLength * CELLS_PER_CHARACTER));
}

export function checkTableSize(file: string, rows: number, columns: number, textLength = Infinity) {
  if (rows > MAX_ROWS) refuse(file, MAX_ROWS, "rows");
  if (columns > MAX_COLUMNS) refuse(file, MAX_COLUMNS, "columns");
  if (rows * columns > MAX_CELLS) refuse(file, MAX_CELLS, "cells");
  if (rows * columns > mostCells(textLength))
    refuse(file, MAX_SPARSE_CELLS, "cells, nearly all of them missing from their rows");
}

function refuse(file: string, limit: number, unit: string): never {
  const count = formatCount(limit);
  fail({ file }, `the table has more than ${count} ${unit}, which is the limit. Split it up.`);
}
