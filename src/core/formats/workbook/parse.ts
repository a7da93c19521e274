import { findNamed, pristine, type Revision } from "../../table/index.ts";
import { describeLayout } from "../delimited/index.ts";
import type { ParsedText, Parser, TextTable } from "../format.ts";
import type { Reading } from "../reading.ts";
import { readBook, splitParts, workbookArchive } from "./book/index.ts";
import { BookEditor } from "./edit/index.ts";
import { inputsOf, readSheetTable, type SheetHeader, type SheetTable } from "./tables/index.ts";

export const workbookParser: Parser = { parse: parseWorkbook, archive: workbookArchive };

/** What spreadsheet programs call a first sheet. It says less than the file's name does. */
const UNNAMED_SHEET =
  /^(sheet|tabelle|feuil(le)?|hoja|foglio|planilha|blad|arkusz|list|лист|工作表|シート|시트) ?1?$/i;

function parseWorkbook(path: string, text: string, given: Reading): ParsedText {
  const book = readBook(path, splitParts(text));
  const readings = Object.entries(given.byPart ?? {}).map(([name, reading]) => ({ name, reading }));
  const found: SheetTable[] = [];
  for (const sheet of book.sheets) {
    // An entry with no `part` stands for the first table.
    const reading = findNamed(readings, sheet.name)?.reading ?? (found.length === 0 ? given : {});
    const saved = readSheetTable(book, sheet, reading);
    if (saved) found.push(saved);
  }
  const isMain = found.length === 1 && UNNAMED_SHEET.test(found[0]!.sheet.name);
  const tables = found.map((saved): SheetTable => {
    const { sheet, columns, table } = saved;
    const inputs = (id: number) => inputsOf(book, found, sheet.index, columns[id]!);
    return {
      ...saved,
      table: {
        ...table,
        part: isMain ? "" : table.part,
        inputsOf: sheet.formulas.size > 0 ? inputs : undefined,
      },
    };
  });
  const editor = new BookEditor(book);
  const revisedBy = (revisions: readonly Revision[]) =>
    tables.map((saved) => ({
      saved,
      revision: revisions.find(({ source }) => source === saved.table) ?? pristine(saved.table),
    }));
  const write: ParsedText["write"] = (edited) =>
    editor.write(revisedBy(edited.map(({ revision }) => revision)));

  const opened = tables.map(({ sheet, table, header }): TextTable & { name: string } => ({
    name: sheet.name,
    table,
    reading: linesOf(header),
    typed: new Set(table.columns.flatMap(({ name, isTyped }) => (isTyped ? name : []))),
  }));
  return {
    parts: tables.map(({ table }) => table.part),
    reading: { ...opened[0]?.reading, layout: "rows" },
    tolerance: { blanksAlike: true, byPosition: true },
    nestedParts: () => [],
    open: (part) => (isMain && part === "" ? opened[0] : findNamed(opened, part)),
    settle: (revisions, before) => editor.settle(revisedBy(revisions), revisedBy(before)),
    write,
  };
}

function linesOf({ layout }: SheetHeader): Reading {
  const { headerLine, dataLine } = describeLayout(layout);
  return { headerLine, dataLine };
}
