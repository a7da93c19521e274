import type { Command } from "commander";
import { writeDocument } from "../../core/formats/write.ts";
import { didYouMean, nearestName } from "../../core/formula/suggest.ts";
import type { Binding } from "../../core/project/bindings.ts";
import { cellFaults } from "../../core/project/cell-checks.ts";
import { describeProblem } from "../../core/project/describe.ts";
import { misfit } from "../../core/project/misfit.ts";
import { loadFiles, openProject } from "../../core/project/open.ts";
import { ifReady } from "../../core/project/outcome.ts";
import { findNamed } from "../../core/table/names.ts";
import { fail, Failure } from "../../core/table/problem.ts";
import { revise } from "../../core/table/revise.ts";
import { pristine } from "../../core/table/revision.ts";
import type { FileInProject } from "../file-in-project.ts";
import type { NodeFolder } from "../node-folder.ts";
import { printable } from "../print-table.ts";
import { rewriteExports } from "../rewrite-exports.ts";
import { type FileOptions, openFileTable, withFileOptions } from "../table-file.ts";

interface SetOptions extends FileOptions {
  readonly row: string;
  readonly column: string;
  readonly value: string;
}

export function register(program: Command): void {
  const command = program
    .command("set")
    .description("Change one cell in place, and nothing else in its file.")
    .argument("<file>", "a table file")
    .requiredOption("--row <N>", "the row, counted from 1 as `balance show` counts")
    .requiredOption("--column <C>", "the column's name")
    .requiredOption("--value <V>", "the new value; an empty one clears the cell");
  withFileOptions(command).action(setCell);
}

async function setCell(file: string, options: SetOptions): Promise<void> {
  const opened = await openFileTable(file, options);
  const { source, types, inProject, binding } = opened;
  if (inProject?.mistakes.length) {
    const message = "it is unchanged, since that mistake may have it read wrongly. Mend it first.";
    throw new Failure([...inProject.mistakes, { place: { file }, message }]);
  }
  const row = /^\d+$/.test(options.row) ? Number(options.row) - 1 : -1;
  if (row < 0 || row >= source.rowCount) {
    const rows = source.rowCount > 0 ? `Its rows are 1 to ${source.rowCount}.` : "It has no rows.";
    fail({ file }, `there is no row ${options.row}. ${rows}`);
  }
  const column = findNamed(source.columns, options.column);
  if (!column) {
    const names = source.columns.map(({ name }) => name);
    fail(
      { file },
      `there is no column "${options.column}".${didYouMean(nearestName(options.column, names)) || ` It has ${names.join(", ")}.`}`,
    );
  }
  if (column.locked)
    fail({ file }, `the column ${column.name} cannot be changed. ${column.locked}`);

  const index = source.columns.indexOf(column);
  const type = types[index]!;
  const before = source.entry(row, index);
  const after = column.spelling.spell(options.value, type, before);
  const place = `${file}, row ${row + 1}, column ${column.name}`;
  const isDeclared = opened.isDeclared(column.name);
  // Unless they are declared whole, a fraction among whole numbers only widens their type.
  const widened = !isDeclared && type === "integer" ? "number" : type;
  const fault = misfit(column.spelling.parse(after, widened), widened);
  if (fault && isDeclared)
    fail(
      { file },
      `row ${row + 1}, column ${column.name} is unchanged: ${fault} The column is declared ${type}.`,
    );

  const edit = { kind: "cell", table: file, row, column: column.name, before, after } as const;
  const [written] = writeDocument(opened.document, [
    { revision: revise(pristine(source), [edit]), types },
  ]).files;
  if (written) await opened.replace(written.bytes);

  const warning =
    fault ?? (inProject && binding && (await brokenRule(inProject, binding, row, column.name)));
  if (warning) console.error(printable(`warning: ${place}: ${warning}`));
  // Before the result is printed, since a closed pipe ends the command.
  if (written && inProject?.listsExports) await updateExports(inProject.folder);
  const change = written ? `${before || "(empty)"} → ${after || "(empty)"}` : "unchanged";
  console.log(printable(`${place}: ${change}`));
}

/** As in the grid, a value that breaks its column's bounds, choices or reference goes in, marked. */
async function brokenRule(
  { folder, path }: FileInProject,
  { name, origin }: Binding,
  row: number,
  column: string,
): Promise<string | undefined> {
  const opened = await openProject(folder);
  const paths = origin.files.map((file) => file.path);
  const project = opened.renewed(await loadFiles(opened, folder, paths));
  const inTable = origin.kind === "glob" ? paths.indexOf(path) : row;
  return ifReady(() => cellFaults(project, name, column).get(inTable));
}

async function updateExports(folder: NodeFolder): Promise<void> {
  const { project, changed, problems } = await rewriteExports(folder);
  for (const path of changed) console.error(`Updated ${path}.`);
  for (const problem of problems)
    console.error(`warning: an export is out of date. ${describeProblem(problem, project)}`);
}
