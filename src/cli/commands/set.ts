import type { Command } from "commander";
import {
  type Binding,
  cellEdit,
  cellFaults,
  declaredColumns,
  describeProblem,
  lockAt,
  noteAt,
  outOfBounds,
  resolveOrUndefined,
  saveProject,
  sideEffectsOf,
  storedType,
  typeMismatch,
} from "../../core/project/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import { fail, Failure, findNamed, foldName } from "../../core/table/index.ts";
import { withLock } from "../disk/lock.ts";
import type { NodeFolder } from "../disk/node-folder.ts";
import { explaining, openFolder } from "../project/read-project.ts";
import { rewriteExports } from "../project/rewrite-exports.ts";
import {
  type FileLocation,
  type FileOptions,
  type FileTable,
  locateFile,
  openFileTable,
  withFileOptions,
} from "../project/table-file.ts";
import { spellingHint } from "../terminal/options.ts";
import { printable } from "../terminal/printable.ts";
import { showStatus } from "../terminal/status-line.ts";

interface SetOptions extends FileOptions {
  readonly row: string;
  readonly column: string;
  readonly value: string;
  readonly overwriteFormula?: boolean;
}

export function register(program: Command, plugins: Plugins): void {
  const command = program
    .command("set")
    .description("Change one cell in place, and nothing else in its file.")
    .argument("<file>", "a table file")
    .requiredOption("--row <N>", "the row, counted from 1 as `balance show` counts")
    .requiredOption("--column <C>", "the column's name")
    .requiredOption("--value <V>", "the new value; an empty one clears the cell")
    .option("--overwrite-formula", "replace the formula that a workbook has in the cell");
  withFileOptions(command).action((file: string, options: SetOptions) => {
    showStatus(`Changing ${file}`);
    const location = locateFile(file);
    // Commands that start together take turns, so that each reads what the one before it wrote.
    return withLock([location.folder.root], "turn", async () => {
      const opened = await openFileTable(location, options);
      await explaining(opened.project, setCell(opened, options, plugins));
    });
  });
}

async function setCell(opened: FileTable, options: SetOptions, plugins: Plugins) {
  const { location, project, table, mistakes, binding } = opened;
  const { file } = location;
  const { source } = project.revision(table);
  if (mistakes.length > 0) {
    const message = "it is unchanged, since that mistake may have it read wrongly. Mend it first.";
    throw new Failure([...mistakes, { place: { file }, message }]);
  }
  const row = /^\d+$/.test(options.row) ? Number(options.row) - 1 : -1;
  if (row < 0 || row >= source.rowCount) {
    const rows = source.rowCount > 0 ? `Its rows are 1 to ${source.rowCount}.` : "It has no rows.";
    fail({ file }, `there is no row ${options.row}. ${rows}`);
  }
  const column =
    source.columns[findNamed(project.revision(table).columns, options.column)?.id ?? -1];
  if (!column) {
    const names = source.columns.map(({ name }) => name).join(", ");
    const hint = spellingHint(options.column, source.columns) || ` It has ${names}.`;
    fail({ file }, `there is no column "${options.column}".${hint}`);
  }
  if (column.locked)
    fail({ file }, `the column ${column.name} cannot be changed. ${column.locked}`);

  const position = `row ${row + 1}, column ${column.name}`;
  const place = `${file}, ${position}`;
  const cell = { table, row, column: column.name };
  const lock = lockAt(project, cell);
  if (lock && !noteAt(project, cell)?.canOverwrite)
    fail({ file }, `${position} cannot be changed. ${lock}`);
  if (lock && !options.overwriteFormula)
    fail({ file }, `${position} is unchanged. ${lock} Add --overwrite-formula to replace it.`);
  const edit = cellEdit(project, cell, options.value, "script", options.overwriteFormula);
  const { before, after } = edit;
  const type = storedType(project, table, column.name);
  const isDeclared = opened.isDeclared(column.name);
  // Unless they are declared whole, a fraction among whole numbers only widens their type.
  const widened = !isDeclared && type === "integer" ? "number" : type;
  const value = column.spelling.parse(after, widened);
  const fault = typeMismatch(value, widened) ?? outOfBounds(value, column.bounds);
  if (fault && isDeclared)
    fail({ file }, `${position} is unchanged: ${fault} The column is declared ${type}.`);

  const saved = await saveProject(project.apply([edit]), opened.folder);
  if (saved.problems.length > 0) throw new Failure(saved.problems);
  const written = saved.written.length > 0;

  const broken = binding && (await brokenRules(location, binding, row, column.name, plugins));
  const own = fault ?? broken?.own;
  for (const warning of [...(own ? [`${place}: ${own}`] : []), ...(broken?.others ?? [])])
    console.error(printable(`warning: ${warning}`));
  for (const effect of written ? sideEffectsOf(project, [edit]) : [])
    console.error(printable(`note: ${place}: ${effect}`));
  // Before the result is printed, since a closed pipe ends the command.
  if (written && opened.listsExports) await updateExports(location.folder, plugins);
  const change = written ? `${before || "(empty)"} → ${after || "(empty)"}` : "unchanged";
  console.log(printable(`${place}: ${change}`));
}

/**
 * As in the grid, a value that breaks its column's bounds, choices or reference goes in, marked.
 * `others` are the cells that have not followed it: its row's driven ones, and references to a key.
 */
async function brokenRules(
  { folder, path }: FileLocation,
  { name, origin }: Binding,
  row: number,
  column: string,
  plugins: Plugins,
) {
  const project = await openFolder(folder, plugins);
  const paths = origin.files.map((file) => file.path);
  const inTable = origin.kind === "glob" ? paths.indexOf(path) : row;
  const own = await resolveOrUndefined(project, () =>
    cellFaults(project, name, column).get(inTable),
  );
  const others = await resolveOrUndefined(project, () => {
    const isKey = project.catalog.shape(name)?.key.includes(column);
    return project.config.tables.flatMap(({ name: table }) =>
      declaredColumns(project, table).flatMap(({ name: other, traits: { ref, driven } }) => {
        const refers = isKey && ref !== undefined && foldName(ref) === foldName(name);
        const follows = table === name && driven !== undefined && other !== column;
        return [...(refers || follows ? cellFaults(project, table, other) : [])]
          .filter(([at]) => refers || at === inTable)
          .map(([at, message]) =>
            describeProblem({ place: { table, row: at, column: other }, message }, project),
          );
      }),
    );
  });
  return { own, others };
}

async function updateExports(folder: NodeFolder, plugins: Plugins): Promise<void> {
  const { project, changed, problems } = await rewriteExports(folder, plugins);
  for (const path of changed) console.error(`Updated ${path}.`);
  for (const problem of problems)
    console.error(`warning: an export is out of date. ${describeProblem(problem, project)}`);
}
