import { realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type Command, Option } from "commander";
import type { Document } from "../core/formats/document.ts";
import { checkFileSize } from "../core/formats/limits.ts";
import { isTablePath, readDocument } from "../core/formats/read.ts";
import { type Reading, readingSchema, SEPARATORS } from "../core/formats/reading.ts";
import type { Binding } from "../core/project/bindings.ts";
import { causeOf, hashOf } from "../core/project/folder.ts";
import { findNamed, foldName } from "../core/table/names.ts";
import { fail } from "../core/table/problem.ts";
import type { SourceTable } from "../core/table/source.ts";
import type { ColumnType } from "../core/table/value.ts";
import { type FileInProject, findInProject } from "./file-in-project.ts";
import { NodeFolder } from "./node-folder.ts";
import { filled } from "./options.ts";
import { plainly } from "./system-errors.ts";

export interface FileOptions extends Omit<Reading, "separator"> {
  readonly table?: string;
  readonly separator?: string;
}

/** One table of a file that was named on the command line. */
export interface FileTable {
  readonly document: Document;
  readonly source: SourceTable;
  /** For each column: as `workbench.json` declares it, or else as it was read. */
  readonly types: readonly ColumnType[];
  /** Whether `workbench.json` or the file itself gives the column's type. */
  readonly isDeclared: (column: string) => boolean;
  /** What was unclear and has not been settled, each as a line to print. */
  readonly warnings: readonly string[];
  /** Replaces the file whole, unless it has changed since it was read. */
  replace(bytes: Uint8Array | undefined): Promise<void>;
  readonly inProject: FileInProject | undefined;
  /** The declared table that this is, or is a row of. */
  readonly binding: Binding | undefined;
}

const lineNumber = (text: string) => Number(filled(text));

export function withFileOptions(command: Command): Command {
  return command
    .option("--encoding <E>", "the file's encoding, if it has no BOM (default: utf-8)")
    .option("--table <T>", "which of the file's tables or nested arrays")
    .addOption(
      new Option("--separator <S>", "what stands between cells").choices(
        SEPARATORS.map((mark) => mark.replace("\t", "tab")),
      ),
    )
    .addOption(new Option("--decimal <mark>", "the decimal mark").choices([".", ","]))
    .option("--header-line <N>", "the line that names the columns, or 0 for none", lineNumber)
    .option("--data-line <N>", "the line where the data starts", lineNumber)
    .option("--comments", "leave out the rows that start with # (the default)")
    .option("--no-comments", "read the rows that start with # as data")
    .addOption(
      new Option("--layout <L>", "a row for each name, or one record").choices(["rows", "record"]),
    );
}

export async function openFileTable(file: string, options: FileOptions): Promise<FileTable> {
  const real = await onFile(file, () => plainly(() => realpathSync.native(file)));
  const stats = statSync(real);
  if (stats.isDirectory()) fail({ file }, "this is a folder. Name a file in it.");
  if (!isTablePath(file)) {
    fail(
      { file },
      "this is no table file. Those end in .csv, .tsv, .txt, .json, .jsonc, .jsonl, .ndjson or .cdb.",
    );
  }
  checkFileSize(file, stats.size);
  const folder = new NodeFolder(dirname(real));
  const bytes = await onFile(file, () => folder.read(basename(real)));

  // A file is read as its project reads it.
  const inProject = await findInProject(real);
  const { bindings = [] } = inProject ?? {};
  const { reading, kind } = bindings[0]?.origin ?? {};
  const document = readDocument(
    { path: file, bytes },
    { ...reading, ...(kind === "glob" && { layout: "record" }), ...givenReading(options) },
  );
  const source = chooseTable(file, document, options.table);
  const binding = bindings.find(
    ({ part }) => (part ? document.table(part) : document.tables[0]) === source,
  );
  const declared = Object.entries(binding?.declared?.value?.columns ?? {}).map(
    ([name, { type }]) => ({ name, type }),
  );
  const declaredType = (column: string) => findNamed(declared, column)?.type;
  return {
    document,
    source,
    inProject,
    binding,
    isDeclared: (column) =>
      Boolean(declaredType(column) ?? document.declaresType?.(source.part, column)),
    types: source.columns.map(({ name, type }) => declaredType(name) ?? type),
    warnings: source.doubts
      .filter(({ column }) => column === undefined || !declaredType(column))
      .map(
        ({ column, message }) =>
          `warning: ${file}${column ? `, column ${column}` : ""}: ${message}`,
      ),
    replace: (written) =>
      onFile(
        file,
        () => folder.write(basename(real), written, hashOf(bytes)),
        "not saved, because ",
      ),
  };
}

async function onFile<Value>(
  file: string,
  operation: () => Value | Promise<Value>,
  lead = "",
): Promise<Value> {
  try {
    return await operation();
  } catch (error) {
    return fail({ file }, `${lead}${causeOf(error)}.`);
  }
}

function givenReading(options: FileOptions): Reading {
  const parsed = readingSchema.safeParse(
    options.separator === "tab" ? { ...options, separator: "\t" } : options,
  );
  if (parsed.success) return parsed.data;
  throw new Error("--header-line takes a whole number from 0, and --data-line one from 1.");
}

function chooseTable(file: string, document: Document, wanted: string | undefined): SourceTable {
  const [first, second] = document.tables;
  if (!first) {
    fail(
      { file },
      "the file holds no table. If it does, say how to read it with --separator or --layout.",
    );
  }
  const isOwnName =
    wanted === undefined || foldName(wanted) === foldName(basename(file).replace(/\.\w+$/, ""));
  const source =
    (wanted === undefined ? undefined : document.table(wanted)) ??
    (isOwnName && (!second || first.part === "") ? first : undefined);
  if (source) return source;
  const parts = [...document.tables.map(({ part }) => part), ...document.nestedParts()].filter(
    Boolean,
  );
  const cause =
    wanted === undefined ? "the file holds several tables" : `it has no table "${wanted}"`;
  const remedy =
    parts.length > 0 ? `Choose one with --table: ${parts.join(", ")}.` : "Leave --table out.";
  return fail({ file }, `${cause}. ${remedy}`);
}
