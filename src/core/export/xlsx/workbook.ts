import { sum } from "d3-array";
import { isError, readsAnyOf, resolveFormula } from "../../formula/index.ts";
import { circleOf, viewOf, type Project } from "../../project/index.ts";
import { type Column, fail, type Table, vectorOf } from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import type { Exported } from "../output/index.ts";
import { ABOUT_TAB, Book, type Tab } from "./book.ts";
import { LONGEST_TEXT } from "./column-writer.ts";
import { blankAsText, type Expression } from "./expression.ts";
import { packageOf } from "./package.ts";
import { cellAt, columnIndex, follow, ownRow } from "./references.ts";
import { formulaOrNone } from "./translate.ts";
import { type Worksheet, worksheetXml } from "./worksheet.ts";

const MOST_FROZEN = 4;
/** A zip states the size of each file in 32 bits. */
const MOST_ZIPPED_BYTES = 2 ** 32 - 2;

/** Tables as cells and sheets as live formulas over them, with every table that those read. */
export function workbookExport(
  project: Project,
  tables: readonly Table[],
  onProgress?: (table: string, share: number) => void,
): Exported {
  const book = new Book(project);
  for (const table of tables) book.add(table);
  // Tabs that join on the way are visited too.
  for (const tab of book.tabs.values()) {
    noteLongTable(book, tab);
    for (const [index, column] of tab.table.columns.entries()) {
      tab.columns[index]!.formula = formulaOf(book, tab, column);
      noteLongText(book, tab, column);
    }
  }
  const allRows = sum(book.tabs.values(), ({ table }) => table.rowCount);
  let rowsDone = 0;
  const sheets = [...book.tabs.values()].map(({ name, table, columns }) => {
    const isKey = (column: Column) => column.origin === "axis" || table.key.includes(column.name);
    const leadingKeys = table.columns.findIndex((each) => !isKey(each));
    const frozen = Math.min(MOST_FROZEN, Math.max(0, leadingKeys));
    const xml = worksheetXml({ rowCount: table.rowCount, columns, frozen }, (row) =>
      onProgress?.(table.name, (rowsDone + row) / allRows),
    );
    rowsDone += table.rowCount;
    if (xml.size > MOST_ZIPPED_BYTES)
      fail(
        { table: table.name },
        "its worksheet would be past the limit of 4 GB. Leave it out, or export it as CSV.",
      );
    return { name, xml };
  });
  const about = { name: ABOUT_TAB, xml: worksheetXml(aboutSheet(book)) };
  return { files: new Map([["balance.xlsx", packageOf([...sheets, about])]]), notes: book.notes };
}

function noteLongTable({ project, notes }: Book, { table: { name: table } }: Tab): void {
  const parent = viewOf(project, table)?.parent;
  if (parent === undefined) return;
  const message = `its cells are copies of those in ${parent}. In Excel, editing one does not change the other.`;
  notes.push({ place: { table }, message });
}

function formulaOf(book: Book, ownTab: Tab, column: Column): Expression | undefined {
  const table = ownTab.table.name;
  if (column.origin === "axis" && ownTab.table.kind === "sheet")
    return axisKey(book, ownTab, column);
  if (column.origin !== "formula" || ownTab.table.rowCount === 0) return undefined;
  const note = (message: string) =>
    book.notes.push({ place: { table, column: column.name }, message });
  const { catalog } = book.project;
  const { term, errors } = resolveFormula(column.formula ?? "", { kind: "rows", table }, catalog);
  if (!term) {
    note(`it holds errors, because ${errors[0]!.message}`);
    return undefined;
  }
  const causes = new Set<string>();
  const purpose = `${table}.${column.name}`;
  const onValues = (cause: string) => void causes.add(cause);
  const circle = circleOf(book.project, table, column.name, "computed");
  if (circle && column.values.others?.some((value) => isError(value) && value.code === "#REF!")) {
    note("it holds plain values, because some of its rows go round in a circle or lead nowhere.");
    return undefined;
  }
  const readsCircle = circle && readsAnyOf(circle);
  const scope = { book, ownTab, purpose, isStep: false, readsCircle, onValues };
  const formula = formulaOrNone(term, column.values, scope);
  const what = formula ? "a step of it holds plain values" : "it holds plain values";
  if (causes.size > 0) note(`${what}, because ${[...causes].join(" and ")}.`);
  return formula;
}

/** An axis shows the key of the row that it points at, so sorting that table does no harm. */
function axisKey(book: Book, ownTab: Tab, { name, ref, values }: Column): Expression | undefined {
  if (ref === undefined) return undefined;
  const step = { table: ownTab.table.name, column: name };
  const position = follow(ownRow(ownTab), step, ownTab, book);
  const { key } = position.tab.table;
  if (key.length !== 1) return undefined;
  return blankAsText(cellAt(position, columnIndex(position.tab, key[0]!), ownTab), values);
}

function noteLongText({ notes }: Book, { table }: Tab, { name, values }: Column): void {
  const isLong = (value: unknown) => typeof value === "string" && value.length > LONGEST_TEXT;
  const row = values.others?.findIndex(isLong) ?? -1;
  const message = `its text is cut at the ${formatCount(LONGEST_TEXT)} characters that a cell holds.`;
  if (row >= 0) notes.push({ place: { table: table.name, row, column: name }, message });
}

/** Each worksheet and computed column, with the formula as the workbench has it. */
function aboutSheet({ tabs, notes, project }: Book): Worksheet {
  const notesOn = (table: string, column: string) =>
    notes
      .filter(({ place }) => "table" in place && place.table === table && place.column === column)
      .map(({ message }) => message[0]!.toUpperCase() + message.slice(1));
  const rows = [...tabs.values()].flatMap(({ name, table }) => [
    [name, "", "", caveatOn(project, table), table.note ?? ""],
    ...table.columns.flatMap(({ name: column, formula = "", note = "" }) => {
      const caveat = notesOn(table.name, column).join(" ");
      return formula || caveat || note ? [[name, column, formula, caveat, note]] : [];
    }),
  ]);
  for (const { name, value = "" } of project.config.formulas)
    rows.push(["", name, value, "A named formula, written out wherever it is used.", ""]);
  const headings = ["Worksheet", "Column", "Formula in the workbench", "In this workbook", "Note"];
  const columns = headings.map((name, index) => ({
    name,
    values: vectorOf(rows.map((row) => row[index]!)),
  }));
  return { rowCount: rows.length, columns, frozen: 0 };
}

function caveatOn({ config }: Project, { name, kind }: Table): string {
  if (kind === "table") return "Cells to edit.";
  if (kind === "study") return "Results of runs, as plain values.";
  const isFiltered = config.sheets.some((sheet) => sheet.name === name && sheet.value?.where);
  return `Formulas.${isFiltered ? " Its rows are those that its filter kept at the export." : ""}`;
}
