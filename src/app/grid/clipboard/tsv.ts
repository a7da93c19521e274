import Papa from "papaparse";
import type { Clipped } from "../../../core/project/gestures/cells.ts";
import type { Block } from "../../../core/project/gestures/paste.ts";

export function writeTsv(block: Block): string {
  return Papa.unparse(
    block.map((line) => line.map(({ text }) => text)),
    { delimiter: "\t", newline: "\n" },
  );
}

/**
 * A cell is quoted only if its closing quote ends it. Spreadsheets leave `5" blade` and
 * `"Old" Tom` bare, where a CSV parser would swallow the cells that follow.
 */
const TSV_CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\r\n]*))(\t|\r\n?|\n|$)/g;

export function readTsv(text: string): Block {
  const block: Clipped[][] = [];
  let line: Clipped[] = [];
  for (const [whole, quoted, bare = "", end] of text.matchAll(TSV_CELL)) {
    if (whole === "" && line.length === 0) break;
    line.push({ text: quoted?.replaceAll('""', '"').replaceAll("\r\n", "\n") ?? bare });
    if (end === "\t") continue;
    block.push(line);
    line = [];
  }
  return block;
}
