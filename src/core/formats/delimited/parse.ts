import Papa from "papaparse";
import type { Format, ParsedText, TextTable } from "../format.ts";
import type { Reading } from "../reading.ts";
import { detectDialect } from "./dialect.ts";
import { describeLayout, findLayout, readingAsData } from "./layout.ts";
import { asRecord, recordHeaderLine, writeRecord } from "./record.ts";
import { detectSeparator, looksLikeTable } from "./separator.ts";
import { readTable } from "./table.ts";
import { writeDelimited } from "./write.ts";

export const delimitedFormat: Format = {
  name: "delimited",
  extensions: ["csv", "tsv", "txt"],
  parser: { parse: parseDelimited },
  isOneTable: (path) => /\.[ct]sv$/i.test(path),
  newFile(path, columns) {
    const delimiter = /\.tsv$/i.test(path) ? "\t" : ",";
    return { text: `${Papa.unparse([[...columns]], { delimiter })}\n`, namesColumns: true };
  },
};

function parseDelimited(path: string, text: string, given: Reading): ParsedText {
  const separator =
    given.separator ?? detectSeparator(text, /\.csv$/i.test(path) ? "," : "\t", given);
  const dialect = detectDialect(text, separator, given);
  const isRecord = given.layout === "record";
  const common = { tolerance: { blanksAlike: true, byPosition: !isRecord }, nestedParts: () => [] };
  const isDeclared =
    isRecord || (given.format ?? given.separator ?? given.headerLine) !== undefined;
  if (/\.txt$/i.test(path) && !isDeclared && !looksLikeTable(text, dialect)) {
    return { ...common, parts: [], reading: given, open: () => undefined };
  }

  const headerLine = given.headerLine ?? (isRecord ? recordHeaderLine(text, dialect) : undefined);
  const layout = findLayout(path, text, dialect, { ...given, headerLine });
  const saved = readTable(layout, given.decimal);
  const record = isRecord && asRecord(saved);
  const typed = new Set(saved.table.columns.flatMap(({ name, isTyped }) => (isTyped ? name : [])));
  const main: TextTable = record
    ? { table: record, write: ({ revision }) => writeRecord(saved, record, revision) }
    : { table: saved.table, typed, write: (edited) => writeDelimited(saved, edited) };
  return {
    ...common,
    parts: [""],
    reading: { ...describeLayout(layout), decimal: saved.decimal, layout: given.layout ?? "rows" },
    otherReading: readingAsData(layout),
    open: (part) => (part === "" ? main : undefined),
  };
}
