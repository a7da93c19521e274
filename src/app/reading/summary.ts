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
  /** Such as "CSV" or "Unity". */
  readonly formatTitle: string;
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
  const format = project.runtime.formats.formatOf(path, reading.format);
  const formatTitle = format?.title ?? /\.(\w+)$/.exec(path)?.[1]?.toUpperCase() ?? "";
  const isDelimited =
    outcome.status === "ready" && binding.origin.kind === "file"
      ? outcome.value.reading.separator !== undefined
      : format === delimitedFormat;
  return { binding, isDelimited, formatTitle, outcome, warnings };
}

/** Such as "CSV · semicolon · windows-1250". What is usual goes unsaid. */
export function summaryOf(
  { binding: { origin }, formatTitle }: FileReading,
  { reading }: Document,
): string {
  const { separator, decimal, encoding } = reading;
  return [
    origin.kind === "glob" ? `${origin.files.length} ${formatTitle} files` : formatTitle,
    separator && separator !== "," && SEPARATOR_NAMES[separator].toLowerCase(),
    decimal === "," && "decimal comma",
    encoding !== "utf-8" && encoding,
  ]
    .filter(Boolean)
    .join(" · ");
}
