import type { Block, CopiedCell } from "../../../core/project/index.ts";
import { type Steps, withProgressRange } from "../../../core/table/index.ts";
import { readTsv } from "./tsv.ts";
import { wholeValues } from "./whole-values.ts";

/** Only Excel states its decimal mark, and Safari takes that out. */
const EXCEL_MARK = /mso-displayed-decimal-separator:\s*"\\?(.)"/;
/** Excel may end a table with an unseen row that only gives its columns their widths. */
const SIZING_ROW = /<!-*\[if supportMisalignedColumns\][^]*?\[endif\]-*>/;
/** LibreOffice puts a cell's note inside the cell, on lines of its own. */
const NOTE = /<a class="comment-indicator">[^]*?<\/comment>\s*/g;

const BLANK: CopiedCell = { text: "" };
/** Parsing more HTML than this at once would hold up the page. */
const PIECE_LENGTH = 200_000;
const BETWEEN_ROWS = /(?<=<\/tr>)(?=\s*<tr[\s>])/gi;

/** The cells on the clipboard. */
export function* readClipboard(html: string, text: string): Steps<Block> {
  if (html.length > PIECE_LENGTH) yield 0;
  const pieces = piecesOf(html.replace(SIZING_ROW, "").replace(NOTE, ""));
  const page = parsed(pieces[0]!);
  const table = page.querySelector("table");
  if (!table || table.rows.length === 0) {
    // Google Sheets gives a single cell no table, and an empty one no text either.
    const cell = page.querySelector("span[data-sheets-root], span[data-sheets-value]");
    if (cell) return [[exactCell(cell)]];
    return text === "" && html.includes("mso-data-placement") ? [[{ text }]] : yield* readTsv(text);
  }
  const mark = EXCEL_MARK.exec(html)?.[1];
  const isExact =
    !mark &&
    (table.style.whiteSpace.startsWith("pre") ||
      page.querySelector("google-sheets-html-origin, meta[content^=LibreOffice]"));
  const block: CopiedCell[][] = [];
  let top = 0;
  for (const [index, piece] of pieces.entries()) {
    if (index > 0) yield (0.8 * index) / pieces.length;
    const { rows } = index === 0 ? table : parsed(`<table>${piece}`).querySelector("table")!;
    // A live list would be gone through again after each change to a cell.
    for (const row of Array.from(rows))
      placeRow(block, top++, row, isExact ? exactCell : flowingCell);
  }
  // A merged cell may claim rows past the last.
  block.length = top;
  if (isExact) return block;
  const ownMark = mark ? (mark === "," ? "," : ".") : undefined;
  return yield* withProgressRange(0.8, 1, wholeValues(block, text, ownMark));
}

/** The HTML is parsed inert: nothing in it runs or loads. */
function parsed(html: string): Document {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const unseen of page.body.querySelectorAll("style, script")) unseen.remove();
  return page;
}

/** Cuts the HTML of one long table between its rows. */
function piecesOf(html: string): string[] {
  if (html.length <= PIECE_LENGTH || html.match(/<table/gi)?.length !== 1) return [html];
  const pieces = [];
  for (let start = 0; start < html.length; start += pieces.at(-1)!.length) {
    BETWEEN_ROWS.lastIndex = start + PIECE_LENGTH;
    pieces.push(html.slice(start, BETWEEN_ROWS.exec(html)?.index));
  }
  return pieces;
}

function placeRow(
  block: CopiedCell[][],
  top: number,
  { cells }: HTMLTableRowElement,
  read: (cell: Element) => CopiedCell,
): void {
  const line = (block[top] ??= []);
  let left = 0;
  for (const cell of cells) {
    while (line[left]) left++;
    // A merged cell's value belongs to its corner.
    const [bottom, right] = [top + cell.rowSpan, left + cell.colSpan];
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) (block[row] ??= [])[column] = BLANK;
    line[left] = read(cell);
  }
}

function linesOf(cell: Element): string[] {
  if (!cell.firstElementChild) return [cell.textContent];
  // The parser lets no text hold this character.
  for (const lineBreak of cell.querySelectorAll("br")) lineBreak.replaceWith("\0");
  return cell.textContent.split("\0");
}

/** Where every space is meant. LibreOffice, and older Sheets, give the number behind the text. */
function exactCell(cell: Element): CopiedCell {
  const text = linesOf(cell).join("\n");
  const raw =
    cell.getAttribute("sdval") ??
    /^\{"1":3,"3":([^,}]+)/.exec(cell.getAttribute("data-sheets-value") ?? "")?.[1];
  const number = raw && Number.isFinite(Number(raw)) ? Number(raw) : undefined;
  // LibreOffice fills an empty cell with a break.
  return { text: text === "\n" ? "" : text, number };
}

/** Where the source wraps its lines as it likes, and the spaces that are meant are unbreakable. */
function flowingCell(cell: Element): CopiedCell {
  const lines = linesOf(cell).map((line) => line.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, ""));
  const text = lines.join("\n").replaceAll("\u00a0", " ");
  return { text: text.trim() === "" ? "" : text };
}
