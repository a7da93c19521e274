export { workbookExport } from "./workbook.ts";
