export { workbookFormat } from "./format.ts";
export { columnLetters } from "./book/index.ts";
