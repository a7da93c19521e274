import Papa from "papaparse";
import { rowsFrom } from "../../../core/formats/index.ts";
import type { Block } from "../../../core/project/index.ts";

export function writeTsv(block: Block): string {
  return Papa.unparse(
    block.map((line) => line.map(({ text }) => text)),
    { delimiter: "\t", newline: "\n" },
  );
}

export function readTsv(text: string): Block {
  const rows = rowsFrom(text, 0, { separator: "\t", quotes: "doubled", keepsSpaces: true });
  return Array.from(rows, ({ cells }) =>
    cells.map(({ value }) => ({ text: value.replaceAll("\r\n", "\n") })),
  );
}
