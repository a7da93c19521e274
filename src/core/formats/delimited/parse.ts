import type { Reading } from "../reading.ts";
import type { ParsedText, TextTable } from "../text-document.ts";
import { detectDialect } from "./dialect.ts";
import { describeLayout, findLayout, readingAsData } from "./layout.ts";
import { asRecord, recordHeaderLine } from "./record.ts";
import { detectSeparator, looksLikeTable } from "./separator.ts";
import { readTable } from "./table.ts";

export function parseDelimited(path: string, text: string, given: Reading): ParsedText {
  const separator =
    given.separator ?? detectSeparator(text, /\.csv$/i.test(path) ? "," : "\t", given);
  const dialect = detectDialect(text, separator, given);
  const isRecord = given.layout === "record";
  const common = { tolerance: { blanksAlike: true, byPosition: !isRecord }, nestedParts: () => [] };
  const isDeclared = isRecord || given.separator !== undefined || given.headerLine !== undefined;
  if (/\.txt$/i.test(path) && !isDeclared && !looksLikeTable(text, dialect)) {
    return { ...common, parts: [], reading: given, open: () => undefined };
  }

  const headerLine = given.headerLine ?? (isRecord ? recordHeaderLine(text, dialect) : undefined);
  const layout = findLayout(path, text, dialect, { ...given, headerLine });
  const saved = readTable(layout, given.decimal);
  const main: TextTable = isRecord
    ? { table: asRecord(saved), placement: { format: "record", saved } }
    : { ...saved, placement: { format: "rows", saved } };
  return {
    ...common,
    parts: [""],
    reading: { ...describeLayout(layout), decimal: saved.decimal, layout: given.layout ?? "rows" },
    otherReading: readingAsData(layout),
    open: (part) => (part === "" ? main : undefined),
  };
}
