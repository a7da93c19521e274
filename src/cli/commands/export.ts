import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, Option } from "commander";
import type { EnumHistory } from "../../core/export/csharp/history.ts";
import type { Exported, Files } from "../../core/export/output/exported.ts";
import { recordMembers } from "../../core/export/generation.ts";
import { enumHistoryOf } from "../../core/export/listed.ts";
import { floorAsTiled, runAsJson } from "../../core/export/runs.ts";
import { exportTables } from "../../core/export/tables.ts";
import { TILESET_IMAGE } from "../../games/dungeon/exports/tileset.ts";
import { tunedFiles, zipOf } from "../../core/export/output/zip.ts";
import { cityModel } from "../../games/city/model/city-model.ts";
import { floorModel } from "../../games/dungeon/floor/floor-model.ts";
import type { Model, Prepared, Run } from "../../core/model/model.ts";
import { describeProblem } from "../../core/project/problems/describe.ts";
import { inputsFor } from "../../core/project/studies/model-rules.ts";
import { EXPORT_FORMATS, type ExportFormat } from "../../core/project/config/export-schema.ts";
import type { Project } from "../../core/project/state/project.ts";
import { fail, type Problem } from "../../core/table/problem.ts";
import { EXIT } from "../terminal/exit.ts";
import { tablesFolder } from "../project/nearby-config.ts";
import type { NodeFolder } from "../disk/node-folder.ts";
import { append, filled, inputOption } from "../terminal/options.ts";
import { openFolder, readProject } from "../project/read-project.ts";
import { rewriteExports } from "../project/rewrite-exports.ts";
import { withSourcesIn, writeOut } from "../project/write-out.ts";

const RUN_FORMATS = ["tiled", "floor", "city"] as const;

interface Options {
  readonly format?: ExportFormat | "zip" | (typeof RUN_FORMATS)[number];
  readonly out?: string;
  readonly table?: string[];
  readonly namespace?: string;
  readonly seed: string;
}

export function register(program: Command): void {
  const command = program
    .command("export")
    .summary("Write tables for an engine or a spreadsheet, or one floor or city.")
    .description(
      "Write tables for an engine or a spreadsheet, or one floor or city. With no format, rewrite the exports that workbench.json lists.",
    )
    .argument("[folder]", "the folder of tables", ".")
    .addOption(
      new Option("--format <format>", "what to write").choices([
        "zip",
        ...EXPORT_FORMATS,
        ...RUN_FORMATS,
      ]),
    )
    .option("--out <dir>", "the directory to write to", filled)
    .option("--table <name>", "only this table, sheet or study; may be repeated", append)
    .option("--namespace <name>", "for csharp (default: Balance)")
    .option("--seed <text>", "for tiled, floor and city", "42");
  for (const model of [floorModel, cityModel]) {
    command.optionsGroup(`Inputs of a ${model.name}:`);
    for (const input of model.inputs) command.addOption(inputOption(input));
  }
  command.action(async (path: string, options: Options) => {
    const { format, out } = options;
    const stray = command.options.find((option) => {
      const name = option.attributeName();
      return command.getOptionValueSource(name) === "cli" && !optionsOf(format).includes(name);
    });
    if (stray)
      command.error(`error: ${stray.long} ${format ? `is not for ${format}` : "needs --format"}`);
    if (format && out === undefined) command.error("error: --format needs --out <dir>");
    const folder = tablesFolder(path);
    if (!format) return rewriteListed(folder);
    const project = await openFolder(folder);
    const history =
      format === "csharp" ? withSourcesIn(out!, await enumHistoryOf(project, folder)) : undefined;
    const value = await readProject(project, (current) => {
      if (current.files.size === 0) fail({ file: path }, "there are no tables here to export.");
      return make(current, options, command.opts(), path, history);
    });
    const files = new Map(
      value?.files ?? [
        [
          `${folder.name}.zip`,
          zipOf(await tunedFiles(project, folder, (note) => console.error(`note: ${note}`))),
        ],
      ],
    );
    // The tileset is a stand-in, and one that is there may be the game's own art by now.
    if (existsSync(join(out!, TILESET_IMAGE))) files.delete(TILESET_IMAGE);
    const { written, problems } = await writeOut(files, out!, project, folder);
    const notes = [
      ...(value?.notes ?? []),
      ...(await recordMembers(project, folder, value?.members)),
    ];
    finish(project, written, notes, [...(value?.skipped ?? []), ...problems]);
  });
}

function optionsOf(format: Options["format"]): string[] {
  const inputsOf = ({ inputs }: Model) => ["seed", ...inputs.map(({ name }) => name)];
  const common = ["format", "out"];
  if (!format) return [];
  if (format === "zip") return common;
  if (format === "city") return [...common, ...inputsOf(cityModel)];
  if (format === "floor" || format === "tiled") return [...common, ...inputsOf(floorModel)];
  return [...common, "table", ...(format === "csharp" ? ["namespace"] : [])];
}

/** Undefined for the zip, which needs the folder's files and nothing computed. */
function make(
  project: Project,
  { format, table: tables, namespace, seed }: Options,
  given: Record<string, string>,
  file: string,
  history: EnumHistory | undefined,
): (Exported & { skipped?: readonly Problem[] }) | undefined {
  function ofRun<Result extends Run>(
    model: Model<Prepared<Result>>,
    write: (run: Result, inputs: object) => Files = (run, inputs) => runAsJson(model, run, inputs),
  ) {
    const prepared = project.prepare(model);
    const inputs = inputsFor(project, model, given);
    return { files: write(prepared.with(inputs)(seed), inputs), notes: [] };
  }
  if (format === undefined || format === "zip") return undefined;
  if (format === "tiled") return ofRun(floorModel, floorAsTiled);
  if (format === "floor") return ofRun(floorModel);
  if (format === "city") return ofRun(cityModel);
  return exportTables(project, { format, tables, namespace }, { file }, history);
}

async function rewriteListed(folder: NodeFolder): Promise<void> {
  const { project, changed, notes, problems } = await rewriteExports(folder);
  const { unreadable, exports } = project.config;
  if (unreadable && problems.length === 0) fail(unreadable.place, unreadable.message);
  if (exports.length + problems.length === 0)
    fail({ config: ["exports"] }, "none is listed. Give --format and --out, or list one here.");
  if (changed.length + problems.length === 0) console.error("Every export is up to date.");
  finish(project, changed, notes, problems);
}

function finish(
  project: Project,
  paths: readonly string[],
  notes: readonly Problem[],
  problems: readonly Problem[],
): void {
  for (const note of notes) console.error(`note: ${describeProblem(note, project)}`);
  for (const path of paths) console.log(path);
  for (const problem of problems) console.error(describeProblem(problem, project));
  if (problems.length > 0) process.exitCode = EXIT.badInput;
}
