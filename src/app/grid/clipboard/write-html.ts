import type { Block, CopiedCell } from "../../../core/project/index.ts";

const HEAD = String.raw`<meta charset="utf-8"><style>.text{mso-number-format:"\@"}br{mso-data-placement:same-cell}</style>`;

const ESCAPES = new Map([
  ["&", "&amp;"],
  ["<", "&lt;"],
]);

export function writeHtml(block: Block): string {
  const rows = block.map((line) => `<tr>${line.map(cellOf).join("")}</tr>`).join("");
  return `${HEAD}<table style="white-space:pre-wrap">${rows}</table>`;
}

/** Excel reads `x:num` and LibreOffice `sdval`, whatever their decimal mark. */
function cellOf({ text, number }: CopiedCell): string {
  if (number !== undefined) {
    const format = text.endsWith("%") ? "0;0.00%" : "";
    return `<td x:num="${number}" sdval="${number}" sdnum="1033;${format}">${text}</td>`;
  }
  if (text === "") return "<td></td>";
  const escaped = text.replace(/[&<\n]|\r\n?/g, (found) => ESCAPES.get(found) ?? "<br>");
  // The text format keeps a spreadsheet from taking 007 for 7, 1-2 for a date or =x for a formula.
  return `<td class="text" sdnum="1033;0;@">${escaped}</td>`;
}
