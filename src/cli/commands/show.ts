import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import { type Document, readingSchema } from "../../core/formats/index.ts";
import { didYouMean, nearestName } from "../../core/formula/index.ts";
import {
  describeProblem,
  distinctProblems,
  isOtherKind,
  outOfBounds,
  type Project,
  storedType,
  storedValues,
  tableProblems,
  typeMismatch,
  unsettledWarnings,
} from "../../core/project/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import {
  fail,
  findNamed,
  type Problem,
  type SourceTable,
  valueAt,
  vectorOf,
} from "../../core/table/index.ts";
import { NodeFolder } from "../disk/node-folder.ts";
import { openFolder, readProject } from "../project/read-project.ts";
import {
  type FileOptions,
  locateFile,
  openFileTable,
  withFileOptions,
} from "../project/table-file.ts";
import { printable, type PrintedTable, printTable } from "../terminal/print-table.ts";

interface ShowOptions extends FileOptions {
  readonly json?: true;
}

interface Shown {
  readonly table: PrintedTable;
  readonly warnings: readonly string[];
}

export function register(program: Command, plugins: Plugins): void {
  withFileOptions(program.command("show"))
    .description("Print a file as it is read, or a folder's table, sheet or study.")
    .argument("<path>", "a table file, or a folder")
    .argument("[name]", "with a folder: the table, sheet or study; without it, they are listed")
    .option("--json", "print columns and rows as JSON")
    .action(async (path: string, name: string | undefined, options: ShowOptions) => {
      const wanted = name ?? options.table;
      const isFolder = existsSync(path) && statSync(path).isDirectory();
      if (isFolder && Object.keys(options).some((option) => option in readingSchema.shape)) {
        fail(
          { file: path },
          "those options are for one file. In a folder, workbench.json says how each is read.",
        );
      }
      const { table, warnings } = isFolder
        ? await readProject(await openFolder(new NodeFolder(path), plugins), (project) =>
            fromProject(project, path, wanted),
          )
        : await fromFile(path, { ...options, table: wanted });
      for (const warning of warnings) console.error(printable(warning));
      await printTable(table, options.json ?? false);
    });
}

function fromProject(project: Project, folder: string, name: string | undefined): Shown {
  const { directory, config } = project;
  const listed = name === undefined ? undefined : findNamed(directory, name);
  if (!listed && config.unreadable) fail(config.unreadable.place, config.unreadable.message);
  if (name === undefined) return listing(project);
  if (!listed) {
    const names = directory.map((each) => each.name);
    const hint = didYouMean(nearestName(name, names));
    fail(
      { file: folder },
      `there is no "${name}".${hint || ` The folder has: ${names.join(", ") || "none"}.`}`,
    );
  }
  const table = project.table(listed.name);
  // A misread row in a table that a sheet runs over shows in the sheet as ordinary numbers.
  const axes = table.columns.flatMap(({ origin, ref }) => (origin === "axis" && ref) || []);
  const problems = distinctProblems([
    ...project.config.problems,
    ...[table.name, ...axes].flatMap((each) => tableProblems(project, each)),
  ]);
  return { table, warnings: warningsOf(problems, project) };
}

/** The folder's tables, sheets and studies, none of them computed. */
function listing(project: Project): Shown {
  const { directory, config } = project;
  const columns = (["name", "kind"] as const).map((name) => ({
    name,
    type: "text" as const,
    values: vectorOf(directory.map((entry) => entry[name])),
  }));
  return {
    table: { rowCount: directory.length, columns },
    warnings: warningsOf(config.problems, project),
  };
}

function warningsOf(problems: readonly Problem[], project: Project): string[] {
  return problems.map((problem) => `warning: ${describeProblem(problem, project)}`);
}

async function fromFile(file: string, options: ShowOptions): Promise<Shown> {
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
    const { isMixed, bounds } = source.columns[index]!;
    const takesWords = isMixed && !isDeclared(name);
    for (let row = 0; type !== "text" && row < source.rowCount; row++) {
      const value = valueAt(values, row);
      const unfit = takesWords && isOtherKind(value) ? undefined : typeMismatch(value, type);
      const fault = unfit ?? outOfBounds(value, bounds);
      if (fault) return `warning: ${file}, row ${row + 1}, column ${name}: ${fault}`;
    }
    return [];
  });
  const others = document.tables.filter((table) => table !== source).map(({ part }) => part);
  const arrays = options.json || others.length > 0 ? [] : longArrays(document, source);
  const unshown = options.table === undefined ? [...others, ...arrays] : [];
  const notes =
    unshown.length > 0
      ? [`note: ${file} also holds ${unshown.join(", ")}. Choose one with --table.`]
      : [];
  const mistakes = opened.mistakes.map((each) => `warning: ${describeProblem(each)}`);
  return {
    table: { rowCount: source.rowCount, columns },
    warnings: [...mistakes, ...warnings, ...strays, ...notes],
  };
}

/** The nested arrays that are too long to be columns. */
function longArrays(document: Document, { columns }: SourceTable): string[] {
  const isShown = (part: string) => columns.some(({ name }) => name.startsWith(`${part}.`));
  return document.nestedParts().filter((part) => !isShown(part) && document.table(part)?.rowCount);
}
