import Papa from "papaparse";
import type { Block, Clipped } from "../../../core/project/gestures/paste.ts";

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

/** Excel reads `x:num` and LibreOffice `sdval`, whatever their decimal mark. */
export function writeHtml(block: Block): string {
  const cellOf = ({ text, number }: Clipped) => {
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    const lines = escaped.replace(/\r\n?|\n/g, '<br style="mso-data-placement:same-cell">');
    // The text format keeps a spreadsheet from taking 1-2 for a date, or =x for a formula.
    const kind = number === undefined ? 'class="text"' : `x:num="${number}" sdval="${number}"`;
    return `<td ${kind}>${lines}</td>`;
  };
  const rows = block.map((line) => `<tr>${line.map(cellOf).join("")}</tr>`).join("");
  return `<meta charset="utf-8"><style>.text{mso-number-format:"\\@"}</style><table style="white-space:pre-wrap">${rows}</table>`;
}

/** Undefined unless the HTML holds a table. It is parsed inert: nothing in it runs or loads. */
export function readHtml(html: string): Block | undefined {
  const table = new DOMParser().parseFromString(html, "text/html").querySelector("table");
  if (!table || table.rows.length === 0) return undefined;
  const rows = [...table.rows];
  const block = rows.map((): Clipped[] => []);
  const keepsSpaces =
    /white-space:\s*pre/.test(table.getAttribute("style") ?? "") || html.includes("data-sheets");
  rows.forEach(({ cells }, top) => {
    let left = 0;
    for (const cell of cells) {
      while (block[top]![left]) left++;
      // A merged cell's value belongs to its corner.
      for (const line of block.slice(top, top + Math.max(1, cell.rowSpan)))
        for (let across = 0; across < cell.colSpan; across++) line[left + across] = { text: "" };
      block[top]![left] = { text: textOf(cell, keepsSpaces), number: numberOf(cell) };
    }
  });
  return block;
}

function textOf(cell: Element, keepsSpaces: boolean): string {
  const textIn = (node: Node): string => {
    if (node instanceof Text)
      return keepsSpaces ? node.data : node.data.replace(/[ \t\r\n]+/g, " ");
    if (node.nodeName === "BR") return "\n";
    if (["STYLE", "SCRIPT"].includes(node.nodeName)) return "";
    return [...node.childNodes].map(textIn).join("");
  };
  const text = textIn(cell);
  if (keepsSpaces) return text;
  // LibreOffice fills an empty cell with a break, and Excel keeps runs of spaces as unbreakable.
  if (text === "\n" || text === "\u00a0") return "";
  const trimmed = text.replace(/^ +| +$/gm, "");
  return cell.innerHTML.includes("mso-spacerun") ? trimmed.replaceAll("\u00a0", " ") : trimmed;
}

/** The number behind a cell's rounded text, as Excel, LibreOffice or Google Sheets gives it. */
function numberOf(cell: Element): number | undefined {
  const sheets = /"3":(-?[\d.eE+-]+)/.exec(cell.getAttribute("data-sheets-value") ?? "")?.[1];
  const raw = cell.getAttribute("x:num") || cell.getAttribute("sdval") || sheets;
  return raw && Number.isFinite(Number(raw)) ? Number(raw) : undefined;
}
