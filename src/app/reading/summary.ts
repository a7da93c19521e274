import { delimitedFormat, type Document } from "../../core/formats/index.ts";
import {
  attempt,
  type Binding,
  openDocument,
  type Outcome,
  type Project,
  unsettledWarnings,
} from "../../core/project/index.ts";
import type { SourceTable } from "../../core/table/index.ts";

export const SEPARATOR_NAMES = { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Pipe" };

/** How a table's file was read, or why it could not be. */
export interface FileReading {
  readonly binding: Binding;
  readonly isDelimited: boolean;
  readonly outcome: Outcome<Document>;
  /** Those that no declared type has settled. */
  readonly warnings: SourceTable["warnings"];
}

export function fileReading(project: Project, binding: Binding): FileReading {
  let warnings: FileReading["warnings"] = [];
  const outcome = attempt(() => {
    warnings = unsettledWarnings(project, binding.name);
    return openDocument(project, binding.origin);
  });
  const { path, reading } = binding.origin;
  const isDelimited =
    outcome.status === "ready" && binding.origin.kind === "file"
      ? outcome.value.reading.separator !== undefined
      : project.runtime.formats.candidates(path, reading.format).at(-1) === delimitedFormat;
  return { binding, isDelimited, outcome, warnings };
}

/** Such as "CSV · semicolon · windows-1250". What is usual goes unsaid. */
export function summaryOf({ binding: { origin } }: FileReading, { reading }: Document): string {
  const { separator, decimal, encoding } = reading;
  const format = /\.(\w+)$/.exec(origin.path)?.[1]?.toUpperCase() ?? "";
  return [
    origin.kind === "glob" ? `${origin.files.length} ${format} files` : format,
    separator && separator !== "," && SEPARATOR_NAMES[separator].toLowerCase(),
    decimal === "," && "decimal comma",
    encoding !== "utf-8" && encoding,
  ]
    .filter(Boolean)
    .join(" · ");
}
