export {
  type Area,
  areaName,
  areaOf,
  cellName,
  columnIn,
  columnKey,
  columnLetters,
  LAST_COLUMN,
  LAST_ROW,
  type CellPosition,
} from "./address.ts";
export { joinParts, type Parts, splitParts, workbookArchive } from "./archive.ts";
export { areaFinder } from "./area-finder.ts";
export {
  type Book,
  isSameName,
  partNamed,
  readBook,
  relationshipsOf,
  relationshipsPart,
  qualifiedName,
} from "./book.ts";
export { errorOf, type Formula, type SheetRow, Worksheet } from "./worksheet.ts";
export {
  type Element,
  elementsOf,
  encodeString,
  escapeXml,
  type Part,
  withAttribute,
  withInnerXml,
} from "./xml.ts";
