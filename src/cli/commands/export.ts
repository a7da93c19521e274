import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command } from "commander";
import {
  enumHistoryOf,
  type Exported,
  exportTables,
  type Files,
  recordMembers,
  runAsJson,
  tunedFiles,
  zipOf,
} from "../../core/export/index.ts";
import type { RunExport } from "../../core/plugins/index.ts";
import {
  describeProblem,
  EXPORT_FORMATS,
  inputsFor,
  type Project,
} from "../../core/project/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import { fail, type Problem } from "../../core/table/index.ts";
import { listOfNames } from "../../core/text/index.ts";
import type { NodeFolder } from "../disk/node-folder.ts";
import { tablesFolder } from "../project/nearby-config.ts";
import { openFolder, readProject } from "../project/read-project.ts";
import { rewriteExports } from "../project/rewrite-exports.ts";
import { withSourcesIn, writeOut } from "../project/write-out.ts";
import { EXIT } from "../terminal/exit.ts";
import { uninterrupted } from "../terminal/interrupt.ts";
import { append, distinctInputs, filled, inputOption, oneOf } from "../terminal/options.ts";
import { showDetail, showStatus } from "../terminal/status-line.ts";

interface Options {
  readonly format?: string;
  readonly out?: string;
  readonly table?: string[];
  readonly namespace?: string;
  readonly seed: string;
}

export function register(program: Command, plugins: Plugins): void {
  const runExports = (plugins.games ?? []).flatMap((game) => game.exports);
  const runFormats = runExports.map(({ format }) => format);
  const formats = ["zip", ...EXPORT_FORMATS, ...runFormats];
  const command = program
    .command("export")
    .summary("Write tables for an engine or a spreadsheet, or one run of a model.")
    .description(
      "Write tables for an engine or a spreadsheet, or one run of a model. With no format, rewrite the exports that workbench.json lists.",
    )
    .argument("[folder]", "the folder of tables", ".")
    .addOption(oneOf(formats, "--format <format>", "what to write"))
    .option("--out <dir>", "the directory to write to", filled)
    .option("--table <name>", "only this table, sheet or study; may be repeated", append)
    .option("--namespace <name>", "for csharp (default: Balance)");
  if (runExports.length > 0)
    command.option("--seed <text>", `for ${listOfNames(runFormats)}`, "42");
  command.optionsGroup("Inputs of the format's model:");
  for (const input of distinctInputs(runExports.map(({ model }) => model)))
    command.addOption(inputOption(input));
  command.action(async (path: string, options: Options) => {
    const { format, out } = options;
    const runExport = runExports.find((known) => known.format === format);
    const allowed = optionsOf(format, runExport);
    const isStray = (name: string) =>
      command.getOptionValueSource(name) === "cli" && !allowed.includes(name);
    const stray = command.options.find((option) => isStray(option.attributeName()));
    if (stray)
      command.error(`error: ${stray.long} ${format ? `is not for ${format}` : "needs --format"}`);
    if (format && out === undefined) command.error("error: --format needs --out <dir>");
    const folder = tablesFolder(path);
    if (!format) return rewriteListed(folder, plugins);
    showStatus(`Exporting ${format}`);
    const project = await openFolder(folder, plugins);
    if (project.files.size === 0) fail({ file: path }, "there are no tables here to export.");
    const made: Made = runExport
      ? await readProject(project, () => ofRun(project, runExport, command.opts()))
      : await ofTables(project, folder, path, options);
    const { files, notes = [], members, skipped = [] } = made;
    await uninterrupted(async () => {
      const { written, problems } = await writeOut(files, out!, project, folder);
      const allNotes = [...notes, ...(await recordMembers(project, folder, members))];
      finish(project, written, allNotes, [...skipped, ...problems]);
    });
  });
}

function optionsOf(format: string | undefined, runExport: RunExport | undefined): string[] {
  const common = ["format", "out"];
  if (!format) return [];
  if (format === "zip") return common;
  if (runExport) return [...common, "seed", ...runExport.model.inputs.map(({ name }) => name)];
  return [...common, "table", ...(format === "csharp" ? ["namespace"] : [])];
}

type Problems = readonly Problem[];
type Made = Partial<Exported> & { readonly files: Files; readonly skipped?: Problems };

function ofRun(project: Project, runExport: RunExport, options: Options & Record<string, string>) {
  const { model, placeholders = [] } = runExport;
  const inputs = inputsFor(project, model, options);
  const run = project.runtime.runOf(project, model, inputs, options.seed);
  const files = new Map(runExport.write?.(run) ?? runAsJson(model, run, inputs));
  // A placeholder that is there may be the game's own art by now.
  for (const path of placeholders) if (existsSync(join(options.out!, path))) files.delete(path);
  return { files };
}

async function ofTables(project: Project, folder: NodeFolder, file: string, options: Options) {
  const { table: tables, namespace, out } = options;
  const format = EXPORT_FORMATS.find((known) => known === options.format);
  if (!format) {
    const files = await tunedFiles(project, folder, (note) => console.error(`note: ${note}`));
    return { files: new Map([[`${folder.name}.zip`, zipOf(files)]]) };
  }
  const found = await enumHistoryOf(project, folder);
  const history = format === "csharp" ? { ...found, ...withSourcesIn(out!, found) } : found;
  return readProject(project, () =>
    exportTables(project, { format, tables, namespace, onProgress: showDetail }, { file }, history),
  );
}

async function rewriteListed(folder: NodeFolder, plugins: Plugins): Promise<void> {
  const { project, changed, notes, problems } = await rewriteExports(folder, plugins);
  const { unreadable, exports } = project.config;
  if (unreadable && problems.length === 0) fail(unreadable.place, unreadable.message);
  if (exports.length + problems.length === 0)
    fail({ config: ["exports"] }, "none is listed. Give --format and --out, or list one here.");
  if (changed.length + problems.length === 0) console.error("Every export is up to date.");
  finish(project, changed, notes, problems);
}

function finish(project: Project, paths: readonly string[], notes: Problems, problems: Problems) {
  for (const note of notes) console.error(`note: ${describeProblem(note, project)}`);
  for (const path of paths) console.log(path);
  for (const problem of problems) console.error(describeProblem(problem, project));
  if (problems.length > 0) process.exitCode = EXIT.badInput;
}
