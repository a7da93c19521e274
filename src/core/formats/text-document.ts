import type { JsonPath } from "../table/problem.ts";
import type { Revision } from "../table/revision.ts";
import type { SourceTable } from "../table/source.ts";
import type { DelimitedTable } from "./delimited/table.ts";
import type { TextDocument } from "./document.ts";
import type { JsonTable } from "./json/table.ts";
import type { Tolerance } from "./read-back.ts";
import type { Reading } from "./reading.ts";
import type { DecodedText } from "./text.ts";

/** All that a format's writer needs to know of where a table stands in its text. */
type Placement =
  | { readonly format: "json"; readonly saved: JsonTable }
  | { readonly format: "rows" | "record"; readonly saved: DelimitedTable };

export interface TextTable {
  readonly table: SourceTable;
  readonly fieldPaths?: ReadonlyMap<string, JsonPath>;
  /** The columns whose types the file gives. */
  readonly typed?: ReadonlySet<string>;
  readonly settle?: ((revision: Revision) => Revision) | undefined;
  readonly placement: Placement;
}

/** What a format makes of a text. */
export interface ParsedText {
  readonly parts: readonly string[];
  readonly reading: Reading;
  readonly otherReading?: Reading | undefined;
  readonly tolerance: Tolerance;
  nestedParts(): readonly string[];
  /** Gives the same table each time. */
  open(part: string): TextTable | undefined;
}

export function textDocument(
  decoded: DecodedText,
  parse: (text: string) => ParsedText,
  parsed = parse(decoded.text),
): TextDocument {
  return {
    kind: "text",
    decoded,
    parsed,
    parse,
    tables: parsed.parts.map((part) => parsed.open(part)!.table),
    reading: { ...parsed.reading, encoding: decoded.encoding },
    otherReading: parsed.otherReading,
    table: (part) => parsed.open(part)?.table,
    nestedParts: () => parsed.nestedParts(),
    fieldPaths: (part) => parsed.open(part)?.fieldPaths,
    declaresType: (part, column) => parsed.open(part)?.typed?.has(column) ?? false,
    settle: (revision) => parsed.open(revision.source.part)?.settle?.(revision) ?? revision,
  };
}
