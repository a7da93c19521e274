import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { ErrorValue } from "../../src/library/index.ts";
import { rowsOf, workshop } from "./support.ts";

/** Commas, double quotes, UTF-8, values as they are and not as shown, and a file for each sheet. */
const AS_CSV = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,false,false,false,false,-1";

const profileIn = (locale) => `<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N"><prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>${locale}</value></prop></item>
</oor:items>`;

/**
 * Has LibreOffice calculate a workbook from which our own results have been removed, after `edit`
 * has changed its XML. Gives a way to read each worksheet's rows.
 */
export function recalculate(workbook, edit = (xml, _sheet) => xml, locale = "en-US") {
  const parts = unzipSync(workbook);
  const names = [...strFromU8(parts["xl/workbook.xml"]).matchAll(/<sheet name="([^"]*)"/g)];
  for (const [index, [, name]] of names.entries()) {
    const path = `xl/worksheets/sheet${index + 1}.xml`;
    const xml = strFromU8(parts[path]).replace(/(?: t="\w+")?>(<f[^<]*<\/f>)<v>[^<]*<\/v>/g, ">$1");
    parts[path] = strToU8(edit(xml, name));
  }
  const { directory, run } = workshop([
    ["book.xlsx", zipSync(parts, { level: 1 })],
    ["profile/user/registrymodifications.xcu", profileIn(locale)],
  ]);
  const profile = `-env:UserInstallation=${pathToFileURL(join(directory, "profile")).href}`;
  run("soffice", profile, "--headless", "--convert-to", AS_CSV, "book.xlsx");
  return (sheet) =>
    Papa.parse(readFileSync(join(directory, `book-${sheet}.csv`), "utf8"), { delimiter: "," }).data;
}

function agrees(ours, theirs = "") {
  if (ours instanceof ErrorValue) return /^#|^Err:/.test(theirs);
  const truth = { TRUE: 1, WAHR: 1, FALSE: 0, FALSCH: 0 }[theirs];
  if (typeof ours === "boolean") return truth === +ours || theirs === String(+ours);
  if (typeof ours !== "number") return theirs === (ours ?? "");
  const number = truth ?? parseFloat(theirs.replace(",", ".")) / (theirs.endsWith("%") ? 100 : 1);
  return Math.abs(number - ours) <= 1e-9 * Math.max(1, Math.abs(ours));
}

/** The first cell of each column where a worksheet departs from our table. */
export function differences(table, [header, ...theirs]) {
  const ours = rowsOf(table);
  return table.columns.flatMap(({ name, formula = "" }, column) => {
    if (header[column] !== name) return `${table.name}: ${name} is headed ${header[column]}`;
    const row = ours.findIndex((cells, index) => !agrees(cells[column], theirs[index]?.[column]));
    if (row < 0) return [];
    return `${table.name}.${name} ${formula}, row ${row + 1}: ${ours[row][column]} became ${theirs[row]?.[column]}`;
  });
}
