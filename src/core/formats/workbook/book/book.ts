import { fail } from "../../../table/index.ts";
import { type Area, areaOf, cellName, type CellPosition } from "./address.ts";
import type { Parts } from "./archive.ts";
import { readWorksheet } from "./read-worksheet.ts";
import { readSharedStrings, type SharedStrings } from "./strings.ts";
import { type NumberKind, numberKinds } from "./styles.ts";
import { Worksheet } from "./worksheet.ts";
import { damaged, decodeString, elementsOf, isTrue, named, type Part } from "./xml.ts";

/** A workbook as it is written. */
export interface Book {
  readonly file: string;
  readonly parts: Parts;
  /** The part that lists the sheets. */
  readonly main: Part;
  readonly sheets: readonly Worksheet[];
  readonly strings: SharedStrings;
  readonly numberKinds: readonly NumberKind[];
  readonly names: readonly DefinedName[];
  readonly lists: readonly List[];
  /** Its dates count from 1904, as on old Macs. */
  readonly is1904: boolean;
  /** The program that wrote it has computed nothing, and a result of 0 may only hold a place. */
  readonly asksForRecalculation: boolean;
}

interface DefinedName {
  readonly name: string;
  /** The name of the one sheet that it holds for, if not for all. */
  readonly scope: string | undefined;
  readonly source: string;
}

/** What Excel calls a table: an area whose columns formulas can name. */
interface List {
  readonly name: string;
  readonly sheet: number;
  readonly area: Area;
  readonly headerRows: number;
  readonly totalRows: number;
  readonly columns: readonly string[];
}

export interface Relationship {
  readonly id: string | undefined;
  /** The last step of its type, such as `worksheet`. */
  readonly type: string;
  readonly part: Part;
}

type Package = Pick<Book, "file" | "parts">;

/** Names in a package match whatever their letter case. */
export function partNamed({ file, parts }: Package, sought: string): Part | undefined {
  const isSought = (key: string) => key.toLowerCase() === sought.toLowerCase();
  const name = parts.has(sought) ? sought : [...parts.keys()].find(isSought);
  return name === undefined ? undefined : { file, name, xml: parts.get(name)! };
}

export function relationshipsPart(book: Package, owner: string): Part | undefined {
  return partNamed(book, owner.replace(/[^/]*$/, "_rels/$&.rels"));
}

/** The parts that one refers to. An empty name stands for the package itself. */
export function relationshipsOf(book: Package, owner: string): Relationship[] {
  const list = relationshipsPart(book, owner);
  return named(list ? elementsOf(list) : [], "Relationship").flatMap(({ attributes }) => {
    const { Id: id, Type = "", Target = "", TargetMode } = attributes;
    const steps = Target.startsWith("/") ? [] : owner.split("/").slice(0, -1);
    for (const step of Target.split("/")) {
      if (step === "..") steps.pop();
      else if (step !== "" && step !== ".") steps.push(step);
    }
    const part = TargetMode === "External" ? undefined : partNamed(book, steps.join("/"));
    const type = Type.replace(/.*\//, "");
    if (!part && type === "styles") damaged(list!, `${Target} is missing.`);
    return part ? { id, type, part } : [];
  });
}

/** Takes from `earlier` what has the same XML there. */
export function readBook(file: string, parts: Parts, earlier?: Book): Book {
  const ofType = (all: Relationship[], wanted: string) =>
    all.find(({ type }) => type === wanted)?.part;
  const main = ofType(relationshipsOf({ file, parts }, ""), "officeDocument");
  const elements = main ? elementsOf(main) : [];
  if (!main || elements[0]?.name !== "workbook")
    fail({ file }, "it is a zip, but not a workbook. Save it as an .xlsx file.");
  const related = relationshipsOf({ file, parts }, main.name);
  const strings = earlier?.strings ?? readSharedStrings(ofType(related, "sharedStrings"));
  const styles = ofType(related, "styles");

  const listed = named(elements, "sheet").map(({ attributes }) => {
    const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
    const [name, found] = [
      decodeString(attributes.name ?? ""),
      related.find((each) => each.id === id),
    ];
    // A macro's module is listed with an empty id.
    if (!found && id !== "") damaged(main, `the sheet ${name} is missing.`);
    return { name, ...found };
  });
  const worksheets = listed.flatMap(({ name, type, part }) =>
    part && type === "worksheet" ? { name, part } : [],
  );
  const distinct = (texts: string[]) => new Set(texts).size === worksheets.length;
  if (
    !distinct(worksheets.map(({ name }) => name)) ||
    !distinct(worksheets.map(({ part }) => part.name))
  )
    damaged(main, "a sheet is listed twice.");
  const sheets = worksheets.map(({ name, part }, index) => {
    const known = earlier?.sheets[index];
    return known?.part.xml === part.xml
      ? known
      : readWorksheet(new Worksheet(name, index, part), strings.texts);
  });

  const setting = (element: string, name: string) =>
    isTrue(named(elements, element)[0]?.attributes[name]);
  return {
    file,
    parts,
    main,
    sheets,
    strings,
    numberKinds: numberKinds(styles ? elementsOf(styles) : []),
    names: named(elements, "definedName").map(
      ({ attributes: { name = "", localSheetId }, text }) => ({
        name,
        scope: listed[Number(localSheetId)]?.name,
        source: text,
      }),
    ),
    lists: sheets.flatMap((sheet) => listsOf({ file, parts }, sheet)),
    is1904: setting("workbookPr", "date1904"),
    asksForRecalculation: setting("calcPr", "fullCalcOnLoad"),
  };
}

function listsOf(book: Package, sheet: Worksheet): List[] {
  return relationshipsOf(book, sheet.part.name).flatMap(({ type, part }) => {
    const elements = type === "table" ? elementsOf(part) : [];
    const {
      displayName = "",
      ref,
      headerRowCount = 1,
      totalsRowCount = 0,
    } = elements[0]?.attributes ?? {};
    const area = areaOf(ref);
    if (!area) return [];
    const columns = named(elements, "tableColumn").map(({ attributes }) =>
      decodeString(attributes.name ?? ""),
    );
    const [headerRows, totalRows] = [Number(headerRowCount), Number(totalsRowCount)];
    return { name: displayName, sheet: sheet.index, area, headerRows, totalRows, columns };
  });
}

export function isSameName(one: string | undefined, other: string | undefined): boolean {
  return one?.toLowerCase() === other?.toLowerCase();
}

/** Such as `Enemies!B4`. */
export function qualifiedName({ sheets }: Book, { sheet, row, column }: CellPosition): string {
  return `${sheets[sheet]!.name}!${cellName(row, column)}`;
}
