import { strToU8, Zip, ZipDeflate, type ZipInputFile } from "fflate";
import { chunksOf, GENERATED_NOTICE, joinBytes, ZIP_OPTIONS } from "../output/index.ts";
import { type Deflated } from "./row-deflater.ts";

const DEFLATE_METHOD = 8;

const SCHEMAS = "http://schemas.openxmlformats.org";
export const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml";

export const XML_HEADING = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n`;

/** Positions among the `cellXfs` below. */
export const STYLE = { plain: 0, header: 1, percent: 2, quoted: 3 };

const STYLES = `<styleSheet xmlns="${MAIN}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="0.0%"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FFE6EDFC"/></patternFill></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="2" borderId="0" xfId="0" applyFont="1" applyFill="1" quotePrefix="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const ENTITIES = new Map([
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"],
  ['"', "&quot;"],
]);

/** What XML cannot hold is written as `_x0001_`, so text that looks like that needs escaping too. */
export function escapeXml(text: string): string {
  return text.replace(
    /[&<>"\p{Cs}\uFFFE\uFFFF]|[^\t\n -\x7F\P{ASCII}]|_(?=x[\da-fA-F]{4}_)/gu,
    (character) =>
      ENTITIES.get(character) ??
      `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

function relationships(targets: readonly (readonly [type: string, path: string])[]): string {
  const each = targets.map(
    ([type, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

/** The xlsx file around some worksheets. */
export function packageOf(sheets: readonly { name: string; xml: Deflated }[]): Uint8Array {
  const paths = sheets.map((_, index) => `worksheets/sheet${index + 1}.xml`);
  const override = (path: string, type: string) =>
    `<Override PartName="/xl/${path}" ContentType="${TYPES}.${type}+xml"/>`;
  const contentTypes = [
    `<!-- ${GENERATED_NOTICE} --><Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    `<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>`,
    `<Default Extension="xml" ContentType="application/xml"/>`,
    override("workbook.xml", "sheet.main"),
    override("styles.xml", "styles"),
    ...paths.map((path) => override(path, "worksheet")),
    "</Types>",
  ];
  const listed = sheets.map(
    ({ name }, index) =>
      `<sheet name="${escapeXml(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  const parts = [
    ...paths.map((path) => ["worksheet", path] as const),
    ["styles", "styles.xml"] as const,
  ];
  const workbook = `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${listed.join("")}</sheets><calcPr fullCalcOnLoad="1"/></workbook>`;
  return zipped(
    [
      ["[Content_Types].xml", contentTypes],
      ["_rels/.rels", [relationships([["officeDocument", "xl/workbook.xml"]])]],
      ["xl/workbook.xml", [workbook]],
      ["xl/_rels/workbook.xml.rels", [relationships(parts)]],
      ["xl/styles.xml", [STYLES]],
    ],
    sheets.map(({ xml }, index) => [`xl/${paths[index]}`, xml]),
  );
}

type Parts<Content> = readonly (readonly [path: string, content: Content])[];

function zipped(parts: Parts<Iterable<string>>, worksheets: Parts<Deflated>): Uint8Array {
  const { mtime } = ZIP_OPTIONS;
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [index, [path, xml]] of parts.entries()) {
    // The first is not compressed, so that the mark shows. Saving from a spreadsheet removes it.
    // It is deflate at level 0, as a reader that streams cannot find the end of a stored entry.
    const file = new ZipDeflate(path, { level: index === 0 ? 0 : 1 });
    file.mtime = mtime;
    zip.add(file);
    file.push(strToU8(XML_HEADING));
    for (const chunk of chunksOf(xml)) file.push(chunk);
    file.push(new Uint8Array(), true);
  }
  for (const [filename, { data, crc, size }] of worksheets) {
    const file: ZipInputFile = { filename, crc, size, mtime, compression: DEFLATE_METHOD };
    zip.add(file);
    file.ondata!(null, data, true);
  }
  zip.end();
  return joinBytes(chunks);
}
