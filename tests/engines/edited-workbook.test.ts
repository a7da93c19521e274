import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ExcelJS from "exceljs";
import { expect, test } from "vitest";
import { insertRows, moveRows } from "../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../unit/support/rows.ts";
import { FORMULAS, formulaWorkbook } from "../unit/support/workbook-formulas.ts";
import {
  gameWorkbook,
  openWorkbook,
  savedAfter,
  setting,
  sheetXml,
  shown,
} from "../unit/support/workbooks.ts";
import { recalculate } from "./spreadsheet.ts";
import { workshop } from "./support.ts";

/** The workbook as LibreOffice itself saves it, with its own results. */
function resaved(bytes) {
  const { directory, run } = workshop([["in/book.xlsx", bytes]]);
  const profile = `-env:UserInstallation=${pathToFileURL(join(directory, "profile")).href}`;
  run("soffice", profile, "--headless", "--convert-to", "xlsx", "in/book.xlsx");
  return new Uint8Array(readFileSync(join(directory, "book.xlsx")));
}

/** The rows that LibreOffice, computing every formula afresh, shows otherwise than we saved them. */
async function disagreements(bytes, sheets) {
  const { project } = await openWorkbook(bytes);
  const theirs = recalculate(bytes, (xml) => xml.replace(/(<f [^>]*\/>)<v>[^<]*<\/v>/g, "$1"));
  const rounded = (number) =>
    (parseFloat(number) / (number.endsWith("%") ? 100 : 1)).toPrecision(12);
  const comparable = (rows) => rows.map((row) => row.replace(/\d+(\.\d+)?%?/g, rounded));
  return sheets.flatMap((sheet) => {
    const rows = comparable(
      theirs(sheet)
        .filter((cells) => cells.some(Boolean))
        .map((cells) => cells.join(" | ")),
    );
    const ours = comparable(shown(project, sheet));
    const differing = ours.flatMap((row, at) =>
      row === rows[at] ? [] : `${row} became ${rows[at]}`,
    );
    return [...differing, ...rows.slice(ours.length)];
  });
}

test("a workbook from LibreOffice is edited, and LibreOffice agrees with every result", async () => {
  const edited = await savedAfter(
    resaved(formulaWorkbook()),
    setting("Foes", 1, "hp", 50),
    setting("Foes", 0, "id", "<i> & 1e3"),
  );
  expect(sheetXml(edited, 3).match(/<\/f><v>/g)).toHaveLength(FORMULAS.length);
  expect(await disagreements(edited, ["Foes", "Results"])).toEqual([]);

  const rearranged = await savedAfter(
    edited,
    (now) => duplicateRows(now, "Foes", [2]),
    setting("Foes", 3, "hp", 70),
    (now) => insertRows(now, "Results", 0, 1),
  );
  expect(await disagreements(rearranged, ["Foes", "Results"])).toEqual([]);
}, 240_000);

test("shared formulas and names hold through rows that are removed, copied and moved", async () => {
  const edited = await savedAfter(
    gameWorkbook(),
    (now) => removeRows(now, "Foes", [0]),
    (now) => duplicateRows(now, "Foes", [0, 1]),
    (now) => moveRows(now, "Rules", [0], 3),
    setting("Rules", 2, "amount", 2.5),
    setting("Foes", 2, "attack", 9),
  );
  expect(await disagreements(edited, ["Foes", "Rules"])).toEqual([]);
}, 120_000);

test("exceljs reads the edited values and results of a workbook that it wrote, styles and all", async () => {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet("Foes");
  sheet.addRows([
    ["id", "hp", "twice"],
    ["imp", 10],
    ["bat", 4],
  ]);
  sheet.fillFormula("C2:C3", "B2*2", [20, 8]);
  Object.assign(sheet.getCell("B3"), { font: { bold: true }, note: "Frail" });
  const bytes = new Uint8Array(await book.xlsx.writeBuffer());
  const edited = await savedAfter(
    bytes,
    setting("Foes", 1, "hp", 6),
    setting("Foes", 1, "id", " no "),
  );

  const read = (await new ExcelJS.Workbook().xlsx.load(edited.slice().buffer)).getWorksheet(
    "Foes",
  )!;
  const { value, font, note } = read.getCell("B3");
  expect([read.getCell("A3").text, value, read.getCell("C3").result, font.bold, note]).toEqual([
    " no ",
    6,
    12,
    true,
    "Frail",
  ]);
});
