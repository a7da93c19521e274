import Papa from "papaparse";
import { rowsFrom } from "../../../core/formats/index.ts";
import { type Steps } from "../../../core/table/index.ts";
import type { Block } from "../../../core/project/index.ts";

const [LONG_TEXT, ROWS_A_STEP] = [100_000, 100];

export function writeTsv(block: Block): string {
  return Papa.unparse(
    block.map((line) => line.map(({ text }) => text)),
    { delimiter: "\t", newline: "\n" },
  );
}

export function* readTsv(text: string): Steps<Block> {
  const rows = rowsFrom(text, 0, { separator: "\t", quotes: "doubled", keepsSpaces: true });
  const block = [];
  let read = 0;
  for (const { cells } of rows) {
    block.push(cells.map(({ value }) => ({ text: value.replaceAll("\r\n", "\n") })));
    for (const { value } of cells) read += value.length + 1;
    if (text.length > LONG_TEXT && block.length % ROWS_A_STEP === 0) yield read / text.length;
  }
  return block;
}
