export { workbookFormat } from "./format.ts";
export { columnLetters } from "./book/address.ts";
