import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import { type Document, readingSchema } from "../../core/formats/index.ts";
import {
  describeProblem,
  distinctProblems,
  judgeMismatch,
  listingOf,
  outOfBounds,
  type Project,
  storedType,
  storedValues,
  tableProblems,
  typeMismatch,
  unsettledWarnings,
} from "../../core/project/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import { fail, type Problem, type SourceTable, valueAt, vectorOf } from "../../core/table/index.ts";
import { NodeFolder } from "../disk/node-folder.ts";
import { openFolder, readProject } from "../project/read-project.ts";
import {
  type FileOptions,
  locateFile,
  openFileTable,
  withFileOptions,
} from "../project/table-file.ts";
import { cellNoteLines } from "../terminal/cell-notes.ts";
import { spellingHint } from "../terminal/options.ts";
import { type PrintedTable, printTable } from "../terminal/print-table.ts";
import { printable } from "../terminal/printable.ts";
import { showStatus } from "../terminal/status-line.ts";

interface ShowOptions extends FileOptions {
  readonly json?: true;
}

export function register(program: Command, plugins: Plugins): void {
  withFileOptions(program.command("show"))
    .description("Print a file as it is read, or a folder's table, sheet or study.")
    .argument("<path>", "a table file, or a folder")
    .argument("[name]", "with a folder: the table, sheet or study; without it, they are listed")
    .option("--json", "print columns and rows as JSON")
    .action(async (path: string, name: string | undefined, options: ShowOptions) => {
      const isFolder = existsSync(path) && statSync(path).isDirectory();
      showStatus(`Reading ${name ?? options.table ?? path}`);
      const read = isFolder ? fromFolder : fromFile;
      const asked = { ...options, table: name ?? options.table };
      const { table, warnings } = await read(path, asked, plugins);
      for (const warning of warnings) console.error(printable(warning));
      await printTable(table, options.json ?? false);
    });
}

async function fromFolder(path: string, options: ShowOptions, plugins: Plugins) {
  const misuse =
    "those options are for one file. In a folder, workbench.json says how each is read.";
  if (Object.keys(options).some((name) => name in readingSchema.shape))
    fail({ file: path }, misuse);
  const project = await openFolder(new NodeFolder(path), plugins);
  return readProject(project, () => fromProject(project, path, options.table));
}

function fromProject(project: Project, folder: string, name: string | undefined) {
  const { directory, config } = project;
  const listed = name === undefined ? undefined : listingOf(project, name);
  if (!listed && config.unreadable) fail(config.unreadable.place, config.unreadable.message);
  if (name === undefined)
    return { table: listing(project), warnings: warningsOf(config.problems, project) };
  if (!listed) {
    const names = directory.map((each) => each.name).join(", ");
    const hint = spellingHint(name, directory) || ` The folder has: ${names || "none"}.`;
    fail({ file: folder }, `there is no "${name}".${hint}`);
  }
  const table = project.table(listed.name);
  // A misread row in a table that a sheet runs over shows in the sheet as ordinary numbers.
  const axes = table.columns.flatMap(({ origin, ref }) => (origin === "axis" && ref) || []);
  const problems = distinctProblems([
    ...project.config.problems,
    ...[table.name, ...axes].flatMap((each) => tableProblems(project, each)),
  ]);
  const isStored = table.kind === "table";
  const notes = isStored ? cellNoteLines(table.name, project.revision(table.name).source) : [];
  return { table, warnings: [...warningsOf(problems, project), ...notes] };
}

/** The folder's tables, sheets and studies, none of them computed. */
function listing({ directory }: Project): PrintedTable {
  const columns = (["name", "kind"] as const).map((name) => ({
    name,
    type: "text" as const,
    values: vectorOf(directory.map((entry) => entry[name])),
  }));
  return { rowCount: directory.length, columns };
}

function warningsOf(problems: readonly Problem[], project: Project): string[] {
  return problems.map((problem) => `warning: ${describeProblem(problem, project)}`);
}

async function fromFile(file: string, options: ShowOptions) {
  const opened = await openFileTable(locateFile(file), options);
  const { project, table: own, document, isDeclared } = opened;
  const { source } = project.revision(own);
  const columns = source.columns.map(({ name }) => ({
    name,
    type: storedType(project, own, name),
    values: storedValues(project, own, name),
  }));
  const warnings = unsettledWarnings(project, own).map(
    ({ column, message }) => `warning: ${file}${column ? `, column ${column}` : ""}: ${message}`,
  );
  const strays = columns.flatMap(({ name, type, values }, index) => {
    const saved = source.columns[index]!;
    for (let row = 0; type !== "text" && row < source.rowCount; row++) {
      const value = valueAt(values, row);
      const unfit = typeMismatch(value, type);
      const isMeant = unfit && !isDeclared(name) && judgeMismatch(saved, value) === "meant";
      const fault = (isMeant ? undefined : unfit) ?? outOfBounds(value, saved.bounds);
      if (fault) return `warning: ${file}, row ${row + 1}, column ${name}: ${fault}`;
    }
    return [];
  });
  const others = document.tables.map(({ part }) => part).filter((part) => part !== source.part);
  const arrays = options.json || others.length > 0 ? [] : longArrays(document, source);
  const unshown = options.table === undefined ? [...others, ...arrays] : [];
  const mistakes = opened.mistakes.map((each) => `warning: ${describeProblem(each)}`);
  const lines = [...mistakes, ...warnings, ...strays, ...cellNoteLines(file, source)];
  if (unshown.length > 0)
    lines.push(`note: ${file} also holds ${unshown.join(", ")}. Choose one with --table.`);
  return { table: { rowCount: source.rowCount, columns }, warnings: lines };
}

/** The nested arrays that are too long to be columns. */
function longArrays(document: Document, { columns }: SourceTable): string[] {
  const isShown = (part: string) => columns.some(({ name }) => name.startsWith(`${part}.`));
  return document.nestedParts().filter((part) => !isShown(part) && document.table(part)?.rowCount);
}
