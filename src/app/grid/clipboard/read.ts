import type { Block, CopiedCell } from "../../../core/project/index.ts";
import { readTsv } from "./tsv.ts";
import { wholeValues } from "./whole-values.ts";

/** Only Excel states its decimal mark, and Safari takes that out. */
const EXCEL_MARK = /mso-displayed-decimal-separator:\s*"\\?(.)"/;
/** Excel may end a table with an unseen row that only gives its columns their widths. */
const SIZING_ROW = /<!-*\[if supportMisalignedColumns\][^]*?\[endif\]-*>/;
/** LibreOffice puts a cell's note inside the cell, on lines of its own. */
const NOTE = /<a class="comment-indicator">[^]*?<\/comment>\s*/g;

/** The cells on the clipboard. The HTML is parsed inert: nothing in it runs or loads. */
export function readClipboard(html: string, text: string): Block {
  const seen = html.replace(SIZING_ROW, "").replace(NOTE, "");
  const page = new DOMParser().parseFromString(seen, "text/html");
  for (const unseen of page.body.querySelectorAll("style, script")) unseen.remove();
  const table = page.querySelector("table");
  if (!table || table.rows.length === 0) {
    // Google Sheets gives a single cell no table, and an empty one no text either.
    const cell = page.querySelector("span[data-sheets-root], span[data-sheets-value]");
    if (cell) return [[exactCell(cell)]];
    return text === "" && html.includes("mso-data-placement") ? [[{ text }]] : readTsv(text);
  }
  const mark = EXCEL_MARK.exec(html)?.[1];
  const isExact =
    table.style.whiteSpace.startsWith("pre") ||
    page.querySelector("google-sheets-html-origin, meta[content^=LibreOffice]");
  if (isExact && !mark) return cellsOf(table, exactCell);
  return wholeValues(
    cellsOf(table, flowingCell),
    text,
    mark ? (mark === "," ? "," : ".") : undefined,
  );
}

function cellsOf(table: HTMLTableElement, read: (cell: Element) => CopiedCell): Block {
  const rows = [...table.rows];
  const block = rows.map((): CopiedCell[] => []);
  rows.forEach(({ cells }, top) => {
    let left = 0;
    for (const cell of cells) {
      while (block[top]![left]) left++;
      // A merged cell's value belongs to its corner.
      const [bottom, right] = [top + cell.rowSpan, left + cell.colSpan];
      for (let row = top; row < bottom && row < block.length; row++)
        for (let column = left; column < right; column++) block[row]![column] = { text: "" };
      block[top]![left] = read(cell);
    }
  });
  return block;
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
